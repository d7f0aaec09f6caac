import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildVars, mgame, pone, ptwo } from '../examples/velha/globalvars.ts';
import { fillGame, isOver, markCell, verifyWinner } from '../examples/velha/multiplayer.ts';
import { computerMove, LEVELS } from '../examples/velha/singleplayer.ts';
import { KEY } from './support/pty.ts';
import { DRAW, environment, tempFolder, X_WINS } from './support/run.ts';
import { openProgram } from './support/terminal.ts';

const PROGRAM = 'build/velha.js';
const NUMPAD = '789456123';
const O_WINS = '142596';
const X_WINS_LAST = '789523461';
const MENU = '--> Singleplayer\n    Multiplayer\n    Ranking\n    Sair';
const BACK = 'Aperte Enter';

const rankingIn = (home) => join(home, 'ranking-velha.txt');
const boardOf = (text) =>
  [...text.matchAll(/^ (.) \| (.) \| (.)/gm)].map((row) => row.slice(1).join(''));
const tableOf = (text) =>
  [...text.matchAll(/^ +\d+ +(\d+) +(\d+) +(\d+) {2}(.+)$/gm)].map((row) => row.slice(1).join(' '));

async function open(home = tempFolder()) {
  const terminal = openProgram(process.execPath, [PROGRAM], { home });
  await terminal.see(MENU);
  return terminal;
}

/** Types, and gives the screen once it shows what is wanted. */
function press(terminal, keys, wanted) {
  terminal.type(keys);
  return terminal.see(wanted);
}

/** From the main menu and back to it, giving the last screen on the way. */
async function visit(terminal, keys) {
  const screen = await press(terminal, keys, BACK);
  await press(terminal, '\r', MENU);
  return screen;
}

const playMatch = (terminal, x, o, keys) => visit(terminal, `2\r${x}\r${o}\r${[...keys].join('')}`);
const readRanking = (terminal) => visit(terminal, '22\r');

describe('in a terminal', () => {
  test('two matches in a row start clean, and are ranked in the next run too', async () => {
    const home = tempFolder();
    const terminal = await open(home);
    expect(await readRanking(terminal)).toContain('Ainda não há resultados.');

    const first = await playMatch(terminal, 'Ana', 'Bia', X_WINS);
    expect(first).toContain('Ana venceu!');
    expect(boardOf(first)).toEqual(['XXX', 'OO ', '   ']);

    const start = await press(terminal, '2\rCaio\rANA\r', 'Vez de Caio (X)');
    expect(boardOf(start)).toEqual(['   ', '   ', '   ']);
    expect(await visit(terminal, O_WINS)).toContain('ANA venceu!');

    const table = ['2 0 0 Ana', '0 0 1 Bia', '0 0 1 Caio'];
    expect(tableOf(await readRanking(terminal))).toEqual(table);
    await press(terminal, '8', '--> Sair');
    terminal.type('\r');
    expect((await terminal.exited).exitCode).toBe(0);
    expect(tableOf(await readRanking(await open(home)))).toEqual(table);
  });

  test('a full board is a draw, unless the ninth move wins', async () => {
    const terminal = await open();
    expect(await playMatch(terminal, 'Ana', 'Bia', DRAW)).toContain('Deu velha!');
    const last = await playMatch(terminal, 'Bia', 'Ana', X_WINS_LAST);
    expect(boardOf(last)).toEqual(['XOX', 'XOO', 'XXO']);
    expect(last).toContain('Bia venceu!');
    expect(tableOf(await readRanking(terminal))).toEqual(['1 1 0 Bia', '0 1 1 Ana']);
  });

  test('a taken cell or a key that is no cell keeps the turn', async () => {
    const terminal = await open();
    await press(terminal, '2\rAna\rBia\r5', 'Vez de Bia');
    // Delete sends an escape sequence with a 3 in it.
    for (const key of ['0', 'a', '\r', KEY.up, '\x1b[3~']) {
      await press(terminal, '5', 'já está ocupada');
      const screen = await press(terminal, key, 'Use as teclas de 1 a 9');
      expect(screen).toContain('Vez de Bia');
      expect(boardOf(screen)).toEqual(['   ', ' X ', '   ']);
    }
  });

  test('names are edited by the letter, and are neither blank nor equal', async () => {
    const terminal = await open();
    await press(terminal, '2\r  \r', 'não pode ficar em branco');
    await press(terminal, `\x7fJoa\u0303\x7fãp🙂\x7f\b${KEY.left}\to`, /\(X\): João$/m);
    await press(terminal, '\r JOÃO \r', 'já é do adversário');
    const screen = await press(terminal, `${'é'.repeat(30)}\r`, 'Vez de');
    expect(screen).toContain(`João (X) contra ${'é'.repeat(20)} (O)`);
  });

  test('names stay text in the ranking', async () => {
    const terminal = await open();
    await playMatch(terminal, '007', '__proto__', X_WINS);
    await playMatch(terminal, '7', 'V;"%s', X_WINS);
    const table = ['1 0 0 007', '1 0 0 7', '0 0 1 __proto__', '0 0 1 V;"%s'];
    expect(tableOf(await readRanking(terminal))).toEqual(table);
  });

  test('the levels are a menu, and only the person is ranked', async () => {
    const terminal = await open();
    await press(terminal, '\r', '--> Fácil\n    Intermediário\n    Difícil');
    await press(terminal, KEY.escape, MENU);
    const screen = await visit(terminal, `\r22\rAna\r${NUMPAD}`);
    expect(screen).toContain('Computador Difícil venceu!');
    expect(tableOf(await readRanking(terminal))).toEqual(['0 0 1 Ana']);
  });

  test('damaged lines are reported and kept, and spoil no other result', async () => {
    const home = tempFolder();
    const damaged = '\ufeffV;Bia\r\n\0\0\0\nE;\x1b[2J\nV';
    writeFileSync(rankingIn(home), damaged);
    const terminal = await open(home);
    await playMatch(terminal, 'Ana', 'Bia', X_WINS);
    const screen = await readRanking(terminal);
    expect(tableOf(screen)).toEqual(['1 0 0 Ana', '1 0 1 Bia']);
    expect(screen).toContain('fora da conta: 3');
    expect(readFileSync(rankingIn(home), 'utf8')).toBe(`${damaged}\nV;Ana\nD;Bia\n`);
  });

  test('a ranking that cannot be written or read says so', async () => {
    const home = tempFolder();
    mkdirSync(rankingIn(home));
    const terminal = await open(home);
    expect(await playMatch(terminal, 'Ana', 'Bia', X_WINS)).toContain('não entrou no ranking');
    expect(await readRanking(terminal)).toContain('Não foi possível ler');
  });

  test.skipIf(process.platform === 'win32').each([
    ['Sair', '8\r', 0],
    ['Ctrl+C in a name', '2\rAn\x03', 130],
    ['Ctrl+C in a match', '2\rAna\rBia\r5\x03', 130],
    ['Ctrl+D', '\r\x04', 0],
  ])('%s gives the terminal back as it was', async (_, keys, status) => {
    const script = 'was=$(stty -g); "$0" "$1"; echo "status $?"; [ "$was" = "$(stty -g)" ]';
    const terminal = openProgram('sh', ['-c', script, process.execPath, PROGRAM]);
    await terminal.see(MENU);
    await press(terminal, keys, `status ${status}`);
    expect((await terminal.exited).exitCode).toBe(0);
  });
});

