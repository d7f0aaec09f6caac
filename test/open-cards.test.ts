import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { converse, run, tempFolder } from './support/run.ts';

function start(home = tempFolder()) {
  const file = join(home, 'bichos.txt');
  writeFileSync(file, 'gato;cat\ncão;dog\nrã;frog');
  return converse(['memoria', '--open', '--deck', file], { home });
}

function placeOf({ board }, face) {
  const row = board.findIndex((faces) => faces.includes(face));
  return { row: row + 1, col: board[row].indexOf(face) + 1 };
}

/** Picks the faces in order, and gives what is awaited next. */
async function choose(talk, turn, ...faces) {
  let next = turn;
  for (const face of faces) {
    const { row, col } = placeOf(turn, face);
    talk.say(`${row} ${col}`);
    next = await talk.next('turn', 'over');
  }
  return next;
}

test('every face shows, a miss hides none, and the match resumes, ends unranked and is reviewed', async () => {
  const home = tempFolder();
  const talk = start(home);
  const turn = await talk.next('turn');
  expect(turn.board.flat().sort()).toEqual(['cat', 'cão', 'dog', 'frog', 'gato', 'rã']);
  expect(await choose(talk, turn, 'gato', 'dog')).toMatchObject({
    board: turn.board,
    found: [],
    moves: 1,
  });
  const found = ['cat', 'gato'].map((face) => placeOf(turn, face));
  expect((await choose(talk, turn, 'cat', 'gato')).found).toEqual(found);
  talk.say('sair');
  await talk.exited;

  const again = converse('resume', { home });
  expect(await again.next('turn')).toMatchObject({ board: turn.board, found });
  const over = await choose(again, turn, 'cão', 'dog', 'frog', 'rã');
  expect(over).toMatchObject({ type: 'over', result: 'win', moves: 4 });
  expect(run('history', { home }).stdout).toMatch(/^(?!.*ranking).*Cartas abertas/s);
  const slips = run(['replay', over.id, '--json'], { home }).events.filter(
    ({ type }) => type === 'slip',
  );
  expect(slips).toMatchObject([{ move: 1, kind: 'wrong-mate', message: 'O par de gato é cat.' }]);

  const elsewhere = tempFolder();
  run('import -', { home: elsewhere, input: run('export', { home }).stdout });
  expect(run('history', { home: elsewhere }).stdout).toContain('Cartas abertas');
});

test('a hint shows the pair of the chosen card', async () => {
  const talk = start();
  const turn = await talk.next('turn');
  await choose(talk, turn, 'rã');
  talk.say('dica');
  expect(await talk.next('hint')).toMatchObject({ ...placeOf(turn, 'frog'), reason: 'open-mate' });
});

test.each(['--classic', '--level hard', '--backs', '--server http://127.0.0.1:1'])(
  '%s is refused with it',
  (flag) =>
    expect(run(`memoria --open ${flag}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`--open junto com ${flag.split(' ')[0]}`),
    }),
);
