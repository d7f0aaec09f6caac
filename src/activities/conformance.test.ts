import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { household, STORES } from '../../test/support/household.ts';
import { pickAll, startMatch, testHost } from '../../test/support/matches.ts';
import { helpLine } from '../app/actions.ts';
import { movesLine, narrate, stateLine } from '../app/narration.ts';
import { moveLine, slipLine, verdictLines } from '../app/review.ts';
import { boardPlan, seatPlayers } from '../app/set-up.ts';
import { boardSaid } from '../app/speech.ts';
import { LEVELS } from '../core/game.ts';
import { LANGUAGES } from '../core/language.ts';
import { range, withItem } from '../core/lists.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { untilTurn } from '../match/live-match.ts';
import { parseRecord } from '../match/parse-record.ts';
import { composed, planOf } from '../match/plan.ts';
import { lastPosition, pathTo, sightOf } from '../match/position.ts';
import { Referee } from '../match/referee.ts';
import { summarize } from '../match/summary.ts';
import { answer } from '../match/think.ts';
import { activityListed } from './list.ts';
import { ALL_ACTIVITIES, activityOf, deckOf } from './registry.ts';

const DECK = builtInDeck('words');
const NAMES = ['Ana', 'Bia', 'Caio', 'Duda'];
const side = (min, max) => fc.integer({ min, max });

/** Any way that it offers, on its own first board or on another small one where it takes any size. */
function plansOf({ name, ways, mostSeats, options, boards, isScripted }) {
  const anySize = options.includes('line')
    ? fc.record({ rows: side(3, 6), cols: side(3, 6), line: fc.constant(3) })
    : fc.record({ rows: fc.constantFrom(2, 4), cols: side(2, 5) });
  return fc
    .record({
      kind: fc.constantFrom(...ways),
      level: fc.constantFrom(...LEVELS, ...(isScripted ? [] : ['auto'])),
      seats: side(2, Math.max(2, mostSeats)),
      size: options.includes('size') ? anySize : fc.constant(null),
      backs: fc.boolean(),
      seed: fc.string(),
    })
    .map(({ kind, level, seats, size, backs, seed }) => {
      const lineup = { activity: name, kind, level: kind === 'computer' ? level : undefined };
      // A search on any larger board would make this slow.
      const board = (lineup.level !== 'hard' && size) || boards.offered(kind)[0];
      const players = seatPlayers(lineup, NAMES.slice(0, kind === 'people' ? seats : 1));
      return composed({ ...boardPlan(lineup, board, DECK, { backs }), players, seed }, null);
    });
}

/** Picks by these numbers among the legal cells, and calls `each` before every pick. */
async function play(table, picks, each = async () => {}) {
  table.watch(() => {});
  for (const choice of picks) {
    const { legal, writing, outcome } = (await untilTurn(table)).view;
    await each(table);
    if (outcome) break;
    const reply = await table.send(
      writing
        ? { type: 'write', text: ['', 'x', sightOf(lastPosition(table.record)).wanted][choice % 3] }
        : { type: 'pick', cells: [legal[choice % legal.length]] },
    );
    expect(reply.ok).toBe(true);
  }
  await untilTurn(table);
  return table;
}

/** Follows the coach, who must know a legal cell until the end. */
async function finish(table) {
  let hinted = null;
  table.watch((_, [event]) => {
    if (event?.type === 'hint') hinted = event.hint.cell;
  });
  for (let { view } = await untilTurn(table); !view.outcome; { view } = await untilTurn(table)) {
    if (!view.asking) await table.send({ type: 'hint' });
    const cell = view.asking ? view.legal[view.moves % view.legal.length] : hinted;
    const move = view.writing ? { type: 'write', text: 'x' } : { type: 'pick', cells: [cell] };
    expect((await table.send(move)).ok).toBe(true);
  }
  return table;
}

const swapped = (items, a, b) => withItem(withItem(items, a, items[b]), b, items[a]);
const repaired = (pairs) => pairs.map(([face], at) => [face, pairs.at(at - 1)[1]]);

