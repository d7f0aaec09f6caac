import { existsSync, readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { range } from '../src/core/lists.ts';
import { solutionOf } from './support/matches.ts';
import { converse, DRAW, playVelha, run, tempFolder } from './support/run.ts';
import { openTerminal } from './support/terminal.ts';

const ranking = (home) => run('ranking --json', { home }).json;
const history = (home, flags = '') => run(`history --json ${flags}`, { home }).json;

describe('resume', () => {
  test.each(['SIGINT', 'SIGHUP', 'SIGKILL'])(
    'brings back everything after %s, with one card turned',
    async (signal) => {
      const home = tempFolder();
      const talk = converse('memoria --player Ana --player Bia', { home });
      let turn = await talk.next('turn');
      for (const line of ['1 1 1 2', '3 3']) {
        talk.say(line);
        turn = await talk.next('turn');
      }
      talk.child.kill(signal);
      await talk.exited;
      expect(turn.board[2][2]).not.toBeNull();
      expect(run('resume --json', { home, input: ['quit'] }).events).toEqual([turn]);
      expect(ranking(home)).toEqual([]);
    },
  );

  test('lets only one of two processes extend a match, and tells the other why', async () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia', ['5']);
    const [first, second] = [converse('resume', { home }), converse('resume', { home })];
    await Promise.all([first.next('turn'), second.next('turn')]);
    first.say('1');
    await first.next('mark');
    second.say('9');
    expect(await second.next('mark', 'error')).toMatchObject({
      code: 'not-allowed',
      message: expect.stringContaining('outra janela'),
    });
    expect(await second.exited).toBe(1);
    expect(run('resume --json', { home }).events[0].board).toEqual([
      [null, null, null],
      [null, 'X', null],
      ['O', null, null],
    ]);
  });

  test('a match left before any pick leaves nothing; resigning is a loss', () => {
    const home = tempFolder();
    run('velha --first computer', { home, input: ['quit'] });
    expect(history(home)).toEqual([]);
    expect(run('resume', { home })).toMatchObject({
      status: 1,
      stderr: 'Não há partida para continuar.\n',
    });
    const { id } = run('velha --json --player Ana', { home, input: ['desistir'] }).events.at(-1);
    expect(ranking(home)).toMatchObject([{ name: 'Ana', table: '3x3-3/medium', losses: 1 }]);
    expect(run(`resume ${id}`, { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('já terminou'),
    });
  });

  test('a rematch draws on the whole deck again', () => {
    const home = tempFolder();
    run('memoria --deck animals', { home, input: ['1 1'] });
    const again = ['desistir', '1'];
    const { events } = run('--json', {
      home,
      input: ['continuar', '1', ...again, ...again, 'desistir'],
    });
    const faces = events.flatMap(({ type, board }) => (type === 'over' ? board.flat() : []));
    expect(new Set(faces).size).toBeGreaterThan(8);
  });

  test('"Continuar" says whose match each one is', async () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia', ['5']);
    playVelha(home, 'Caio', 'Duda', ['5', '1']);
    const terminal = openTerminal('', { home });
    await terminal.see('Continuar');
    terminal.type('22\r');
    await terminal.see(/--> .*Caio x Duda.*\n.*Ana x Bia/);
    terminal.type('2\r');
    expect(await terminal.see('Vez de Bia')).toContain('Jogadas: 1');
  });
});

