import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { commandWith, environment, run, tempFolder } from './support/run.ts';

test('it answers each command on a line of its own, and nothing after END', () => {
  const lines = [
    '\uFEFFABOUT',
    'START 20',
    'INFO timeout_turn 0',
    '',
    'BOARD',
    ...['3,17,1', '4,17,1', '5,17,1', '6,17,1', '2,17,2', '9,9,2', '9,11,2', '0,0,2'],
    'DONE',
    'TAKEBACK 7,17',
    'TURN 20,0',
    'YXSHOWFORBID',
    'x'.repeat(100_000),
    'RESTART',
    'END',
    'ABOUT',
  ];
  const { stdout, stderr, status } = run('engine', { input: lines.join('\r\n') });
  expect(stdout.split('\r\n')).toEqual([
    `name="Recreio", version="${run('--version').stdout.trim()}"`,
    'OK',
    '7,17',
    'OK',
    'ERROR 20,0 is off the board',
    'UNKNOWN command',
    'UNKNOWN command',
    'OK',
    '',
  ]);
  expect([stderr, status]).toEqual(['', 0]);
});

test('it replies while the pipe stays open, and exits at END', async () => {
  const child = spawn(...commandWith('engine'), { env: environment(tempFolder()) });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ask = async (line) => {
    child.stdin.write(`${line}\r\n`);
    return `${await once(child.stdout, 'data')}`;
  };
  expect(await ask('INFO timeout_turn 30\r\nSTART 15')).toBe('OK\r\n');
  expect(await ask('BEGIN')).toMatch(/^[678],[678]\r\n$/);
  child.stdin.write('END\r\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('it exits quietly when the manager goes away', () => {
  expect(run('engine', { input: 'START 15\nBOARD\n1,1,1' })).toMatchObject({
    stdout: 'OK\r\n',
    stderr: '',
    status: 0,
  });
});
