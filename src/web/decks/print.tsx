import { useState } from 'preact/hooks';
import { deckLabel } from '../../app/decks.ts';
import { spokenFace } from '../../app/labels.ts';
import type { Deck, Pair } from '../../core/deck.ts';
import { chunks } from '../../core/lists.ts';
import { commonText } from '../../text/common.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { Face } from '../board/face.tsx';
import { keptHere } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import star from '../styles/star.svg';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Missing, Page } from '../ui/page.tsx';

/** Four by five, which fits both papers. */
const CARDS_ON_A_SHEET = 20;
/** A larger deck prints in parts, or its preview would stall the browser. */
const PAIRS_AT_A_TIME = 100;

const usesLetter = () => /-(US|CA|MX|PH|CL|CO)$/i.test(navigator.language);

/** The grid is centred and the backs run right to left, so a sheet turned over lines up. */
function Sheets({ pairs, backs }: { pairs: Pair[]; backs: boolean }) {
  return chunks(pairs.flat(), CARDS_ON_A_SHEET).map((faces, sheet) => [
    <div key={`front ${sheet}`} class="sheet fronts" aria-hidden="true">
      {faces.map((face, index) => (
        <div key={index} class="side">
          <Face face={face} />
        </div>
      ))}
    </div>,
    backs && (
      <div key={`back ${sheet}`} class="sheet backs" aria-hidden="true">
        {faces.map((_, index) => (
          <div key={index} class="side">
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
  const parts = chunks(deck.pairs, PAIRS_AT_A_TIME);
  const pairs = parts[Number(part)] ?? [];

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
      <p>
        {t.printNote(Math.ceil((2 * pairs.length) / CARDS_ON_A_SHEET))}{' '}
        {sides === 'both' && t.duplexNote}
      </p>
      <Button look="primary" icon="print" label={t.print} onPress={() => print()} />
      <div class={`paper ${paper}`}>
        <Sheets pairs={pairs} backs={sides === 'both'} />
        <section class="answers">
          <h2 dir="auto">{deckLabel(deck, lang)}</h2>
          <p>
            {t.answers} · {commonText[lang].pairs(pairs.length)}
          </p>
          <ol>
            {pairs.map((pair, index) => (
              <li key={index}>
                {pair.map((face, side) => (
                  <bdi key={side}>{spokenFace(face, lang)}</bdi>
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
  return deck ? <Print deck={deck} /> : <Missing text={t.nothingToPrint} />;
}
