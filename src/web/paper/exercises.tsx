import { range } from '../../core/lists.ts';
import { GAP } from '../../core/spelling.ts';
import { isText, joined } from '../../paper/deck.ts';
import { BODY, heightOf, READING_SIZE, sizeToFit } from '../../paper/measure.ts';
import { type Blank, type Choosing, LINE_GAP, type Matching } from '../../paper/sheets.ts';
import { Box, mm } from './leaf.tsx';

// The body of each kind of sheet. Its key is the same sheet, filled in.

export interface Exercise<Sheet> {
  sheet: Sheet;
  isKey: boolean;
}

export function MatchingSheet({ sheet: { left, right, lines }, isKey }: Exercise<Matching>) {
  const rows = Math.max(left.length, right.length);
  const tall = Math.min(BODY.height, 40 * rows);
  const height = tall / rows - 2;
  const middle = (row: number, { length }: string[]) => `${(100 * (row + 0.5)) / length}%`;
  const column = (faces: string[]) => {
    const width = faces.some(isText) ? 66 : 34;
    const size = 1.3 * sizeToFit(faces, width, height, 7);
    return (
      <ol>
        {faces.map((face) => (
          <li key={face}>
            <Box {...{ face, width, height, size, isKey }} />
            <i />
          </li>
        ))}
      </ol>
    );
  };
  return (
    <div class="columns" style={{ height: mm(tall) }}>
      {column(left)}
      <svg aria-hidden="true">
        {isKey &&
          lines.map(([from, to]) => (
            <line
              key={[from, to]}
              x1="0"
              y1={middle(from, left)}
              x2="100%"
              y2={middle(to, right)}
            />
          ))}
      </svg>
      {column(right)}
    </div>
  );
}

export function WritingSheet({ sheet, isKey }: Exercise<Blank[]>) {
  const room = Math.min(60, BODY.height / Math.ceil(sheet.length / 2));
  return (
    <ol class="blanks">
      {sheet.map(({ prompt, answers, gap, lines }) => {
        const [width, ruled] = lines ? [174, lines * LINE_GAP] : [80, 11];
        const height = lines ? heightOf(prompt) : room - ruled - 3;
        // Wide enough for a child's hand.
        const shown = isKey ? joined(answers) : gap?.replace(GAP, GAP.repeat(3));
        return (
          <li key={prompt} class={lines ? 'wide' : ''}>
            <div>
              <Box face={prompt} size={lines ? READING_SIZE : 8} {...{ width, height, isKey }} />
              <div class="ruled" style={{ height: mm(ruled) }}>
                {range(gap ? 0 : (lines ?? 1)).map((line) => (
                  <span key={line} class="rule" />
                ))}
                {shown && <Box face={shown} width={width} height={ruled} size={lines ? 4.8 : 7} />}
              </div>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Question({ question, isKey }: { question: Choosing; isKey: boolean }) {
  const { prompt, choices, right, isStacked } = question;
  const room = question.height - 2;
  const across = choices.some(isText) ? 2 : choices.length;
  const [width, height] = [124 / across - 9, room / Math.ceil(choices.length / across)];
  // One size for all, so that none stands out.
  const size = sizeToFit(choices, width, height, 6.5);
  const stacked = (face: string) => ({ width: 164, height: heightOf(face), size: READING_SIZE });
  return (
    <li class={isStacked ? 'stacked' : ''} style={{ height: mm(question.height) }}>
      <div>
        <Box
          face={prompt}
          isKey={isKey}
          {...(isStacked ? stacked(prompt) : { width: 46, height: room, size: 7 })}
        />
        <ol>
          {choices.map((face, at) => (
            <li key={face}>
              <i class={isKey && at === right ? 'right' : ''}>{'ABCDEF'[at]}</i>
              <Box face={face} {...(isStacked ? stacked(face) : { width, height, size })} isKey />
            </li>
          ))}
        </ol>
      </div>
    </li>
  );
}

export const ChoosingSheet = ({ sheet, isKey }: Exercise<Choosing[]>) => (
  <ol class="choosing">
    {sheet.map((question, at) => (
      <Question key={at} {...{ question, isKey }} />
    ))}
  </ol>
);
