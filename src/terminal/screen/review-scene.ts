import { advantageLine, linesAt, playedCells } from '../../app/review.ts';
import type { Spot } from '../../app/review-walk.ts';
import {
  boardAt,
  branchAt,
  isCharted,
  listedMoves,
  nextSlip,
  stepped,
  winToShow,
} from '../../app/review-walk.ts';
import { LANGUAGES, type Lang } from '../../core/language.ts';
import { chunks, clamp, range } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { Plan } from '../../match/plan.ts';
import type { Review } from '../../match/review.ts';
import type { Thought } from '../../match/think.ts';
import { reviewText } from '../../text/review.ts';
import { screenText } from '../../text/screen.ts';
import { padEnd, padStart, spaces, wrap } from '../layout.ts';
import { BoardScreen } from './board-screen.ts';
import { blankLines, centredText, framed, type KeyHint } from './chrome.ts';
import { directionOf, isChar, isKey, type Key } from './keys.ts';
import { showPage } from './menu-scene.ts';
import type { Stage } from './stage.ts';
import type { Area } from './tty.ts';

export const CHART_WIDTH = 26;
const BARS = CHART_WIDTH - 2;

/** X's lead rises from the middle and O's hangs from it, two lines each. A long match scrolls. */
function graph({ steps }: Review, at: number, { theme, display }: Stage): string[] {
  const first = clamp(at - BARS / 2, 0, Math.max(0, steps.length - BARS));
  const leads = steps
    .slice(first, first + BARS)
    .map(({ chance = 0.5 }) => Math.trunc(8 * (chance - 0.5)));
  const line = (seat: number, from: number) => {
    const halves = display.ascii ? ` ${seat ? "'" : '.'}#` : ` ${seat ? '▀' : '▄'}█`;
    const bars = leads.map((lead) => halves[clamp((seat ? -lead : lead) - from, 0, 2)]);
    return theme.seat(seat)(`${from ? 'XO'[seat] : ' '} ${bars.join('')}`);
  };
  const axis = range(leads.length).map((n) =>
    first + n === at ? theme.accent(theme.cross) : theme.faint(theme.dash),
  );
  return [line(0, 2), line(0, 0), `  ${axis.join('')}`, line(1, 0), line(1, 2)];
}

/** Beside a large board: who stood better, and as much of the move list as fits. */
export function reviewChart(review: Review, { at }: Spot, height: number, stage: Stage): string[] {
  const { theme, display } = stage;
  const advantage = wrap(advantageLine(must(review.steps[at]?.chance), display.lang), CHART_WIDTH);
  const top = [...graph(review, at, stage), ...range(2).map((n) => advantage[n] ?? '')];
  const rows = chunks(listedMoves(review), 2).map((moves) =>
    moves
      .map((move) => {
        const text = `${padStart(`${move.at}.`, 4)} ${padEnd(move.name + (move.isSlip ? '?' : ''), 6)}`;
        return move.at === at
          ? theme.accent(theme.pointer + text)
          : spaces(1) + theme.seat(move.seat)(text);
      })
      .join(' '),
  );
  const room = Math.max(0, height - top.length);
  const first = clamp(Math.floor((at - room) / 2), 0, Math.max(0, rows.length - room));
  return [...top, ...rows.slice(first, first + room)].slice(0, height);
}

const asksFor = (key: Key, action: 'win' | 'play'): boolean =>
  LANGUAGES.some((lang) => isChar(key, reviewText[lang].letters[action]));

function spotAfter(key: Key, spot: Spot, review: Review): Spot {
  const direction = directionOf(key);
  if (isKey(key, 'home')) return { at: 0 };
  if (isKey(key, 'end')) return { at: review.steps.length - 1 };
  if (isKey(key, 'tab')) return nextSlip(review, spot) ?? spot;
  if (asksFor(key, 'win')) return (spot.into ? { at: spot.at } : winToShow(review, spot)) ?? spot;
  const back =
    direction === 'left' || direction === 'up' || isKey(key, 'backspace') || isChar(key, '48');
  const on =
    direction === 'right' || direction === 'down' || isKey(key, 'enter') || isChar(key, ' 62');
  return stepped(review, spot, Number(on) - Number(back));
}

function helpLines(review: Review, lang: Lang): string[] {
  const { help, letters } = reviewText[lang];
  return isCharted(review)
    ? [help.keys, '', help.list, '', help.graph, '', help.letters(letters.win, letters.play)]
    : [help.keys];
}

/** `play` runs a new match from a position, after which the review goes on where it was. */
export async function showReview(
  stage: Stage,
  thought: Thought<Review>,
  play: (plan: Plan) => Promise<void>,
): Promise<void> {
  const { lang } = stage.display;
  const t = reviewText[lang];
  const { does, arrows } = screenText[lang];
  const board = new BoardScreen(stage);
  const leave: KeyHint = ['Esc', does.back];
  let review: Review | undefined;
  let spot: Spot = { at: 0 };

  const draw = (area: Area): string[] => {
    if (!review) {
      return framed(stage, area, { title: t.title, keys: [leave] }, (room) => [
        ...blankLines(room.height / 2),
        ...centredText(t.working, room.width),
      ]);
    }
    const shown = review;
    const step = must(review.steps[spot.at]);
    const { view, imagined } = boardAt(review, spot);
    const played = playedCells(step);
    const [move = '', comment = ''] = linesAt(review, spot, lang);
    const letter = (action: 'win' | 'play', isOffered: unknown): KeyHint[] =>
      isOffered ? [[t.letters[action], t.keys[action]]] : [];
    return board.draw(area, {
      view,
      players: review.record.players,
      highlights: spot.into
        ? { cursor: null, suggested: [], imagined }
        : { cursor: null, suggested: step.better, faulted: step.slip ? played : [] },
      focus: imagined.at(-1) ?? played[0] ?? 0,
      status: spot.into ? t.forcedWin : t.step(spot.at, review.steps.length - 1),
      messages: [{ text: move }, { text: comment, paint: stage.theme.accent }],
      messageLines: 3,
      keys: [
        [arrows, t.keys.step],
        ['Tab', t.keys.nextSlip],
        ...letter('win', winToShow(review, spot)),
        ...letter('play', branchAt(review, spot)),
        ['?', does.help],
        leave,
      ],
      ...(isCharted(review) && {
        aside: { width: CHART_WIDTH, lines: (height) => reviewChart(shown, spot, height, stage) },
      }),
    });
  };

  const ready = thought.answer.then((answer) => {
    review = answer;
    stage.repaint();
    return review;
  });
  for (;;) {
    const key = await stage.next(draw);
    if (isKey(key, 'escape') && spot.into) spot = { at: spot.at };
    else if (isKey(key, 'escape') || isChar(key, 'q')) return thought.cancel();
    const done = await ready;
    const plan = asksFor(key, 'play') && branchAt(done, spot);
    if (plan) await play(plan);
    else if (isChar(key, '?')) await showPage(stage, t.title, () => helpLines(done, lang));
    else spot = spotAfter(key, spot, done);
  }
}
