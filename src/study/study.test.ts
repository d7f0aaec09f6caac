import { expect, test } from 'vitest';
import { household, STORES } from '../../test/support/household.ts';
import { pickAll } from '../../test/support/matches.ts';
import { playRound, student, wordsDeck } from '../../test/support/studying.ts';
import { progressRows, todayLine } from '../app/study.ts';
import { range, sum } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { listDecks } from '../library/decks.ts';
import { playedBy } from '../library/study.ts';
import { canStudy, countsOf, playedWith, progressIn } from './progress.ts';
import { isInStudy, minutesFor, nextRound, todayIn, writingRound } from './today.ts';

const rounds = (views) => views.map(({ activity, rows, cols }) => `${activity} ${rows * cols}`);
const states = (ana) => progressRows(ana.progress()).map(({ state }) => state);
const dues = (ana) => progressRows(ana.progress()).map(({ due }) => due);
const writing = (ana) => ana.start(writingRound(ana.progress(), 'Ana'));

test('a new card is met, chosen and written; one that is due is only written; and then the day is done', async () => {
  const ana = student(wordsDeck(14));
  expect(rounds(await ana.study())).toEqual(['open 12', 'choose 6', 'write 6']);
  expect(await ana.study()).toEqual([]);
  expect(todayLine(ana.progress(), todayIn(ana.progress()), 'pt')).toBe(
    'Por hoje é só! Volte amanhã.',
  );
  expect(countsOf(ana.progress())).toEqual({ new: 8, learning: 6, known: 0 });
  expect(rounds(await ana.on(2).study())).toEqual(['write 6', 'open 12', 'choose 6', 'write 6']);
  expect(countsOf(ana.progress())).toEqual({ new: 2, learning: 6, known: 6 });
  expect(rounds(await ana.study(undefined, true))).toEqual(['open 4', 'choose 2', 'write 2']);
});

test('a missed card is chosen on two days before it is written, and once on each', async () => {
  const ana = student(wordsDeck(4));
  const steps = async (day, missed) => {
    const asked = [];
    await ana.on(day).study(([face], how) => {
      if (face !== 'palavra0') return true;
      asked.push(how);
      return how !== missed;
    });
    return asked.join(' ');
  };
  expect(await steps(0, 'matched')).toBe('matched chosen');
  expect([await steps(1, 'chosen'), await steps(2), await steps(3)]).toEqual([
    'chosen',
    'chosen',
    'chosen',
  ]);
  expect([await steps(4, 'written'), await steps(5)]).toEqual([
    'written written written',
    'chosen',
  ]);
});

test('a slip in spelling is written again tomorrow, and so is any miss near a test', async () => {
  const ana = student({
    name: 'two',
    pairs: [
      ['grandfather', 'avô'],
      ['cat', 'gato'],
    ],
  });
  const table = writing(ana);
  for (const text of ['avó', '', 'avô', 'gato']) await table.send({ type: 'write', text });
  const left = () => todayIn(ana.on(1).progress());
  const next = () => nextRound(ana.on(1).progress(), left(), 'Ana');
  expect(next()).toMatchObject({ round: 'choose', only: [{ pair: ['cat', 'gato'] }] });
  ana.options = { asks: 'first', test: '2027-03-05' };
  expect(next()).toMatchObject({ round: 'write', cols: 2 });
});

test('hard cards do not shut out new ones, until three days of reviews are waiting', async () => {
  const [ana, fresh] = [student(wordsDeck(100)), []];
  for (const day of range(15)) {
    fresh.push(todayIn(ana.on(day).progress()).fresh.length);
    await ana.study(() => false);
  }
  expect(fresh).toEqual([...Array(13).fill(6), 0, 0]);
});

test('every new card is met before it is asked, whatever is missed on the way', async () => {
  for (const [count, options] of [
    [7, {}],
    [60, { test: '2027-03-10' }],
  ]) {
    const [ana, first] = [student(wordsDeck(count), { asks: 'first', ...options }), new Map()];
    for (const day of range(3))
      await ana.on(day).study(([face], how) => {
        if (!first.has(face)) first.set(face, how);
        return how !== 'chosen' || !face.endsWith('0');
      });
    expect([...new Set(first.values())]).toEqual(['matched']);
  }
});