/** For each activity: so many picks, and another deal that those give no way to tell from the first. */
const DISGUISES = {
  memory: [
    [
      8,
      ({ setup, steps }) => {
        const isSeen = (cell) => steps.includes(cell);
        // A card's back is in sight, so only those with the same one change places.
        const backs = lastPosition({ game: 'memory', setup, steps: [] }).view().sides;
        const unseen = [0, 1].map((back) =>
          shuffle(
            setup.cards.filter((_, cell) => !isSeen(cell) && (backs?.[cell] ?? 0) === back),
            seededRandom(''),
          ),
        );
        return {
          cards: setup.cards.map((face, cell) =>
            isSeen(cell) ? face : unseen[backs?.[cell] ?? 0].pop(),
          ),
        };
      },
    ],
  ],
  open: [[1, ({ setup }) => ({ pairs: repaired(setup.pairs) })]],
  choose: [
    [
      0,
      ({ setup: { pairs, choices } }) => ({
        pairs: withItem(pairs, 0, [pairs[0][0], choices[0].find((face) => face !== pairs[0][1])]),
      }),
    ],
  ],
  // The tiles are of the card in play.
  write: [
    [
      0,
      ({ setup: { pairs, also } }) => ({
        pairs: [pairs[0], ...repaired(pairs.slice(1))],
        also: also.map(() => ['other']),
      }),
    ],
  ],
  velha: [],
  quiz: [
    [
      1,
      ({ setup: { quiz } }) => {
        const [offered, ...later] = quiz.choices;
        const wrong = offered.find((at) => at !== 0);
        const answers = swapped(
          quiz.pairs.map(([, right]) => right),
          0,
          wrong,
        );
        const pairs = quiz.pairs.map(([prompt], at) => [prompt, answers[at]]);
        return {
          quiz: {
            ...quiz,
            pairs,
            choices: [swapped(offered, offered.indexOf(0), offered.indexOf(wrong)), ...later],
          },
        };
      },
    ],
  ],
  puzzle: [
    [
      0,
      ({ setup }) => ({ solutions: setup.solutions.map((cells) => cells.map((cell) => cell + 1)) }),
    ],
  ],
};

