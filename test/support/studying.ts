import { dayOf } from '../../src/core/dates.ts';
import { choiceCell } from '../../src/core/question.ts';
import { progressIn } from '../../src/study/progress.ts';
import { nextRound, todayIn } from '../../src/study/today.ts';
import { pickAll, startMatch, testHost } from './matches.ts';

export const wordsDeck = (count) => ({
  name: 'Words',
  id: 'words1',
  pairs: Array.from({ length: count }, (_, at) => [`palavra${at}`, `word${at}`]),
  ids: Array.from({ length: count }, (_, at) => `c${at}`),
});

/** Plays a round of Cartas abertas, Escolher or Escrever to its end. `knows` is asked of each pair as it comes. */
export async function playRound(table, knows = () => true) {
  const { cards, pairs, asks } = table.record.setup;
  if (cards) {
    for (const [at, pair] of pairs.entries()) {
      const [first, mate, other] = [...pair, pairs[at + 1]?.[1]].map((face) => cards.indexOf(face));
      await pickAll(table, [
        ...(knows(pair, 'matched') || other < 0 ? [] : [first, other]),
        first,
        mate,
      ]);
    }
    return table;
  }
  for (let { view } = table.frame(); !view.outcome; { view } = table.frame()) {
    const right = pairs[view.at][1 - asks[view.at]];
    const isRight = knows(pairs[view.at], view.asking ? 'chosen' : 'written');
    const choice = view.asking?.choices.findIndex((face) => (face === right) === isRight);
    await table.send(
      view.asking
        ? { type: 'pick', cells: [choiceCell(view, choice)] }
        : { type: 'write', text: isRight ? right : '' },
    );
  }
  return table;
}

/** Ana with one deck, and a clock that is set by the day. Day 0 is Monday, 1 March 2027. */
export function student(deck, options = { asks: 'first' }) {
  let clock = 0;
  const matches = new Map();
  const host = testHost('student', {
    now: () => clock++,
    async save({ record, summary }) {
      matches.set(record.id, { record, summary });
      return { status: 'saved', bests: [], players: record.players };
    },
  });
  const ana = {
    deck,
    options,
    on(day, hour = 15, minute = 0) {
      clock = new Date(2027, 2, 1 + day, hour, minute).getTime();
      return ana;
    },
    records: () => [...matches.values()].map(({ record }) => record),
    played: () =>
      [...matches.values()].map(({ summary }) => ({
        recalled: [],
        ...summary,
      })),
    progress: () => progressIn(ana.deck, ana.played(), dayOf(clock), ana.options),
    start: (board) =>
      startMatch(
        {
          game: 'memory',
          deck: ana.deck,
          players: [{ kind: 'person', name: 'Ana' }],
          seed: null,
          ...board,
        },
        host,
      ),
    /** Today's rounds. Returns their last views. */
    async study(knows, more = false) {
      const views = [];
      for (;;) {
        const progress = ana.progress();
        const plan = nextRound(progress, todayIn(progress, more && views.length === 0), 'Ana');
        if (!plan) return views;
        views.push((await playRound(startMatch(plan, host), knows)).frame().view);
      }
    },
  };
  return ana.on(0);
}
