import { deckSwitches } from '../../app/set-up.ts';
import { chunks } from '../../core/lists.ts';
import { cardOf, type FaceMedia } from '../../core/media.ts';
import { commonText } from '../../text/common.ts';
import { paperText } from '../../text/paper.ts';
import { Face, InlineFace } from '../board/face.tsx';
import { useLang } from '../state/settings.ts';
import star from '../styles/star.svg';
import { Choice } from '../ui/fields.tsx';
import { PrintButton } from '../ui/print-button.tsx';
import { Option, Paper, PartField, type Printing, partIn } from './options.tsx';

/** Columns and rows, which fill the same 184 by 250 mm on both papers. */
const GRIDS = { small: [5, 7], medium: [4, 5], large: [2, 3] } as const;
type CardSize = keyof typeof GRIDS;
const onASheet = (size: CardSize) => GRIDS[size][0] * GRIDS[size][1];

/** With a face longer than this, the answers take the page's whole width. */
const SHORT_FACE = 30;
/** A larger deck prints in parts, or its preview would stall the browser. */
const PAIRS_AT_A_TIME = 100;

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

/** Cards to cut out, and a list of their pairs. */
export function Cards({ deck, title, options, children }: Printing) {
  const lang = useLang();
  const t = paperText[lang];
  const sides = options.oneOf('sides', ['both', 'fronts']);
  const size = options.oneOf('size', ['medium', 'small', 'large']);
  const parts = chunks(deck.pairs, PAIRS_AT_A_TIME);
  const pairs = partIn(parts, options);
  const { media } = deck;
  const isLong = pairs.flat().some(({ length }) => length > SHORT_FACE);
  const [columns, rows] = GRIDS[size];
  const backs = deckSwitches({ activity: 'memory', kind: 'practice' }, deck, lang).find(
    ({ name }) => name === 'backs',
  );

  return (
    <>
      <p>
        {t.printNote(Math.ceil((2 * pairs.length) / onASheet(size)))}{' '}
        {sides === 'both' && t.duplexNote}
      </p>
      <PrintButton look="primary" />
      <div class="fields filters">
        <Choice
          legend={t.sides}
          options={[
            { value: 'both', label: t.bothSides },
            { value: 'fronts', label: t.frontsOnly },
          ]}
          value={sides}
          onChange={options.setter('sides')}
        />
        <Choice
          legend={t.cardSize}
          options={(Object.keys(GRIDS) as CardSize[]).map((value) => ({
            value,
            label: t.cardSizes[value],
          }))}
          value={size}
          onChange={options.setter('size')}
        />
        <PartField parts={parts.map((part) => part.map(([, back]) => back))} options={options} />
      </div>
      <div class="switches">
        {backs && sides === 'both' && <Option {...backs} options={options} />}
        {children}
      </div>
      <Paper {...{ deck, options }} style={{ '--columns': columns, '--rows': rows }}>
        <Sheets
          cards={pairs.flatMap((pair) =>
            pair.map((face, side) => ({ ...cardOf(media, face), side })),
          )}
          size={size}
          backs={sides === 'fronts' ? 0 : backs && options.isOn('backs') ? 2 : 1}
        />
        <section class={isLong ? 'answers long' : 'answers'}>
          <h2 dir="auto">{title}</h2>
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
      </Paper>
    </>
  );
}