test.each([
  ['', false],
  ['2\nAn', false],
  ['2\nAna\nBia\n74', false],
  ['2\nAna\nBia\n74859', true],
])('input that ends after %j ends the program, and only a whole match counts', (input, saved) => {
  const home = join(tempFolder(), 'new');
  const options = { input, env: environment(home), encoding: 'utf8', timeout: 100_000 };
  expect(spawnSync(process.execPath, [PROGRAM], options)).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(rankingIn(home))).toBe(saved);
});

describe('the levels', () => {
  function replay(keys) {
    buildVars('Ana', 'Computador');
    for (const key of keys) fillGame(key.charCodeAt(0));
  }

  /** Every cell that a level may choose after these keys, whatever it draws. */
  function repliesTo(keys, level) {
    const free = 9 - keys.length;
    const replies = new Set();
    for (let draw = 0; draw < free; draw++) {
      replay(keys);
      const random = vi.mocked(Math.random).mockClear();
      random.mockReturnValue((draw + 0.5) / free);
      const { row, col } = computerMove(LEVELS.indexOf(level));
      expect(markCell(row, col)).toBe('');
      expect(mgame.flat().join('').replaceAll(' ', '')).toHaveLength(keys.length + 1);
      replies.add(NUMPAD[row * 3 + col]);
      if (random.mock.calls.length === 0) break;
    }
    return [...replies];
  }

  function controlChance() {
    const spy = vi.spyOn(Math, 'random');
    onTestFinished(() => spy.mockRestore());
  }

  /** How every possible game against a level ends. */
  function endings(level, keys = '', found = new Set()) {
    replay(keys);
    if (isOver()) return found.add(verifyWinner()?.mark ?? 'draw');
    const next =
      pone.moves === ptwo.moves
        ? [...NUMPAD].filter((key) => !keys.includes(key))
        : repliesTo(keys, level);
    for (const key of next) endings(level, keys + key, found);
    return found;
  }

  test('Difícil loses no game at all, and Intermediário can be beaten', () => {
    controlChance();
    expect(endings('Difícil')).toEqual(new Set(['O', 'draw']));
    expect(endings('Intermediário')).toEqual(new Set(['X', 'O', 'draw']));
  });

  test.each([
    ['blocks', '748', '9'],
    ['wins before it blocks', '74851', '6'],
  ])('every level but Fácil %s', (_, keys, reply) => {
    controlChance();
    expect(repliesTo(keys, 'Fácil')).toHaveLength(9 - keys.length);
    expect(repliesTo(keys, 'Intermediário')).toEqual([reply]);
    expect(repliesTo(keys, 'Difícil')).toEqual([reply]);
  });

  test('the rules that judge them know the eight lines, and no others', () => {
    const lines = [];
    for (let cells = 0; cells < 512; cells++) {
      const keys = [...NUMPAD].filter((_, cell) => cells & (1 << cell));
      if (keys.length !== 3) continue;
      replay('');
      for (const cell of keys.map((key) => NUMPAD.indexOf(key)))
        mgame[Math.floor(cell / 3)][cell % 3] = 'X';
      if (verifyWinner() === pone) lines.push(keys.sort().join(''));
    }
    expect(lines.sort()).toEqual(['123', '147', '159', '258', '357', '369', '456', '789']);
  });
});
