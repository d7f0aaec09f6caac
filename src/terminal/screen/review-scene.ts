import { playedCells } from '../../app/review.ts';
import { branchAt } from '../../app/review-branch.ts';
import { linesAt } from '../../app/review-lines.ts';
import type { Spot } from '../../app/review-walk.ts';
import {
  boardAt,
  isCharted,
  lettered,
  nextSlip,
  stepped,
  winToShow,
} from '../../app/review-walk.ts';
import type { Lang } from '../../core/language.ts';
import { LANGUAGES } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import type { Plan } from '../../match/plan.ts';
import type { Review } from '../../match/review.ts';
import type { Thought } from '../../match/think.ts';
import { reviewText } from '../../text/review.ts';
import { screenText } from '../../text/screen.ts';
import { BoardScreen } from './board-screen.ts';
import { blankLines, centredText, framed, type KeyHint } from './chrome.ts';
import { directionOf, isChar, isKey, type Key } from './keys.ts';
import { showPage } from './page-scene.ts';
import { CHART_WIDTH, reviewChart } from './review-chart.ts';
import type { Stage } from './stage.ts';
import type { Area } from './tty.ts';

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
    review = lettered(answer);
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
