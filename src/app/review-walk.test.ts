import { describe, expect, test } from 'vitest';
import { computer, person, pickAll, startMatch, velhaPlan } from '../../test/support/matches.ts';
import { answer } from '../match/think.ts';
import { winLines } from './review.ts';
import {
  allMoves,
  boardAt,
  branchAt,
  isCharted,
  nextSlip,
  stepped,
  winToShow,
} from './review-walk.ts';

/** X lets an open four go at move 9, and O wins. */
const MOVES = [112, 113, 96, 128, 98, 126, 97, 127, 129, 114, 0, 125, 99, 124];

async function reviewOf(plan, cells) {
  const table = await pickAll(startMatch(velhaPlan({ seed: 'walk', ...plan })), cells);
  await table.send({ type: 'withdraw' });
  return answer('review', { record: table.record }, Date.now);
}

const review = await reviewOf({ rows: 15, cols: 15 }, MOVES);

describe('a review of a large board', () => {
  test('lists the moves, and only a proof reaches either end of the graph', () => {
    expect(allMoves(review)).toBe('h8 i8 g9 i7 i9 g7 h9 h7 j7 j8 a15 f7 j9 e7');
    const chances = review.steps.map(({ chance }) => chance);
    expect([chances[8], chances[13], chances[14]]).toEqual([1, 0, 0]);
    expect(chances.slice(0, 3).every((chance) => chance > 0 && chance < 1)).toBe(true);
  });

  test('plays a missed win out in place of the move, and backs out of it', () => {
    const start = winToShow(review, { at: 9 });
    expect(winLines(review, 9, 'en')[0]).toBe('X could have forced a win. For example:');
    const { view, imagined } = boardAt(review, stepped(review, start, Infinity));
    expect([view.outcome.winner, view.marks[129], imagined.length]).toEqual([0, null, 3]);
    expect(stepped(review, start, -1)).toEqual({ at: 9 });
  });

  test('goes round the slips', () => {
    expect(nextSlip(review, { at: 14 })).toEqual(nextSlip(review, { at: 0 }));
  });

  test('plays on from a move, from before a slip, and not from the end', () => {
    expect(branchAt(review, { at: 2 }).opening).toEqual(MOVES.slice(0, 2));
    expect(branchAt(review, { at: 9 }).opening).toEqual(MOVES.slice(0, 8));
    expect(branchAt(review, { at: 14 })).toBeNull();
  });

  test('puts the computer in the seat of someone who is not here', () => {
    const met = { ...review.record, players: [{ ...person('Bia'), guest: true }, person('Ana')] };
    expect(branchAt({ ...review, record: met }, { at: 2 }).players).toEqual([
      computer('hard'),
      person('Ana'),
    ]);
  });

  test('of a match that began partway, with O to move, names the right side', async () => {
    const branch = await reviewOf(branchAt(review, { at: 7 }), [127, 129]);
    expect(allMoves(branch)).toBe('h8 i8 g9 i7 i9 g7 h9 h7 j7');
    expect(branch.steps.map(({ slip }) => slip?.kind)).toEqual([
      undefined,
      'lost-draw',
      'lost-win',
    ]);
    expect(winLines(branch, 1, 'en')[0]).toBe('X can force a win. For example:');
  });

  test('of a match given up before its first move, still judges the position', async () => {
    expect((await reviewOf(branchAt(review, { at: 9 }), [])).steps[0].chance).toBe(1);
  });
});

test('a review of 3x3 stays as it was', async () => {
  const small = await reviewOf({}, [4, 1, 0]);
  expect([isCharted(small), winToShow(small, { at: 0 }), branchAt(small, { at: 1 })]).toEqual([
    false,
    null,
    null,
  ]);
});
