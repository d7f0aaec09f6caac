import { describe, expect, test } from 'vitest';
import { KEY } from './support/pty.ts';
import { converse, playMemory, playVelha, run, tempFolder, X_WINS } from './support/run.ts';
import { openTerminal } from './support/terminal.ts';

const TWO = 'velha --player Ana --player Bia';

describe('hints', () => {
  test.each([
    ['7485', { row: 1, col: 3, why: 'Vence agora.' }],
    ['758', { row: 1, col: 3, why: 'Bloqueia a linha do adversário.' }],
    ['7853', { why: 'Arma duas ameaças de uma vez.' }],
    ['753', { why: 'Impede que o adversário arme duas ameaças de uma vez.' }],
  ])('after %s', (keys, hint) => {
    expect(
      playVelha(tempFolder(), 'A', 'B', [...keys, 'dica']).events.find(
        ({ type }) => type === 'hint',
      ),
    ).toMatchObject(hint);
  });

  test("in memory, point at the card's pair once it has been seen", () => {
    const { board } = run('memoria --json --seed s', { input: ['resign'] }).events.at(-1);
    const places = board.flatMap((row, r) =>
      row.map((face, c) => ({ face, line: `${r + 1} ${c + 1}` })),
    );
    const mate = places.findLast(({ face }) => face === board[0][0]);
    const other = places.find(({ face }) => face !== board[0][0]);
    const { stdout } = run('memoria --seed s --lang en', {
      input: ['1 1', other.line, mate.line, 'hint'],
    });
    expect(stdout).toContain("You saw this card's pair at row 1, column 1.");
  });

  test.each(['hint', 'undo'])(
    '%s takes the match out of the ranking, across a resume too',
    (word) => {
      const home = tempFolder();
      playVelha(home, 'A', 'B', ['7', '1', word]);
      run('resume', { home, input: ['resign'] });
      expect(run('history --json', { home }).json).toMatchObject([
        { finished: true, ranked: false },
      ]);
      expect(run('ranking --json', { home }).json).toEqual([]);
    },
  );

  test('the screen warns first, and only a second press takes the help', async () => {
    const terminal = openTerminal(TWO);
    await terminal.see('Vez de');
    terminal.type('5v');
    expect(await terminal.see('tira a partida do ranking')).toContain('Jogadas: 1');
    terminal.type('v');
    await terminal.see(/fora do ranking +Jogadas: 0/);
    terminal.type('d');
    await terminal.see('Dica: linha');
  });
});

describe('the review', () => {
  test('marks the move that lost a draw, with a better one', () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia');
    const { events } = run('replay --json', { home });
    expect(events.filter(({ type }) => type === 'slip')).toMatchObject([
      { move: 2, seat: 1, kind: 'lost-draw', better: [{ row: 2, col: 2 }], proven: true },
    ]);
    expect(events.at(-1)).toMatchObject({ type: 'over', winner: 0 });
  });

  test('names the move that lost, and does not tell the winner that they did', () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia', ['1 1', '2 2', '3 3', '3 1', '3 2', '1 3']);
    expect(
      run('replay --json', { home }).events.filter(({ type }) => type === 'slip'),
    ).toMatchObject([
      {
        move: 4,
        decisive: false,
        message: expect.stringMatching(/^Esta jogada deu ao adversário/),
      },
      { move: 5, decisive: true, message: expect.stringContaining('a partida foi perdida') },
    ]);
    expect(run('replay', { home }).stdout).toMatch(
      /1: +2: +3:\n1: +X +\. +!\n2: +\. +O +\.\n3: +O +\(X\) +X/,
    );
  });

  test.each([
    ['alone', '', '23 de 24'],
    ['where it keeps cards from a rival', '--player A --player B', 'A, 0 de 12; B, 0 de 12'],
  ])('counts a miss that shows nothing new, %s', (_, players, count) => {
    const home = tempFolder();
    const [[face, ...others]] = run('memoria --json --seed s', { input: ['resign'] }).events.at(
      -1,
    ).board;
    const miss = `1 1 1 ${others.findIndex((other) => other !== face) + 2}`;
    run(`memoria --seed s ${players}`, { home, input: [...Array(24).fill(miss), 'resign'] });
    expect(run('replay', { home }).stdout).toContain(`Erros que dava para evitar: ${count}.`);
  });

  test('steps back and forth after a match', async () => {
    const terminal = openTerminal(TWO);
    await terminal.see('Vez de');
    terminal.type(`${X_WINS.join('')}a\t`);
    expect(await terminal.see('Era melhor jogar na linha 2')).toMatch(/Jogada 2 de 5[\s\S]*!/);
    terminal.type(KEY.left);
    await terminal.see('Jogada 1 de 5');
    terminal.type(KEY.escape);
    await terminal.see('revanche');
  });

  test('sets a memory match beside perfect recall', async () => {
    const home = tempFolder();
    await playMemory(converse('memoria', { home }));
    expect(run('replay', { home }).stdout).toMatch(
      /não esquece nada é 12,4\.\nErros que dava para evitar: 0 de/,
    );
  });
});

test('memory against the computer has its own table', async () => {
  const home = tempFolder();
  const talk = converse('memoria --player Ana --level hard --first computer', { home });
  await playMemory(talk);
  expect(talk.events[0]).toMatchObject({ type: 'flip', seat: 0 });
  expect(run('ranking --json', { home }).json).toMatchObject([
    { table: '4x4/hard', name: 'Ana', played: 1 },
  ]);
});

describe('large boards', () => {
  test('15x15 fits 80x24, marks the last move, and answers keys while Difícil thinks', async () => {
    const terminal = openTerminal('velha --size 15x15 --level hard --player Ana');
    expect(await terminal.see('Vez de Ana')).toMatch(/^ +1 +·[\s\S]*^ +15 +·/m);
    terminal.type('\r');
    await terminal.see('(O)');
    terminal.type('1 1\rvv');
    await terminal.see('Jogada desfeita');
    expect(await terminal.see('Vez de Ana')).toContain('Jogadas: 2');
  });

  test('a seed repeats Difícil, and each board has its own table', () => {
    const home = tempFolder();
    const play = (seed) =>
      run(`velha --json --size 7x7 --level hard ${seed}`, {
        home,
        input: ['1 1', '7 7', 'resign'],
      }).events.filter(({ type }) => type === 'mark');
    expect(play('--seed a')).toEqual(play('--seed a'));
    play('');
    expect(run('ranking --json', { home }).json).toMatchObject([{ table: '7x7-4/hard' }]);
  });

  test('the menus offer the presets and any other size', () => {
    const { stdout } = run('--plain', {
      input: ['2', '2', 'A', 'B', '2', '4', '30x3', '4x6', '7', '3', '1', 'sair'],
    });
    expect(stdout).toMatch(
      /2\. 5x5, 4 em linha\n3\. 15x15, 5 em linha[\s\S]*de 3 a 20[\s\S]*de 3 a 6[\s\S]*Jogo da Velha, 4x6, 3 em linha/,
    );
  });
});
