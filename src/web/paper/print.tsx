import { useMemo, useState } from 'preact/hooks';
import { deckLabel } from '../../app/labels.ts';
import type { Deck } from '../../core/deck.ts';
import { hasSmallLetters, inCapitals } from '../../decks/capitals.ts';
import { asQuestions, canSwap, isInCapitals, withNames } from '../../paper/deck.ts';
import { paperText } from '../../text/paper.ts';
import { setUpText } from '../../text/set-up.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { preloadDeck } from '../media/files.ts';
import { keptHere } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { Choice } from '../ui/fields.tsx';
import { Missing, Page } from '../ui/page.tsx';
import { BingoCards } from './bingo-cards.tsx';
import { Cards } from './cards.tsx';
import { Option, useOptions } from './options.tsx';
import { ChoosingSheets, MatchingSheets, WritingSheets } from './worksheets.tsx';

const KINDS = {
  cards: Cards,
  bingo: BingoCards,
  matching: MatchingSheets,
  writing: WritingSheets,
  choosing: ChoosingSheets,
};
type Kind = keyof typeof KINDS;
const KIND_NAMES = Object.keys(KINDS) as [Kind, ...Kind[]];

function Print({ deck }: { deck: Deck }) {
  const lang = useLang();
  const t = paperText[lang];
  const options = useOptions(deck);
  const kind = options.oneOf('kind', KIND_NAMES);
  const isSwapped = options.isOn(`${kind}.swap`);
  const named = useMemo(() => (kind === 'cards' ? deck : withNames(deck, lang)), [kind, lang]);
  const maySwitch = !isInCapitals(deck) && hasSmallLetters(named);
  const isUpper = maySwitch ? options.isOn('capitals') : isInCapitals(deck);
  const printed = useMemo(() => {
    const cased = isUpper ? inCapitals(named) : named;
    return kind === 'cards' ? cased : asQuestions(cased, isSwapped);
  }, [named, isUpper, isSwapped]);
  const Printed = KINDS[kind];
  return (
    <Page title={webDecksText[lang].print} kind="printing">
      <Choice
        legend={t.what}
        options={KIND_NAMES.map((value) => ({ value, label: t.kinds[value] }))}
        value={kind}
        onChange={options.setter('kind')}
      />
      <Printed deck={printed} title={deckLabel(deck, lang)} options={options}>
        {kind !== 'cards' && canSwap(named, kind === 'writing') && (
          <Option name={`${kind}.swap`} label={t.swap} options={options} />
        )}
        {maySwitch && (
          <Option name="capitals" label={setUpText[lang].aids.capitals} options={options} />
        )}
      </Printed>
    </Page>
  );
}

/** The screen that opened this one left the deck in the history entry. */
export function PrintScreen() {
  const t = paperText[useLang()];
  const [deck] = useState(keptHere<Deck>);
  const isReady = useLoaded(() => preloadDeck(deck ?? null).then(() => true));
  if (!isReady) return null;
  return deck ? <Print deck={deck} /> : <Missing text={t.nothingToPrint} />;
}
