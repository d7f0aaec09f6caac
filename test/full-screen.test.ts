import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { KEY } from './support/pty.ts';
import {
  argsOf,
  BINARY,
  COMMAND,
  DRAW,
  EXECUTABLE,
  run,
  tempFolder,
  X_WINS,
} from './support/run.ts';
import { openProgram, openTerminal } from './support/terminal.ts';

const TWO = 'velha --player Ana --player Bia';

describe('menus', () => {
  test('8 and 2 move, Enter confirms and Esc goes back', async () => {
    const terminal = openTerminal('velha');
    await terminal.see(/--> Singleplayer\n +Multiplayer\n +Ranking\n +Sair\n/);
    terminal.type(`228${KEY.down}`);
    await terminal.see('--> Ranking');
    terminal.type(`8${KEY.up}\r`);
    await terminal.see(/--> Fácil\n +Intermediário\n +Difícil\n/);
    terminal.type(KEY.escape);
    await terminal.see('--> Singleplayer');
    terminal.type('8\r');
    expect((await terminal.exited).exitCode).toBe(0);
  });

  test('lead through a match, typed all at once, to the ranking; names are offered next time', async () => {
    const home = tempFolder();
    const terminal = openTerminal('', { home });
    await terminal.see('Jogo da Memória');
    terminal.type(`2\r2\rJoão\r李\r\r${X_WINS.join('')}`);
    await terminal.see('João venceu!');
    terminal.type('q2\r');
    await terminal.see(/1 +João +1 +1 +0 +0 +3/);

    const again = openTerminal('velha', { home });
    await again.see('Singleplayer');
    again.type('2\r');
    await again.see('João_');
  });

  test('the language that is chosen is kept', async () => {
    const home = tempFolder();
    const terminal = openTerminal('', { home });
    await terminal.see('English');
    terminal.type('88\r');
    await terminal.see('Tic-tac-toe');
    expect(run('ranking', { home }).stdout).toContain('still empty');
  });
});

describe('tic-tac-toe', () => {
  test('a taken cell says so; a draw says "Deu velha!"; the rematch swaps X', async () => {
    const terminal = openTerminal(TWO);
    await terminal.see(/7 +│ +8 +│ +9/);
    terminal.type('55');
    expect(await terminal.see('já está ocupada')).toContain('Jogadas: 1');
    terminal.type(DRAW.slice(1).join(''));
    await terminal.see('Deu velha!');
    terminal.type('r');
    expect(await terminal.see('Vez de Bia (X)')).toContain('Jogadas: 0');
  });

  test('keys typed faster than the computer moves all count', async () => {
    const keys = [...'123456789'];
    const { moves } = run('velha --json --level hard --seed s', { input: keys }).events.at(-1);
    const terminal = openTerminal('velha --level hard --seed s');
    await terminal.see('Vez de');
    terminal.type(keys.join(''));
    expect(await terminal.see('revanche')).toContain(`Jogadas: ${moves}`);
  });

  test('with no colour and in ASCII, the winning line still shows', async () => {
    const terminal = openTerminal(`${TWO} --ascii --lang en`, { env: { NO_COLOR: '1' } });
    await terminal.see('to play');
    terminal.type(X_WINS.join(''));
    expect(await terminal.see('Ana wins!')).toMatch(/(\* +XXX +\*.*){3}/);
    expect(terminal.raw).toMatch(/^\p{ASCII}*$/u);
    expect(terminal.raw).not.toMatch(/\[3\dm/);
  });

  test('the full screen and line mode leave the same result', async () => {
    const [screenHome, lineHome] = [tempFolder(), tempFolder()];
    const terminal = openTerminal(TWO, { home: screenHome });
    await terminal.see('Vez de');
    terminal.type(`kh\rj ${KEY.up}${KEY.right}\r59q`);
    await terminal.exited;
    run(TWO, { home: lineHome, input: X_WINS });
    expect(run('ranking --json', { home: screenHome }).json).toEqual(
      run('ranking --json', { home: lineHome }).json,
    );
  });
});

describe('memory', () => {
  test('a miss shows, then turns back by itself', async () => {
    const terminal = openTerminal('memoria --classic');
    const faces = (text) => text.match(/[│┃║] +\d +[│┃║]/g)?.length ?? 0;
    await terminal.see('Jogadas: 0/24');
    terminal.type('1 1\r1 2\r');
    expect(faces(await terminal.see('JOGADA NOK'))).toBe(2);
    expect(await terminal.until((text) => faces(text) === 0)).toContain('Jogadas: 1/24');
  });

  test('is won by typed places', async () => {
    const { board } = run('memoria --json --deck animals --seed s', {
      input: ['resign'],
    }).events.at(-1);
    const places = board
      .flatMap((row, r) => row.map((face, c) => `${face}${r + 1}${c + 1}`))
      .sort();
    const terminal = openTerminal('memoria --seed s');
    await terminal.see('Jogadas');
    terminal.type(places.map((place) => place.slice(-2)).join(''));
    const text = await terminal.see('Vitória!');
    expect(text).toContain('JOGADA OK');
    expect(text).toContain(board[0][0]);
  });

  test('takes clicks, whose digits play nothing', async () => {
    const terminal = openTerminal('memoria --deck numbers');
    await terminal.see('░');
    const y = terminal.lines().findLastIndex((line) => line.includes('░'));
    terminal.click(terminal.lines()[y].lastIndexOf('░'), y);
    await terminal.see('segunda carta');
    terminal.type('44');
    await terminal.see('mesma carta');
  });

  test('10x10 fits 80x24, follows a resize, scrolls, and says when too small', async () => {
    const terminal = openTerminal('memoria --size 10x10 --deck numbers');
    await terminal.see(/^ +10 +░/m);
    terminal.type('10 10\r');
    await terminal.see(/^ +10 .*\[ *\d+ *\]$/m);
    terminal.resize(40, 12);
    await terminal.see('↑');
    terminal.resize(24, 8);
    await terminal.see('pequena');
  });

  test('a letter, a place off the board and a huge paste cost nothing', async () => {
    const terminal = openTerminal('memoria --player Ana');
    await terminal.see('Jogadas');
    for (const [keys, message] of [
      ['z', 'A tecla "z"'],
      ['59', 'Fora do tabuleiro'],
      [`\x1b[200~${'12'.repeat(2 ** 19)}\x1b[201~`, 'longo demais'],
    ]) {
      terminal.type(keys);
      expect(await terminal.see(message)).toMatch(/Jogadas: 0\/24[\s\S]*Vire uma carta/);
    }
  });
});

describe('the terminal is given back', () => {
  const expectRestored = ({ emulator, raw }) => {
    expect(emulator.buffer.active.type).toBe('normal');
    expect(emulator.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true });
    expect(raw.lastIndexOf('[?25h')).toBeGreaterThan(raw.lastIndexOf('[?25l'));
  };

  test.each([
    ['quit', (terminal) => terminal.type('q'), { exitCode: 0 }],
    ['Ctrl+C', (terminal) => terminal.type('\x03'), { exitCode: 130 }],
    ['SIGTERM', (terminal) => terminal.child.kill('SIGTERM'), { signal: 15 }],
  ])('after %s', async (_, end, exit) => {
    const terminal = openTerminal(TWO);
    await terminal.see('Vez de');
    end(terminal);
    expect(await terminal.exited).toMatchObject(exit);
    expectRestored(terminal);
  });

  // Only Node takes the flag that plants the crash.
  test.skipIf(EXECUTABLE)('after a crash, which leaves one sentence', async () => {
    const bomb = 'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("boom") })';
    const terminal = openProgram(process.execPath, ['--import', bomb, BINARY]);
    await terminal.see('Jogo da Velha');
    terminal.child.kill('SIGUSR2');
    expect((await terminal.exited).exitCode).toBe(1);
    expectRestored(terminal);
    expect(terminal.text().replaceAll('\n', '')).toMatch(/^O Recreio encontrou um erro.*boom\)\.$/);
  });

  test('after Ctrl+Z, and taken again after fg', async () => {
    const terminal = openProgram('/bin/bash', ['--norc', '-i']);
    terminal.type(`"${COMMAND.join('" "')}" ${TWO}\r`);
    await terminal.see('Vez de Ana');
    terminal.type('\x1a');
    await terminal.see(/Stopped|Parado/);
    expectRestored(terminal);
    terminal.type('fg\r');
    await terminal.see('Vez de Ana');
    terminal.type('5');
    await terminal.see('Vez de Bia');
  });
});