describe('history', () => {
  test('is newest first, and filters by player and game', () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia');
    run('memoria --player Caio', { home, input: ['1 1'] });
    expect(history(home)).toMatchObject([
      { game: 'memory', players: ['Caio'], finished: false, result: null, winner: null },
      { game: 'velha', players: ['Ana', 'Bia'], finished: true, result: 'win', winner: 0 },
    ]);
    expect(history(home, '--player BIA')).toHaveLength(1);
    expect(history(home, '--player Bia --game memory')).toEqual([]);
    expect(run('history', { home }).stdout).toMatch(/Velha 3x3 +Ana x Bia +Venceu: Ana/);
  });

  test('tells the deck, the mode, the score, a resignation, and who drew', () => {
    const home = tempFolder();
    const flags = 'memoria --player A --player B --player C --deck frutas --seed x';
    run(flags, { home, input: ['1 1'] });
    const places = solutionOf(run('export', { home }).json.matches[0].setup).map(
      (at) => `${(at >> 2) + 1} ${(at % 4) + 1}`,
    );
    const miss = places.slice(-3, -1);
    run(flags, { home, input: [...miss, ...places.slice(0, 8), ...miss, ...places.slice(8)] });
    run('velha --player Ana --level easy', { home, input: ['desistir'] });
    const { stdout } = run('history', { home });
    expect(stdout).toMatch(
      /Empate: B e C\n +Com amigos, Frutas, 0 x 4 x 4, 10 jogadas, .*, fora do ranking/,
    );
    expect(stdout).toMatch(/O computador venceu\n +Fácil, 0 jogadas, .*, Desistência de Ana/);
    expect(history(home)[1]).toMatchObject({
      deck: 'fruit',
      scores: [0, 4, 4],
      leaders: [1, 2],
      endedAt: expect.any(String),
    });
  });

  test('is paged as text and whole as JSON', () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia');
    const file = run('export', { home }).json;
    file.matches = Array.from({ length: 5019 }, (_, n) => ({ ...file.matches[0], id: `m${n}` }));
    run('import -', { home, input: JSON.stringify(file) });
    expect(new Set(history(home).map(({ id }) => id)).size).toBe(5020);
    expect(run('history', { home }).stdout).toContain(
      'Página 1 de 335. Para ver a próxima, acrescente --page 2.',
    );
    expect(run('history --page 335', { home }).stdout.match(/Ana x Bia/g)).toHaveLength(10);
  });

  test('the result says when a personal best was beaten', () => {
    const home = tempFolder();
    const play = (input) => run('velha --player Ana --player Bia', { home, input }).stdout;
    expect(play([...'7485139'])).not.toContain('recorde');
    expect(play([...'74859'])).toContain('Novo recorde pessoal de Ana!');
    expect(play([...'74859'])).not.toContain('recorde');
  });
});

