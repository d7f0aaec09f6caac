import { expect, test } from 'vitest';
import { listFile, PETS } from './support/classes.ts';
import { converse, run, tempFolder } from './support/run.ts';

const answerTo = (prompt) => PETS.find(([word]) => word === prompt)[1];

async function take(talk, cell, isRight) {
  talk.say(cell);
  const { prompt, choices } = await talk.next('ask');
  talk.say(1 + choices.findIndex((face) => (face === answerTo(prompt)) === isRight));
  const answer = await talk.next('answer');
  expect(answer).toMatchObject({ ok: isRight, right: answerTo(prompt) });
  return talk.next('mark', 'turn');
}

test('a square takes a right answer, and a wrong one passes the turn', async () => {
  const home = tempFolder();
  let talk = converse(`velha --deck ${listFile()} --player Ana --player Bia`, { home });
  expect(await take(talk, 7, true)).toMatchObject({ type: 'mark', seat: 0, row: 1, col: 1 });
  expect(await take(talk, 8, false)).toMatchObject({ type: 'turn', seat: 0 });
  talk.say(8);
  const asked = await talk.next('ask');
  for (const line of ['5', '0', '1 1', 'dica', 'desfazer']) {
    talk.say(line);
    expect([(await talk.next('error', 'answer')).type, await talk.next('ask')]).toEqual([
      'error',
      asked,
    ]);
  }
  talk.say('sair');
  await talk.exited;

  talk = converse('resume', { home });
  expect(await talk.next('ask', 'turn')).toEqual(asked);
  talk.say(1 + asked.choices.indexOf(answerTo(asked.prompt)));
  await talk.next('mark');
  await take(talk, 9, false);
  await take(talk, 9, true);
  expect(await talk.next('over')).toMatchObject({ winner: 0, moves: 5 });
  await talk.exited;

  expect(run('ranking --json', { home }).json).toEqual([]);
  expect(run('history --json', { home }).json).toMatchObject([
    { game: 'velha', table: '3x3-3/quiz', deck: 'Bichos', ranked: false },
  ]);
  const slips = run('replay --json', { home }).events.filter(({ type }) => type === 'slip');
  expect(slips).toMatchObject([{ move: 2, seat: 1, kind: 'wrong-answer' }, { move: 4 }]);
  expect(run('import -', { input: run('export', { home }).stdout }).stdout).toContain(
    '1 partida nova',
  );
});

test('a deck with one answer makes no question', () => {
  const { status, stderr } = run(
    `velha --deck ${listFile([
      ['gato', 'animal'],
      ['cão', 'animal'],
      ['pato', 'animal'],
    ])}`,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('respostas diferentes')]);
});
