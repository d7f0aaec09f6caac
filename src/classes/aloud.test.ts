import { expect, test } from 'vitest';
import { classOf, PETS, workOf } from '../../test/support/classes.ts';
import { household, STORES } from '../../test/support/household.ts';
import { pickAll, startMatch } from '../../test/support/matches.ts';
import { figuresOf } from '../app/class-report.ts';
import { assignedPlan } from '../app/pupil.ts';
import { cellLabel, columnLabel } from '../app/term.ts';
import { range } from '../core/lists.ts';
import { changeAssignment, findAssignment, putAssignment } from '../library/assignments.ts';
import { assignmentsOf, erasePupil, mergeClass } from '../library/classes.ts';
import { absentToday, lessonToday, openLesson } from '../library/lessons.ts';
import {
  calledName,
  lastTurnIn,
  lessonFor,
  nextCalled,
  timesCalled,
  withAttendance,
  withTurn,
} from './aloud.ts';
import { termOf } from './term.ts';

const group = classOf('1º A', ['Ana', 'Bento', 'Caio', 'Duda', 'Eva', 'Fábio', 'Gil']);
const ids = group.pupils.map(({ id }) => id);
const lessonOn = (day, absent = [], teams = 1) =>
  withAttendance(lessonFor(group, workOf(), `2027-03-0${day}T12:00:00.000Z`), group, absent, teams);

function call(first, count, others = new Map()) {
  let lesson = first;
  const called = range(count).map((turn) => {
    const pupil = nextCalled(lesson, 0, others);
    lesson = withTurn(lesson, pupil, { id: `${turn}` });
    return pupil;
  });
  return { lesson, called };
}

test('everyone who came is called once before anyone twice, and the next lesson starts with those left out', () => {
  const { called } = call(lessonOn(1, [ids[2]]), 12);
  for (const round of [called.slice(0, 6), called.slice(6)])
    expect(round.sort()).toEqual(ids.filter((id) => id !== ids[2]).sort());
  const short = call(lessonOn(2), 4);
  const next = call(lessonOn(3), 3, timesCalled([short.lesson]));
  expect([...short.called, ...next.called].sort()).toEqual([...ids].sort());
});

test('a latecomer joins the round that is under way, and does not catch up on the others', () => {
  const { lesson } = call(lessonOn(1, [ids[1]]), 18);
  let later = withAttendance(withAttendance(lesson, group, []), group, []);
  const called = range(14).map((turn) => {
    const pupil = nextCalled(later, 0, new Map());
    later = withTurn(later, pupil, { id: `later ${turn}` });
    return pupil;
  });
  for (const round of [called.slice(0, 7), called.slice(7)])
    expect(round.sort()).toEqual([...ids].sort());
});

test('namesakes are called by a surname, and never by its particle', () => {
  const marias = classOf('1º B', ['Maria Eduarda da Silva', 'Maria Eduarda de Souza', 'Ivo Reis']);
  expect(marias.pupils.map((pupil) => calledName(pupil, marias)).sort()).toEqual([
    'Ivo',
    'Maria Eduarda Silva',
    'Maria Eduarda Souza',
  ]);
});

test('teams are even, keep their members, and take a latecomer where there is room', () => {
  const lesson = lessonOn(1, [ids[0], ids[1]], 3);
  const later = withAttendance(lesson, group, [ids[0]]);
  expect([lesson, later].map(({ aloud }) => aloud.teams.map(({ length }) => length))).toEqual([
    [2, 2, 1],
    [2, 2, 2],
  ]);
  expect(later.aloud.teams.flat()).toEqual([...lesson.aloud.teams.flat(), ids[1]]);
});

test('a turn holds the answer that was given, and none for a blind flip', async () => {
  const answerAfter = async (activity, play) => {
    const table = startMatch(assignedPlan(workOf(activity), 'Ana'));
    await play(table, table.record.setup);
    const { answer } = lastTurnIn(table.record, { pairs: PETS });
    return (
      answer && {
        ...answer,
        card: table.record.setup.pairs.findIndex((pair) => pair[0] === PETS[answer.card][0]),
      }
    );
  };
  const pair = (table, { cards, pairs }) =>
    pickAll(
      table,
      pairs[0].map((face) => cards.indexOf(face)),
    );
  expect(await answerAfter({ kind: 'open' }, pair)).toEqual({ card: 0, isRight: true });
  expect(await answerAfter({ kind: 'memory' }, pair)).toBeUndefined();
  const twice = async (table) => {
    for (const text of ['x', 'y']) await table.send({ type: 'write', text });
  };
  expect(await answerAfter({ kind: 'write', rows: 1, cols: 1 }, twice)).toEqual({
    card: 0,
    isRight: false,
    took: 'y',
  });
});

test('two games of a day are one column of the term, which an export keeps and an erased pupil leaves', async () => {
  const [home, other] = [household(STORES.IndexedDB()), household(STORES.SQLite())];
  await home.write(mergeClass, group);
  for (const [game, isRight] of [true, false].entries()) {
    const id = await home.write(openLesson, group.id, workOf(), [ids[1]], 1 + game);
    await home.write(changeAssignment, id, (held) =>
      withTurn(held, ids[0], { id: `${game}`, answer: { card: game, isRight } }),
    );
  }
  expect(await home.read(absentToday, group.id)).toEqual([ids[1]]);
  for (const _ of range(2)) await other.import(await home.export());
  const { rows, assignments, hard } = termOf(group, await other.read(assignmentsOf, group.id));
  expect(
    rows
      .slice(0, 3)
      .map(({ cells }) => cells.map((cell) => cellLabel(cell, assignments[0], '', 'pt'))),
  ).toEqual([['1 de 2, errou 1 par'], ['Faltou'], ['']]);
  expect(
    figuresOf(assignments[0], 'pt').map(([heading, of]) => `${heading} ${of(rows[0].cells[0])}`),
  ).toEqual(['Acertos 1/2', 'Vezes chamado 2']);
  expect(hard.map(({ pair }) => pair)).toEqual([PETS[1]]);
  await other.write(erasePupil, group.id, ids[0]);
  expect(
    JSON.stringify((await other.read(findAssignment, assignments[0].id)).pupils),
  ).not.toContain('answer');
});

test('a lesson is a column once it says something, and is told from homework with its deck', async () => {
  const home = household(STORES.SQLite());
  const columns = async () =>
    termOf(group, await home.read(assignmentsOf, group.id))
      .assignments.map((head) => columnLabel(head, 'pt'))
      .sort();
  const lesson = lessonOn(1);
  await home.write(mergeClass, group);
  await home.write(putAssignment, lesson);
  expect(await columns()).toEqual([]);
  await home.write(putAssignment, withAttendance(lesson, group, [ids[0]]));
  await home.write(putAssignment, { ...lesson, id: 'HOMEWORK', aloud: undefined });
  expect(await columns()).toEqual([
    'Bichos (Cartas abertas, 01/03/2027)',
    'Bichos (Em voz alta, 01/03/2027)',
  ]);
});

test("a match that goes on another day is that day's lesson, with nobody absent yet", async () => {
  const home = household(STORES.SQLite());
  const old = withAttendance(
    lessonFor(group, workOf(), '2020-03-02T12:00:00.000Z'),
    group,
    [ids[0]],
    1,
  );
  await home.write(mergeClass, group);
  await home.write(putAssignment, old);
  const { lesson } = await home.write(lessonToday, old.id, 1);
  expect([lesson.id === old.id, lesson.aloud.teams[0].length]).toEqual([false, ids.length]);
});