test.each([TWO, '--plain'])('closing the terminal during `%s` ends it quietly', async (args) => {
  const home = tempFolder();
  const [errors, status] = [join(home, 'errors'), join(home, 'status')];
  // The shell outlives the hang-up, to tell how the program ended.
  const script = `trap '' HUP; "$@" 2>"${errors}"; echo $? >"${status}"`;
  const terminal = openProgram('/bin/sh', ['-c', script, '-', ...COMMAND, ...argsOf(args)], {
    home,
  });
  await terminal.see('Jogo da Velha');
  terminal.child.destroy();
  await expect
    .poll(() => existsSync(status) && readFileSync(status, 'utf8'), { timeout: 30_000 })
    .toMatch(/^(0|129)\n/);
  expect(readFileSync(errors, 'utf8')).toBe('');
});

test('the daily challenge goes on with Enter, and leaves its result in the scrollback', async () => {
  const terminal = openTerminal('daily --date 2026-12-25');
  await terminal.see('--> Memória');
  terminal.type('2\r');
  await terminal.see('Jogadas: 0/3');
  terminal.type('273767');
  await terminal.see('Enigma resolvido! 3 de 3 estrelas.');
  // The first Enter is taken for a habit, after a place that needed none.
  terminal.type('\r\r');
  await terminal.see('Vença em 3 jogadas: sem erros');
  terminal.type(KEY.escape);
  await terminal.exited;
  await terminal.see('Recreio, Desafio do dia 25/12/2026');
});

test("a large board's review fits 80x24 with its list, plays a win out, and plays on from a slip", async () => {
  const home = tempFolder();
  const input = 'h8 i8 g9 i7 i9 g7 h9 h7 j7 j8 a15 f7 j9 e7'.split(' ');
  run('gomoku --player Ana --player Bia --seed a --json', { home, input });
  const terminal = openTerminal('replay', { home });
  await terminal.see('Jogada 0 de 14');
  terminal.type(KEY.down.repeat(9));
  await terminal.see(/ 1 +·.*▸ +9\. 9,10\?.* 15 +·.*Ana marcou X na linha 9, coluna 10/s);
  await terminal.see('v vitória  r jogar daqui  ? ajuda  Esc voltar');
  terminal.type('?');
  await terminal.see(/Home e End.*O gráfico sobe/s);
  terminal.type(`qv${KEY.down}`);
  await terminal.see(/<O>.*Havia uma vitória certa de X/s);
  terminal.type('vr');
  await terminal.see('A partida começa pelo meio');
  terminal.type('q');
  await terminal.see('Jogada 9 de 14');
});