test("with nothing else left, a little more is the day's misses, until they are right", async () => {
  const ana = student(wordsDeck(4), { asks: 'first', test: '2027-03-02' });
  await ana.study(([face], how) => how !== 'written' || face === 'palavra0');
  expect(await ana.study()).toEqual([]);
  expect(rounds(await ana.study(undefined, true))).toEqual(['write 3']);
  expect([await ana.study(undefined, true), dues(ana)[1]]).toEqual([[], '2027-03-02']);
});

test('a miss brings a known card back tomorrow, though it was put right in the round', async () => {
  const ana = student(wordsDeck(2));
  for (const day of [0, 2]) await ana.on(day).study();
  let tries = 0;
  await ana.on(40).study(([face]) => face !== 'palavra0' || tries++ > 0);
  expect([states(ana), dues(ana)[0], dues(ana)[1] > '2027-05']).toEqual([
    ['learning', 'known'],
    '2027-04-11',
    true,
  ]);
});

test('a hint, a word in sight and a lucky or unlucky flip teach nothing', async () => {
  const ana = student(wordsDeck(3));
  const table = writing(ana);
  await table.send({ type: 'hint' });
  await table.send({ type: 'write', text: 'word0' });
  await table.send({ type: 'write', text: 'word1', saw: 'word1' });
  const memory = ana.on(1).start({ rows: 2, cols: 3, mode: 'practice' });
  const cells = (...faces) => faces.map((face) => memory.record.setup.cards.indexOf(face));
  await pickAll(memory, cells('palavra0', 'word0', 'palavra1', 'palavra2'));
  expect(states(ana)).toEqual(['new', 'new', 'new']);
  // This one had been seen, so finding it took knowing the word. The last pair takes nothing.
  await pickAll(memory, cells('word1', 'palavra1', 'word2', 'palavra2'));
  expect(states(ana)).toEqual(['new', 'learning', 'new']);
});

test('choosing right, day after day, neither makes a card known nor puts off writing it', async () => {
  const ana = student(wordsDeck(4));
  for (const day of range(10))
    await playRound(ana.on(day).start({ round: 'choose', rows: 1, cols: 4 }));
  expect([...new Set([...states(ana), ...dues(ana)])]).toEqual(['learning', '2027-03-02']);
  expect(rounds(await ana.study())).toEqual(['write 4']);
});

test('a question with its own choices is never written, and is known after three days', async () => {
  const ana = student({ ...wordsDeck(3), wrong: [['a'], ['b'], ['c']] });
  for (const [day, state] of [
    [0, 'learning'],
    [5, 'learning'],
    [30, 'known'],
  ])
    expect([rounds(await ana.on(day).study()), states(ana)[0]]).toEqual([['choose 3'], state]);
});

test('both ways, a card that was right is next asked from its other side', async () => {
  const ana = student(wordsDeck(2), { asks: 'both' });
  const prompts = async (day) =>
    (await ana.on(day).study())
      .at(-1)
      .shown.map(([prompt]) => prompt)
      .sort();
  expect([await prompts(0), await prompts(2)]).toEqual([
    ['palavra0', 'word1'],
    ['palavra1', 'word0'],
  ]);
});

test('giving up shows no card that was still to come, and a first hint is stored', async () => {
  const ana = student(wordsDeck(3));
  const table = writing(ana);
  await table.send({ type: 'hint' });
  expect(ana.records()).toHaveLength(1);
  await table.send({ type: 'withdraw' });
  expect(table.frame().view.shown).toEqual([null, null, null]);
});

test("a day ends at the player's midnight", async () => {
  const ana = student(wordsDeck(20));
  await ana.on(0, 0, 5).study();
  expect(await ana.on(0, 23, 55).study()).toEqual([]);
  expect(await ana.on(1, 0, 5).study()).toHaveLength(3);
});

