import { expect, test } from 'vitest';
import { startMatch, velhaPlan } from '../../test/support/matches.ts';
import { mind } from '../games/velha/coach.ts';
import { lastPosition } from '../match/position.ts';
import { reviewMatch } from '../match/review.ts';
import { slipLine } from './review.ts';

test('in every 3x3 game, the coach agrees with how it ended', () => {
  const { record } = startMatch(velhaPlan());
  const byMarks = new Map();
  const faults = [];
  let games = 0;

  /** With best play: 1 when X wins, -1 when O does. */
  function worth(position) {
    const { marks, outcome, turn, legal } = position.view();
    const key = marks.join();
    if (outcome) return [1, -1][outcome.winner] ?? 0;
    if (!byMarks.has(key)) {
      const worths = legal.map((cell) => worth(position.play(cell).value));
      byMarks.set(key, turn === 0 ? Math.max(...worths) : Math.min(...worths));
    }
    return byMarks.get(key);
  }

  function check(steps, worths) {
    const review = reviewMatch({ ...record, steps }, mind, Date.now);
    const { winner } = review.final.outcome;
    const lostForGood =
      winner === null ? null : worths.findLastIndex((value) => value !== worths.at(-1)) + 1;
    for (const [move, step] of review.steps.entries()) {
      const words = slipLine(step, review, 'pt');
      const isRight =
        (step.slip?.decisive ?? false) === (move === lostForGood) &&
        words.includes('foi perdida') === (move === lostForGood) &&
        !(words.includes('escapou') && (move - 1) % 2 === winner);
      if (!isRight) faults.push(`${steps} at ${move}: ${words}`);
    }
    games++;
  }

  function walk(position, steps, worths) {
    const { outcome, legal } = position.view();
    const path = [...worths, worth(position)];
    if (outcome) check(steps, path);
    else for (const cell of legal) walk(position.play(cell).value, [...steps, cell], path);
  }
  walk(lastPosition(record), [], []);
  expect([games, faults.slice(0, 3)]).toEqual([255_168, []]);
});