describe.each(ALL_ACTIVITIES)('$name', (activity) => {
  const choices = fc.array(fc.nat(1000), { minLength: 8, maxLength: 80, size: 'max' });
  const holds = (check, numRuns = 40) =>
    fc.assert(
      fc.asyncProperty(plansOf(activity), choices, async (plan, picks) => check(await plan, picks)),
      { numRuns },
    );

  test('has the parts that it says it has', () => {
    expect(Boolean(activity.room)).toBe(activity.inRooms);
    expect(Boolean(activity.teaching)).toBe(activity.deck !== 'none');
    expect(Boolean(activity.teaching) || !activity.inClasses).toBe(true);
    for (const { levels, toggle, help } of Object.values(activity.names)) {
      expect(Boolean(levels)).toBe(activity.ways.includes('computer'));
      expect(Boolean(toggle)).toBe(Boolean(activity.flag));
      expect(Boolean(help)).toBe(Boolean(activity.flag ?? activity.command));
    }
  });

  test('is known by its plan, its record, its view and its summary', () =>
    holds((plan) => {
      const table = startMatch(plan);
      const { record } = table;
      const summary = summarize({ record, position: lastPosition(record) });
      const parts = [plan, record, planOf(record), table.frame().view];
      expect([...parts.map((part) => activityOf(part).name), activityListed(summary)]).toEqual(
        Array(5).fill(activity.name),
      );
      expect(summary.unranked === activity.name).toBe(!activity.ranks);
    }));

  test('a cell that is not legal is refused and changes nothing', () =>
    holds(async (plan, picks) => {
      await play(startMatch(plan), picks.slice(0, 25), async (table) => {
        // A pick waits until the match has opened, which is when No meu ritmo gets its rating.
        await table.send({ type: 'pick', cells: [] });
        const before = table.frame();
        const cells = [-1, 0.5, ...range(plan.rows * plan.cols + 5)].filter(
          (cell) => !before.view.legal.includes(cell),
        );
        for (const cell of cells)
          expect((await table.send({ type: 'pick', cells: [cell] })).ok).toBe(false);
        expect(table.frame()).toEqual(before);
      });
    }));

  test('there is a legal move exactly until the match is over', () =>
    holds(async (plan, picks) => {
      await play(startMatch(plan), picks, async (table) => {
        const { legal, writing, outcome } = table.frame().view;
        expect(legal.length === 0 && !writing).toBe(outcome !== null);
      });
    }));

  test('a record survives JSON, replays to the same view, and resumes as if never left', () =>
    holds(async (plan, picks) => {
      const half = picks.length >> 1;
      const table = await play(startMatch(plan), picks.slice(0, half));
      const { record, position } = parseRecord(JSON.parse(JSON.stringify(table.record))).value;
      expect(record).toEqual(table.record);
      expect(position.view()).toEqual(table.frame().view);

      const resumed = await play(Referee.resume(record, testHost()), picks.slice(half));
      await play(table, picks.slice(half));
      expect(resumed.frame().view).toEqual(table.frame().view);
    }));

  test('plays to an end, is told and reviewed in both languages, and has a rematch', () =>
    holds(async (plan, picks) => {
      const table = startMatch(plan);
      const told = (lines) =>
        expect(lines.filter((line) => !line || /undefined|null|NaN/.test(line))).toEqual([]);
      table.watch((frame, events) => {
        for (const lang of LANGUAGES)
          told([
            ...events.map((event) => narrate(event, frame, lang)),
            ...[
              stateLine(frame, lang),
              helpLine(frame, lang),
              movesLine(frame.view, lang),
              boardSaid(frame.view, lang),
            ],
          ]);
      });
      const { record } = await finish(await play(table, picks.slice(0, 4)));
      const review = await answer('review', { record }, Date.now);
      const moves = review.steps.slice(1);
      for (const lang of LANGUAGES)
        told([
          ...verdictLines(review, lang),
          ...moves.map((step) => moveLine(step, review, lang)),
          ...moves.filter(({ slip }) => slip).map((step) => slipLine(step, review, lang)),
        ]);

      const resumed = Referee.resume(record, testHost('again'));
      expect((await resumed.send({ type: 'rematch' })).ok).toBe(true);
      await resumed.leave();
      expect(activityOf(parseRecord(resumed.record).value.record)).toBe(activity);
    }, 6));

  test('moves whole to the other kind of store, finished or not', () =>
    holds(async (plan, picks) => {
      const [from, to] = [household(STORES.SQLite()), household(STORES.IndexedDB())];
      await finish(from.start(plan));
      await play(from.start(plan), picks.slice(0, 1));
      await to.import(await from.export());
      const [sent, kept] = [JSON.parse(await from.export()), JSON.parse(await to.export())];
      expect(sent.matches).toHaveLength(2);
      expect(kept.matches).toEqual(sent.matches);
    }, 2));

  test('says what it hides', () => expect(DISGUISES).toHaveProperty(activity.name));

  test.each(DISGUISES[activity.name] ?? [])(
    'changing what is hidden changes no byte of a view or an event',
    (count, disguise) =>
      holds(async (plan, picks) => {
        const { record } = await play(startMatch(plan), picks.slice(0, count));
        fc.pre(!lastPosition(record).view().outcome);
        const other = { ...record, setup: { ...record.setup, ...disguise(record) } };
        fc.pre(JSON.stringify(other) !== JSON.stringify(record));
        const shown = (of) =>
          JSON.stringify(pathTo(lastPosition(of)).map((at) => [at.view(), at.publicEvents()]));
        expect(shown(other)).toBe(shown(record));
      }, 100),
  );

  test('a field that is added to an event reaches no screen and no room', () =>
    holds(async (plan, picks) => {
      const { record } = await play(startMatch(plan), picks.slice(0, 12));
      const events = pathTo(lastPosition(record)).flatMap((at) => at.events);
      expect(events.length).toBeGreaterThan(0);
      for (const event of events)
        expect(activity.rules.publicEvent({ ...event, secret: 1 })).not.toHaveProperty('secret');
    }));

  if (!activity.room) return;
  test("a room's schemas take its board, its views and its events whole", () =>
    holds(async (plan, picks) => {
      fc.pre(deckOf(plan) !== null || activity.deck === 'none');
      const { board, boardToSend, view, event } = activity.room;
      const sample = ({ name, pairs }) => ({ name, pairs, inOrder: false, distinct: false });
      expect(v.is(board, { game: plan.game, ...boardToSend(plan, sample) })).toBe(true);
      const { record } = await play(startMatch(plan), picks.slice(0, 12));
      for (const at of pathTo(lastPosition(record))) {
        expect({ ...v.parse(view, at.view()), activity: activity.name }).toEqual(at.view());
        expect(v.parse(v.array(event), at.publicEvents())).toEqual(at.publicEvents());
      }
    }));
});

test('which cards match is told to the computer, and to no screen', async () => {
  const board = boardPlan({ activity: 'open', kind: 'solo' }, { rows: 4, cols: 4 }, DECK);
  const table = startMatch({ ...board, players: seatPlayers({}, ['Ana']), seed: null });
  const seen = [];
  table.watch((_, events) => seen.push(...events));
  await pickAll(table, [0]);
  expect([lastPosition(table.record).events[0].mates.length, seen[0].mates]).toEqual([1, []]);
});