test('with the clock set back nothing is lost, and no card waits for the wrong date', async () => {
  const ana = student(wordsDeck(3));
  for (const day of [1000, 1002]) await ana.on(day).study();
  expect([states(ana.on(0))[0], dues(ana)[0]]).toEqual(['known', '2027-03-01']);
  expect(rounds(await ana.study())).toEqual(['write 3']);
  expect([await ana.on(1).study(), dues(ana)[0] < '2027-06']).toEqual([[], true]);
});

test('no day is over five minutes, not even after two weeks away', async () => {
  const [ana, random] = [student(wordsDeck(300)), seededRandom('away')];
  for (const day of [...range(25), 39, 40]) {
    expect(minutesFor(todayIn(ana.on(day).progress()))).toBeLessThanOrEqual(5);
    await ana.study(() => random(10) < 8);
  }
  expect(dues(ana).filter((due) => due && due < '2027-04-10').length).toBeGreaterThan(0);
});

test.each([
  [40, 1],
  [40, 4],
  [100, 10],
])('%i cards all come up in the %i days to a test, known ones too', async (count, days) => {
  const ana = student(wordsDeck(count));
  for (const day of [-9, -7, -1]) await ana.on(day).study();
  ana.options = {
    asks: 'first',
    since: '2027-03-01',
    test: `2027-03-${`${1 + days}`.padStart(2, '0')}`,
  };
  const written = new Set();
  for (const day of range(days))
    await ana.on(day).study(([face], how) => how !== 'written' || written.add(face).size > 0);
  expect(written.size).toBe(count);
  expect(
    [0, 1].map((late) =>
      isInStudy(ana.played(), `2027-03-${`${1 + days + late}`.padStart(2, '0')}`),
    ),
  ).toEqual([true, false]);
});

test.each([
  ...BUILT_IN_NAMES.map(builtInDeck).filter(canStudy),
  { name: 'one', pairs: [['a', 'b']] },
  { name: 'one long', pairs: [['a', 'processo pelo qual as plantas produzem o seu alimento']] },
  {
    name: 'twins',
    pairs: [
      ['a', 'b'],
      ['a', 'b'],
      ['c', 'c'],
    ],
    ids: ['1', '2', '3'],
    id: 'twins',
  },
  {
    name: 'tangled',
    pairs: [
      ['banco', 'bank'],
      ['banco', 'bench'],
      ['margem', 'bank'],
    ],
  },
  {
    name: 'dictation',
    pairs: [
      ['sol', 'sol'],
      ['lua', 'lua'],
    ],
    voices: ['pt-BR', null],
  },
])('a day of $name comes to an end, in any direction', async (deck) => {
  for (const asks of ['first', 'second', 'both']) {
    const ana = student(deck, { asks });
    expect(sum((await ana.study()).map(({ moves }) => moves))).toBeGreaterThan(0);
    const { reviews, fresh } = todayIn(ana.progress());
    expect([...reviews, ...fresh]).toEqual([]);
  }
});

test('progress follows an edit, a rename, a merge and an export, and stays with its player', async () => {
  const [home, other] = [household(STORES.SQLite()), household(STORES.IndexedDB())];
  const { id } = await home.save({ name: 'Words', pairs: wordsDeck(12).pairs });
  async function progressOf(at, name) {
    const [deck] = await at.read(listDecks);
    return progressIn(deck, playedWith(deck, await at.read(playedBy, name)), '2026-01-02', {
      asks: 'first',
    });
  }
  await playRound(home.start(writingRound(await progressOf(home, 'Ana'), 'Ana')));
  await home.play('Bia', 'Caio');
  await home.write(function* (shelves) {
    const table = yield* shelves.decks.get(id);
    table.cards[0].back.text = 'mended';
    shelves.decks.put(id, { ...table, name: 'Week 1', cards: table.cards.reverse() });
  });
  await home.rename('Ana', 'Aninha');
  await home.rename('Aninha', 'Bia');
  await other.import(await home.export());
  const rows = progressRows(await progressOf(other, 'Bia'));
  expect([rows[1].state, rows[2].state, rows[11]]).toMatchObject([
    'new',
    'learning',
    { pair: ['palavra0', 'mended'], state: 'learning' },
  ]);
  expect(countsOf(await progressOf(other, 'Caio')).new).toBe(12);
});
