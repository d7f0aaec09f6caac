import { moveLine, playedCells, slipLine, verdictLines } from '../../app/review.ts';
import { clamp } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { Review } from '../../match/review.ts';
import type { Thought } from '../../match/think.ts';
import { reviewText } from '../../text/review.ts';
import { screenText } from '../../text/screen.ts';
import { BoardScreen } from './board-screen.ts';
import { blankLines, centredText, framed, type KeyHint } from './chrome.ts';
import { directionOf, isChar, isKey, type Key } from './keys.ts';
import type { Stage } from './stage.ts';
import type { Area } from './tty.ts';

function stepAfter(key: Key, at: number, { steps }: Review): number {
  const direction = directionOf(key);
  if (isKey(key, 'home')) return 0;
  if (isKey(key, 'end')) return steps.length - 1;
  if (isKey(key, 'tab')) {
    const slips = steps.flatMap(({ slip }, index) => (slip ? index : []));
    return slips.find((index) => index > at) ?? slips[0] ?? at;
  }
  const back =
    direction === 'left' || direction === 'up' || isKey(key, 'backspace') || isChar(key, '48');
  const on =
    direction === 'right' || direction === 'down' || isKey(key, 'enter') || isChar(key, ' 62');
  return clamp(at + Number(on) - Number(back), 0, steps.length - 1);
}

export async function showReview(stage: Stage, thought: Thought<Review>): Promise<void> {
  const {
    theme,
    display: { lang },
  } = stage;
  const t = reviewText[lang];
  const { does, arrows } = screenText[lang];
  const board = new BoardScreen(stage);
  const leave: KeyHint = ['Esc', does.back];
  let review: Review | undefined;
  let at = 0;

  const draw = (area: Area): string[] => {
    if (!review) {
      return framed(stage, area, { title: t.title, keys: [leave] }, (room) => [
        ...blankLines(room.height / 2),
        ...centredText(t.working, room.width),
      ]);
    }
    const step = must(review.steps[at]);
    const played = playedCells(step);
    const verdict = verdictLines(review, lang);
    const isLast = at === review.steps.length - 1;
    const comment = slipLine(step, review, lang) || (isLast ? verdict.join(' ') : '');
    return board.draw(area, {
      view: step.view,
      players: review.record.players,
      highlights: { cursor: null, suggested: step.better, faulted: step.slip ? played : [] },
      focus: played[0] ?? 0,
      status: t.step(at, review.steps.length - 1),
      messages:
        at === 0
          ? [{ text: verdict.join(' '), paint: theme.accent }]
          : [{ text: moveLine(step, review, lang) }, { text: comment, paint: theme.accent }],
      messageLines: 3,
      keys: [[arrows, t.keys.step], ['Tab', t.keys.nextSlip], leave],
    });
  };

  const ready = thought.answer.then((answer) => {
    review = answer;
    stage.repaint();
  });
  for (;;) {
    const key = await stage.next(draw);
    if (isKey(key, 'escape') || isChar(key, 'q')) return thought.cancel();
    await ready;
    at = stepAfter(key, at, must(review));
  }
}
