import { useState } from 'preact/hooks';
import type { Switches } from '../../activities/activity.ts';
import { deckLabel } from '../../app/labels.ts';
import { deckSwitches } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { chunks } from '../../core/lists.ts';
import { cardOf, type FaceMedia } from '../../core/media.ts';
import { inCapitals } from '../../decks/capitals.ts';
import { commonText } from '../../text/common.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { Face, InlineFace } from '../board/face.tsx';
import { preloadDeck } from '../media/files.ts';
import { keptHere } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import star from '../styles/star.svg';
import { Choice, Switch } from '../ui/fields.tsx';
import { Missing, Page } from '../ui/page.tsx';
import { PrintButton } from '../ui/print-button.tsx';

/** Columns and rows, which fill the same 184 by 250 mm on both papers. */
const GRIDS = { small: [5, 7], medium: [4, 5], large: [2, 3] } as const;
type CardSize = keyof typeof GRIDS;
const onASheet = (size: CardSize) => GRIDS[size][0] * GRIDS[size][1];

/** With a face longer than this, the answers take the page's whole width. */
const SHORT_FACE = 30;
/** A larger deck prints in parts, or its preview would stall the browser. */
const PAIRS_AT_A_TIME = 100;

const usesLetter = () => /-(US|CA|MX|PH|CL|CO)$/i.test(navigator.language);

/** The grid is centred and the backs run right to left, so a sheet turned over lines up. */
function Sheets({
  cards,
  size,
  backs,
}: {
  cards: (FaceMedia & { side: number })[];
  size: CardSize;
  backs: number;
}) {
  return chunks(cards, onASheet(size)).map((faces, sheet) => [
    <div key={`front ${sheet}`} class="sheet fronts" aria-hidden="true">
      {faces.map((face, index) => (
        <div key={index} class="side">
          <Face card={face} isLabelled />
        </div>
      ))}
    </div>,
    backs > 0 && (
      <div key={`back ${sheet}`} class="sheet backs" aria-hidden="true">
        {faces.map(({ side }, index) => (
          <div key={index} class={backs > 1 && side === 1 ? 'side second' : 'side'}>
            <img src={star} alt="" />
            Recreio
          </div>
        ))}
      </div>
    ),
  ]);
}

function Print({ deck }: { deck: Deck }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const [paper, setPaper] = useState<'a4' | 'letter'>(usesLetter() ? 'letter' : 'a4');
  const [sides, setSides] = useState<'both' | 'fronts'>('both');
  const [part, setPart] = useState('0');
  const [size, setSize] = useState<CardSize>('medium');
  const [aids, setAids] = useState<Switches>({});
  const printed = aids.capitals ? inCapitals(deck) : deck;
  const parts = chunks(printed.pairs, PAIRS_AT_A_TIME);
  const pairs = parts[Number(part)] ?? [];
  const { media } = printed;
  const isLong = pairs.flat().some(({ length }) => length > SHORT_FACE);
  const [columns, rows] = GRIDS[size];

  return (
    <Page title={t.print} kind="printing">
      <div class="fields filters">
        <Choice
          legend={t.paper}
          options={[
            { value: 'a4', label: 'A4' },
            { value: 'letter', label: t.letter },
          ]}
          value={paper}
          onChange={setPaper}
        />
        <Choice
          legend={t.sides}
          options={[
            { value: 'both', label: t.bothSides },
            { value: 'fronts', label: t.frontsOnly },
          ]}
          value={sides}
          onChange={setSides}
        />
        <Choice
          legend={t.cardSize}
          options={(Object.keys(GRIDS) as CardSize[]).map((value) => ({
            value,
            label: t.cardSizes[value],
          }))}
          value={size}
          onChange={setSize}
        />
        {parts.length > 1 && (
          <Choice
            legend={t.part}
            options={parts.map(({ length }, index) => ({
              value: `${index}`,
              label: `${index * PAIRS_AT_A_TIME + 1}-${index * PAIRS_AT_A_TIME + length}`,
            }))}
            value={part}
            onChange={setPart}
          />
        )}
      </div>
      {deckSwitches({ activity: 'memory', kind: 'practice' }, deck, lang)
        .filter(({ name }) => name !== 'backs' || sides === 'both')
        .map(({ name, label }) => (
          <Switch
            key={name}
            label={label}
            isOn={aids[name] ?? false}
            onChange={(isOn) => setAids({ ...aids, [name]: isOn })}
          />
        ))}
      <p>
        {t.printNote(Math.ceil((2 * pairs.length) / onASheet(size)))}{' '}
        {sides === 'both' && t.duplexNote}
      </p>
      <PrintButton look="primary" />
      <div class={`paper ${paper}`} style={{ '--columns': columns, '--rows': rows }}>
        <Sheets
          cards={pairs.flatMap((pair) =>
            pair.map((face, side) => ({ ...cardOf(media, face), side })),
          )}
          size={size}
          backs={sides === 'fronts' ? 0 : aids.backs ? 2 : 1}
        />
        <section class={isLong ? 'answers long' : 'answers'}>
          <h2 dir="auto">{deckLabel(deck, lang)}</h2>
          <p>
            {t.answers} · {commonText[lang].pairs(pairs.length)}
          </p>
          <ol>
            {pairs.map((pair, index) => (
              <li key={index}>
                {pair.map((face, side) => (
                  <InlineFace key={side} card={cardOf(media, face)} />
                ))}
              </li>
            ))}
          </ol>
        </section>
      </div>
    </Page>
  );
}

/** The screen that opened this one left the deck in the history entry. */
export function PrintScreen() {
  const t = webDecksText[useLang()];
  const [deck] = useState(keptHere<Deck>);
  const isReady = useLoaded(() => preloadDeck(deck ?? null).then(() => true));
  if (!isReady) return null;
  return deck ? <Print deck={deck} /> : <Missing text={t.nothingToPrint} />;
}