describe('looking after players', () => {
  function family() {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia');
    playVelha(home, 'Anna', 'Bia', DRAW);
    return home;
  }
  const backupIn = ({ stdout }) => /está em (.*)\n/.exec(stdout)[1];

  test('a rename into an existing name merges the two', () => {
    const home = family();
    expect(existsSync(backupIn(run('player rename anna Ana --yes', { home })))).toBe(true);
    expect(ranking(home)).toMatchObject([
      { name: 'Ana', played: 2, points: 4 },
      { name: 'Bia', played: 2 },
    ]);
    expect(history(home, '--player Anna')).toEqual([]);
  });

  test('a rename made during a match stands', async () => {
    const home = tempFolder();
    const talk = converse('velha --player Anna --player Bia', { home });
    talk.say('5');
    await talk.next('mark');
    run('player rename Anna Ana --yes', { home });
    talk.say('resign');
    await talk.next('over');
    expect(ranking(home).map(({ name }) => name)).toEqual(['Ana', 'Bia']);
  });

  test('nothing changes without a yes', () => {
    const home = family();
    expect(run('reset', { home, input: ['n'] }).stdout).toBe('Nada foi alterado.\n');
    expect(run('player remove Ana', { home })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--yes'),
    });
    expect(run('player remove Zeca --yes', { home }).status).toBe(1);
    expect(ranking(home)).toHaveLength(3);
  });

  test("a deleted player is gone, the rival's results stay, and the backup undoes it", () => {
    const home = family();
    const before = ranking(home);
    const backup = backupIn(run('player remove Ana', { home, input: ['Sim'] }));
    expect(run('export', { home }).stdout).not.toContain('"Ana"');
    expect(ranking(home)).toEqual(before.filter(({ name }) => name !== 'Ana'));
    run(['import', backup], { home });
    expect(ranking(home)).toEqual(before);
  });

  test("a deleted player's unfinished match goes with them", () => {
    const home = tempFolder();
    playVelha(home, 'Ana', 'Bia', ['5']);
    run('player remove Ana --yes', { home });
    expect(history(home)).toEqual([]);
  });

  test('a reset empties everything, after a backup', () => {
    const home = family();
    const before = run('export', { home }).stdout;
    const backup = backupIn(run('reset --yes', { home }));
    expect([ranking(home), history(home)]).toEqual([[], []]);
    run(['import', backup], { home });
    expect(run('export', { home }).stdout).toBe(before);
  });

  test('`undo` takes back one change after another, and `erase` leaves no byte of what was deleted', () => {
    const home = family();
    const before = ranking(home);
    for (const change of ['player rename Anna Ana', 'player remove Bia', 'reset'])
      run(`${change} --yes`, { home });
    expect(range(4).map(() => run('undo', { home }).status)).toEqual([0, 0, 0, 1]);
    expect(ranking(home)).toEqual(before);

    run('player remove Anna --yes', { home });
    expect(run('erase', { home, input: ['s'] }).stderr).toContain('4 cópias na pasta');
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    expect(
      files.map(({ parentPath, name }) => readFileSync(`${parentPath}/${name}`, 'latin1')).join(),
    ).not.toMatch(/anna/i);
    expect([run('undo', { home }).status, ranking(home).length]).toEqual([1, 2]);
  });

  test('a player deleted while their match is open stays deleted', async () => {
    const home = family();
    const talk = converse('velha --player Ana --player Bia', { home });
    await talk.next('turn');
    run('player remove Ana --yes', { home });
    talk.say('5');
    expect([await talk.next('mark'), await talk.exited]).toEqual([null, 1]);
    expect(talk.stderr).toContain('foi apagado');
    expect(history(home, '--player Ana')).toEqual([]);
  });

  test('the numbered menus offer the names to merge with, and the undo', () => {
    const home = family();
    const { stdout } = run('--plain', {
      home,
      input: ['jogadores', 'Anna', '3', 'Ana', 'sim', 'desfazer'],
    });
    expect(stdout).toContain('Desfeito: juntar "Anna" a "Ana".');
    expect(ranking(home)).toHaveLength(3);
  });

  test('the numbered menus do the same', () => {
    const home = family();
    const { stdout } = run('--plain', { home, input: ['jogadores', 'Anna', '1', 'Ana', 'sim'] });
    expect(stdout).toContain('Juntar as partidas de "Anna" às de "Ana"?');
    expect(ranking(home)).toHaveLength(2);
  });
});

test.each([
  ['pt', ';', 'Nome', 'Jogador 1'],
  ['en', ',', 'Name', 'Player 1'],
])('CSV in %s suits its Excel, and names stay text', (lang, delimiter, name, seat) => {
  const home = tempFolder();
  playVelha(home, '=1+1', 'Zé "a;b,c"');
  playVelha(home, '007', '@x');
  const column = (command, title) => {
    const { stdout } = run(`${command} --csv --lang ${lang}`, { home });
    expect(stdout[0]).toBe('\ufeff');
    return Papa.parse(stdout, { delimiter, header: true, skipEmptyLines: true })
      .data.map((row) => row[title])
      .sort();
  };
  expect(column('ranking', name)).toEqual(["'007", "'=1+1", "'@x", 'Zé "a;b,c"']);
  expect(column('history', seat)).toEqual(["'007", "'=1+1"]);
  for (const list of ['ranking', 'history']) {
    run(`${list} --csv --output ${home}/out.csv`, { home });
    expect(readFileSync(`${home}/out.csv`, 'utf8')).toBe(run(`${list} --csv`, { home }).stdout);
  }
});
