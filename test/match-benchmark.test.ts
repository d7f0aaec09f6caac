import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreOf } from '../bench/match/score.ts';
import { BINARY, environment, tempFolder } from './support/run.ts';

function match(rivalReply, openings, ...flags) {
  const folder = tempFolder();
  const file = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const rival = file(
    'rival.cjs',
    `require('readline').createInterface(process.stdin).on('line', (line) => {
      if (line.startsWith('START')) console.log('MESSAGE hello\\n\\nOK');
      if (line === 'DONE') ${rivalReply};
      if (line === 'END') process.exit();
    });`,
  );
  const log = file('log', '');
  const args = [`node ${BINARY} engine`, `node ${rival}`, '--openings', file('openings', openings)];
  const ran = spawnSync(process.execPath, ['bench/match.js', ...args, '--log', log, ...flags], {
    env: environment(folder),
    encoding: 'utf8',
  });
  const games = readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return { ...ran, games: games.map((game) => JSON.parse(game)) };
}

const X_HAS_FOUR = '-7,-7, 0,0, -6,-7, 2,0, -5,-7, 4,0, -4,-7, 6,0\r\n';

test('each opening is played with both colours, then mirrored', () => {
  const { stdout, games } = match("console.log('4,0')", X_HAS_FOUR, '--games', '4', '--time', '20');
  expect(games.map(({ winner }) => winner).slice(0, 3)).toEqual([0, 0, 0]);
  expect(games.map(({ moves }) => moves[0].cell)).toEqual([0, 0, 210, 210]);
  expect(games[1].players).toEqual(games[0].players.toReversed());
  expect(stdout).toContain('(first) scores 75.0% ± 49.0%');
});

test.each([
  ["console.log('7,7')", 'answered "7,7"'],
  ['process.exit()', 'exited'],
])('a program that does %s loses', (reply, fault) => {
  const openings = JSON.stringify({ openings: [{ coordinates: [[0, 0]] }] });
  const { stdout } = match(reply, openings, '--time', '20');
  expect(stdout).toContain(`(second) ${fault}`);
  expect(stdout).toContain('2 won, 0 drawn, 0 lost; 2 ended by a fault');
});

test.each(['0,0, 0,0', '0,8', '1,2,3', 'h8'])('the opening %s is refused', (opening) => {
  const { status, stderr } = match('', `0,0\n${opening}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Opening 2 of .* on 15x15\.\n$/)]);
});

test('pairs that all split evenly leave no error', () => {
  expect(scoreOf([1, 0, 0, 1, 0.5, 0.5])).toEqual({ share: 0.5, margin: 0 });
});
