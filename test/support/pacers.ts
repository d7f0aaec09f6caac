import { activityOf } from '../../src/activities/registry.ts';
import { pick } from '../../src/core/random.ts';
import { memoryMove } from '../../src/games/memory/coach.ts';
import { knownMate, knownPair, newCards, recallOf } from '../../src/games/memory/recall.ts';
import { besideMarks, freeCells, other, winningCells } from '../../src/games/velha/board.ts';
import { ladderMove } from '../../src/games/velha/ladder.ts';
import { mediumMoves } from '../../src/games/velha/opponents.ts';
import { isTiny, perfectMoves } from '../../src/games/velha/whole-tree.ts';
import { newRecord } from '../../src/match/plan.ts';
import { firstPosition } from '../../src/match/position.ts';
import { ratingFor } from '../../src/match/rating.ts';
import { tableOf } from '../../src/match/summary.ts';
import { computer, person } from './matches.ts';

// Simulated players: `(sight, random, progress) => cell`, where `progress` goes from 0 to 1 over their matches.

const happens = (chance, random) => random(1000) < 1000 * chance;

/** A card's chance of coming to mind is multiplied by `keeps` for each card shown since. */
function fading({ view, events }, keeps, random) {
  const all = [...recallOf(events)];
  const recall = new Map(
    all.filter(([cell], at) => cell === view.first || happens(keeps ** (all.length - at), random)),
  );
  const sure = view.first === null ? knownPair(recall)?.[0] : knownMate(recall, view.first);
  return sure ?? pick(newCards(view, recall), random);
}

/** Plays as Intermediário when paying attention. Otherwise it may see its own win, and never the rival's. */
function distracted({ view }, attention, random) {
  if (happens(attention, random)) return pick(mediumMoves(view, view.turn), random);
  const [win] = winningCells(view, view.turn);
  return win !== undefined && happens(0.5, random) ? win : pick(besideMarks(view), random);
}

const sharp = ({ view }, random) =>
  isTiny(view)
    ? pick(perfectMoves(view, view.turn), random)
    : ladderMove(view, view.turn, 3, random);

export const PLAYERS = {
  memory: {
    'at random': ({ view }, random) => pick(view.legal, random),
    'forgetful child': (sight, random) => fading(sight, 0.6, random),
    'older child': (sight, random) => fading(sight, 0.9, random),
    'sharp adult': (sight, random) => fading(sight, 1, random),
    expert: ({ view, events }, random) => memoryMove(view, events, 'hard', random),
    improving: (sight, random, progress) => fading(sight, 0.6 + 0.38 * progress, random),
  },
  velha: {
    'at random': ({ view }, random) => pick(freeCells(view), random),
    'forgetful child': (sight, random) => distracted(sight, 0.4, random),
    'older child': (sight, random) => distracted(sight, 0.9, random),
    'sharp adult': (sight, random) =>
      happens(0.9, random) || winningCells(sight.view, other(sight.view.turn)).length > 0
        ? sharp(sight, random)
        : distracted(sight, 1, random),
    expert: sharp,
    improving: (sight, random, progress) =>
      happens(progress ** 2, random)
        ? sharp(sight, random)
        : distracted(sight, 0.4 + 0.6 * progress, random),
  },
};

/** Plays a match out with no referee. Gives what the library would keep of it, and whether the person won. */
export function simulate(plan, mind, player, random, progress = 0) {
  const record = newRecord(plan, random, '').value;
  const { players } = plan;
  const events = [];
  let position = firstPosition(record);
  for (let view = position.view(); !view.outcome; view = position.view()) {
    const { kind, level, rating } = players[view.turn];
    const sight = { view, events };
    const cell =
      kind === 'person'
        ? player(sight, random, progress)
        : mind.move(sight, rating ?? level, random, null);
    position = position.play(cell).value;
    events.push(...position.events);
  }
  const { moves, scores, outcome } = position.tally();
  const won = players[outcome.winner]?.kind === 'person';
  return { game: plan.game, table: tableOf(record), players, moves, scores, outcome, won };
}

/** A player's matches against No meu ritmo, oldest first, taking turns to start. They had played `before`. */
export async function season(board, kind, count, random, before = []) {
  const mind = await activityOf(board).mind();
  const past = [...before];
  for (let played = 0; played < count; played++) {
    const plan = (rating) => {
      const players = [person('Ana'), { ...computer('auto'), rating }];
      return { ...board, players: played % 2 ? players.reverse() : players };
    };
    const rating = ratingFor(tableOf(newRecord(plan(), random, '').value), past);
    past.unshift(
      simulate(plan(rating), mind, PLAYERS[board.game][kind], random, played / (count - 1)),
    );
  }
  return past.slice(0, count).reverse();
}
