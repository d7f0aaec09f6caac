import { quizText } from '../../activities/quiz/narrator.ts';
import { activityOf, type View } from '../../activities/registry.ts';
import { writeText } from '../../activities/write/words.ts';
import { duration, playerName } from '../../app/labels.ts';
import {
  closingLines,
  endsOnWords,
  foundAsOne,
  matchTitle,
  movesLine,
  narrate,
  outcomeLine,
  pairLines,
  pairsShown,
  stepLine,
  turnLine,
} from '../../app/narration.ts';
import { withMissDown } from '../../app/presenter.ts';
import { moveLine, playedCells, slipLine, verdictLines, winLines } from '../../app/review.ts';
import { allMoves, isCharted } from '../../app/review-walk.ts';
import { hasNumpad, type Size } from '../../core/grid.ts';
import { chunks, range } from '../../core/lists.ts';
import type { Question } from '../../core/question.ts';
import { must } from '../../core/result.ts';
import { writeMoves } from '../../games/velha/notation.ts';
import { marksIn } from '../../games/velha/rules.ts';
import type { Frame } from '../../match/live-match.ts';
import type { ReviewStep } from '../../match/review.ts';
import { lineText } from '../../text/lines.ts';
import { matchText } from '../../text/match.ts';
import { reviewText } from '../../text/review.ts';
import { roomText } from '../../text/rooms.ts';
import { drawingOf } from '../drawings.ts';
import { alignColumns } from '../layout.ts';
import { type Display, shownFace } from '../ui.ts';
import type { Printer } from './printer.ts';

const cellsOf = (view: View, display: Display, keyed: boolean): string[] =>
  drawingOf(view).plain(view, display, keyed);

/** Whether its cards never turn, so that a miss shows nothing new. */
const isOpen = (view: View): boolean => 'open' in view;

/** The board as text, with its rows and columns numbered unless the numpad names the cells. */
export function plainBoard(view: View, display: Display): string[] {
  if (!hasNumpad(view)) return numberedBoard(cellsOf(view, display, false), view);
  return chunks(cellsOf(view, display, true), view.cols).map((row) => ` ${row.join(' | ')}`);
}

function numberedBoard(cells: string[], { cols }: Size): string[] {
  const header = ['', ...range(cols).map((col) => `${col + 1}:`)];
  const body = chunks(cells, cols).map((row, index) => [`${index + 1}:`, ...row]);
  return alignColumns([header, ...body], 0, Number.POSITIVE_INFINITY);
}

/** A move at fault is in parentheses, and a better one is an exclamation mark. */
function reviewBoard(step: ReviewStep, display: Display): string[] {
  const played = step.slip ? playedCells(step) : [];
  const cells = cellsOf(step.view, display, false).map((text, cell) => {
    if (played.includes(cell)) return `(${text})`;
    return step.better.includes(cell) ? `!${isOpen(step.view) ? text : ''}` : text;
  });
  return numberedBoard(cells, step.view);
}

function standing({ view, players }: Frame, display: Display): string[] {
  const { lang } = display;
  if (activityOf(view).isRound) return [''];
  const board = ['', ...plainBoard(withMissDown(view), display)];
  if (!view.scores) return board;
  const t = matchText[lang];
  const scores = view.scores.map(
    (score, seat) =>
      `${playerName(players[seat], lang)} ${score}${view.out.includes(seat) ? ` (${t.outBadge})` : ''}`,
  );
  const found = foundAsOne({ view, players });
  const tally = found ? t.pairs(...found) : `${lineText[lang].score}: ${scores.join(', ')}`;
  return [...board, `${movesLine(view, lang)}. ${tally}.`];
}

const questionLines = ({ prompt, choices }: Question, display: Display): string[] => [
  quizText[display.lang].question(shownFace(prompt, display)),
  ...choices.map((face, at) => `${at + 1}. ${shownFace(face, display)}`),
  lineText[display.lang].answer(choices.length),
];

export function plainPrinter(display: Display, write: (line: string) => void): Printer {
  const print = (lines: string[]) => write(lines.join('\n'));
  // A screen reader should not have to read the same board again after a slip.
  let changed = true;
  return {
    intro({ view }, help) {
      changed = true;
      print([matchTitle(view, display.lang, ', '), help]);
    },
    events(frame, events) {
      const { view } = frame;
      for (const event of events) {
        if (event.type === 'pair' && !event.ok && !isOpen(view) && !view.outcome) {
          print(['', ...plainBoard(view, display)]);
        }
        // A person's question is printed with their turn, a choice on each line.
        if (event.type !== 'ask' || !frame.awaiting) write(narrate(event, frame, display.lang));
      }
      changed ||= events.some(({ type }) => type !== 'hint');
    },
    invitation({ code, link, loopback }) {
      const t = roomText[display.lang];
      // A screen reader would spell out every block of a QR code.
      print([`${t.room(code)}: ${link}`, t.invite, ...(loopback ? [t.loopback] : [])]);
    },
    roomStatus: (_frame, message) => write(message),
    turn(frame) {
      const { asking: question, writing } = frame.view;
      if (writing)
        return write(writeText[display.lang].question(shownFace(writing.prompt, display)));
      if (question) return print(questionLines(question, display));
      print([...(changed ? standing(frame, display) : []), `${turnLine(frame, display.lang)}.`]);
      changed = false;
    },
    over(frame) {
      const { lang } = display;
      const t = matchText[lang];
      const { view } = frame;

      print([
        ...standing(frame, display),
        ...(endsOnWords(view)
          ? [`${t.foundPairs}:`, ...pairLines(pairsShown(view), lang).map((line) => `  ${line}`)]
          : []),
        t.time(duration(frame.playedMs)),
        outcomeLine(frame, lang),
        ...closingLines(frame, lang),
        ...[stepLine(frame, lang)].filter(Boolean),
      ]);
    },
    reviewStep(review, move) {
      const { lang } = display;
      const step = must(review.steps[move]);

      const named = isCharted(review) ? ` (${writeMoves(marksIn(step.events), step.view)})` : '';
      const heading = `${reviewText[lang].step(move, review.steps.length - 1)}${named}: ${moveLine(step, review, lang)}`;
      print([
        '',
        heading,
        ...(activityOf(step.view).isRound ? [] : reviewBoard(step, display)),
        ...(step.slip ? [slipLine(step, review, lang)] : []),
        ...(step.win ? [winLines(review, move, lang).join(' ')] : []),
      ]);
    },
    verdict(review) {
      const { lang } = display;
      const fromStart = winLines(review, 0, lang).join(' ');
      const list = isCharted(review) ? `${reviewText[lang].moveList}: ${allMoves(review)}` : '';
      print(['', ...[fromStart, list].filter(Boolean), ...verdictLines(review, lang)]);
    },
    info: write,
    error: (_code, message) => write(message),
    menu({ title, intro, items }) {
      const lines = items.map(
        ({ label, note }, index) => `${index + 1}. ${label}${note ? ` - ${note}` : ''}`,
      );
      print([
        '',
        title,
        ...(intro ? [intro] : []),
        ...lines,
        lineText[display.lang].choose(items.length),
      ]);
    },
    question: (prompt, offered) => write(offered ? `${prompt} [${offered}]` : prompt),
  };
}
