import { cellsToRead } from '../../activities/memory/narrator.ts';
import { quizText } from '../../activities/quiz/narrator.ts';
import { pairLines } from '../../app/narration.ts';
import type { BaseView } from '../../core/game.ts';
import { hasTwoSides } from '../../core/pairs.ts';
import { USUAL_CHOICES } from '../../core/question.ts';
import type { MemoryView } from '../../games/memory/rules.ts';
import { screenText } from '../../text/screen.ts';
import { clip, padEnd, widthOf, wrap } from '../layout.ts';
import { type Display, shownFace } from '../ui.ts';
import { blankLines } from './chrome.ts';
import type { Highlights, Panel } from './grid.ts';
import type { Stage } from './stage.ts';

const LONGEST_FACE_THAT_FITS = 2;
const MOST_LIST_LINES = 5;
const GAP = '    ';

/** Every pair, several to a line. A list too long for the screen points to the page that has it all. */
function pairList(view: MemoryView, width: number, display: Display): string[] {
  const { lang } = display;
  const lines: string[] = [];
  for (const pair of pairLines(view.pairs, lang, (face) => shownFace(face, display))) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + GAP + pair) <= width)
      lines[lines.length - 1] = last + GAP + pair;
    else lines.push(pair);
  }
  if (lines.length <= MOST_LIST_LINES && lines.every((line) => widthOf(line) <= width))
    return lines;
  const t = screenText[lang];
  return [
    ...lines.slice(0, MOST_LIST_LINES - 1).map((line) => clip(line, width)),
    t.allPairs(t.keys.pairs),
  ];
}

function spokenOf(view: MemoryView, { cursor }: Highlights, display: Display): string {
  const inPlay = view.outcome ? [] : cellsToRead(view, cursor);
  const cells = inPlay.length > 0 ? inPlay : (view.found.at(-1)?.cells ?? []);
  const faces = cells.map((cell) => shownFace(view.faces[cell] ?? '', display));
  return faces.join(view.found.some((pair) => pair.cells === cells) ? ' = ' : '  |  ');
}

/**
 * Spells out the turned cards, or a found pair, since a card may cut its face short; and at the end
 * lists the pairs. Its height follows the longest face, so the board stays still.
 */
export function readingPanel(
  view: MemoryView,
  highlights: Highlights,
  width: number,
  display: Display,
): string[] {
  if (hasTwoSides(view.pairs)) return pairList(view, width, display);
  if (view.numeric || (view.longestFace <= LONGEST_FACE_THAT_FITS && display.emoji)) return [];
  const lines = wrap(spokenOf(view, highlights, display), width);
  return [...lines, ...blankLines(Math.ceil((2 * view.longestFace + 5) / width) - lines.length)];
}

/** The prompt and a line for each choice, kept free between questions so that the board stays still. */
const LINES = 1 + USUAL_CHOICES;

/** The question in play with a choice under the cursor, or the one just missed with its right answer marked. */
export function questionPanel(
  view: BaseView,
  { choice: pointed }: Highlights,
  width: number,
  { display, theme }: Stage,
): Panel {
  if (view.outcome) return { lines: [] };
  const missed = view.correction;
  const shown = missed ?? view.asking;
  const rows = (shown?.choices ?? []).flatMap((face, choice) => {
    const [sign, paint] = missed
      ? face === missed.right
        ? ['=', theme.good]
        : face === missed.given
          ? ['x', theme.bad]
          : [' ', theme.faint]
      : choice === pointed
        ? [theme.pointer, theme.accent]
        : [' ', String];
    return wrap(shownFace(face, display), width - 5).map((line, at) => ({
      text: at === 0 ? `${sign} ${choice + 1}. ${line}` : `     ${line}`,
      paint,
      choice,
    }));
  });
  const widest = Math.max(0, ...rows.map(({ text }) => widthOf(text)));
  const top = shown
    ? wrap(quizText[display.lang].question(shownFace(shown.prompt, display)), width)
    : [];
  const lines = [
    ...top.map(theme.bold),
    ...rows.map(({ text, paint }) => paint(padEnd(text, widest))),
  ];
  return {
    lines: [...lines, ...blankLines(LINES - lines.length)],
    choices: [...top.map(() => null), ...rows.map(({ choice }) => choice)],
  };
}
