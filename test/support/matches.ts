import { seededRandom } from '../../src/core/random.ts';
import { builtInDeck } from '../../src/decks/built-in/decks.ts';
import { Referee } from '../../src/match/referee.ts';
import { answer } from '../../src/match/think.ts';

export const person = (name) => ({ kind: 'person', name });
export const computer = (level) => ({ kind: 'computer', level });

export const velhaPlan = (extra = {}) => ({
  game: 'velha',
  rows: 3,
  cols: 3,
  players: [person('Ana'), person('Bia')],
  seed: null,
  ...extra,
});

export const memoryPlan = (extra = {}) => ({
  game: 'memory',
  rows: 4,
  cols: 4,
  mode: 'standard',
  deck: builtInDeck('numbers'),
  players: [person('Ana')],
  seed: null,
  ...extra,
});

/** A host with a clock that moves a second at each look, and a list for a store. */
export function testHost(seed = 'host', extra = {}) {
  let clock = Date.UTC(2026, 0, 1);
  const saved = [];
  return {
    saved,
    random: seededRandom(seed),
    now() {
      clock += 1000;
      return clock;
    },
    identify: async (players) => players,
    async save({ record, summary }) {
      saved.push({ record, summary });
      return { status: 'saved', bests: [], players: record.players };
    },
    think: (kind, question) => ({
      answer: answer(kind, question, Date.now),
      cancel() {},
    }),
    pause: async () => {},
    report(error) {
      throw error;
    },
    ...extra,
  };
}

export const startMatch = (plan, host = testHost()) => Referee.start(plan, host).value;

export async function pickAll(table, cells) {
  for (const cell of cells) await table.send({ type: 'pick', cells: [cell] });
  return table;
}

/** The cells of a memory deal of equal faces, pair by pair. */
export const solutionOf = ({ cards, pairs }) =>
  pairs.flatMap(([face]) => [cards.indexOf(face), cards.lastIndexOf(face)]);
