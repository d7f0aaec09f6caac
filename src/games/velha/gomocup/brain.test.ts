import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { Brain } from './brain.ts';

/** Each look at its clock takes `tick` ms. */
function newBrain(tick = 20) {
  const time = { now: 0 };
  const clock = () => (time.now += tick);
  const brain = new Brain({ version: '1', clock, random: seededRandom('a'), baseBytes: 1000 });
  const say = (script) => script.split(';').flatMap((line) => brain.hear(line) ?? []);
  return { say, time };
}

const replies = (script) => newBrain().say(script);
const MOVE = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \w/);
/** The brain wins on 4,0. */
const FOUR = 'BOARD;0,0,1;1,0,1;2,0,1;3,0,1';

test('X is the column and Y the row, on a board of that width and height', () => {
  const board = 'BOARD;19,0,2;19,1,2;19,3,2;19,4,2;0,0,1;DONE';
  expect(replies(`RECTSTART 20,5;${board};TURN 0,5`)).toEqual(['OK', '19,2', ERROR]);
});

test('it takes any case and spacing', () => {
  expect(replies(' start  15 ;turn 7 , 7;board; 1, 1, 2 ;done')).toEqual(['OK', MOVE, MOVE]);
});

test.each([
  'START 4',
  'START 21',
  'START',
  'START big',
  'START 15,15',
  'RECTSTART 15',
  'RECTSTART 2,15',
  'BEGIN',
  'TURN',
  'TURN 0,0',
  'TURN 4,0',
  'TURN -1,3',
  'TURN 1.5,3',
  'TURN 15,0',
  'TURN 1,2,3',
  'TAKEBACK 9,9',
  'TAKEBACK 0,15',
  'BOARD;1,1,3;DONE',
  'BOARD;1,1;2,2,1;DONE',
  'BOARD;1,1,1;1,1,2;DONE',
  'BOARD;15,1,1;DONE',
])('%s gets one ERROR and changes nothing', (bad) => {
  expect(replies(`START 15;${FOUR};DONE;${bad};TAKEBACK 4,0;TURN 14,14`)).toEqual([
    'OK',
    '4,0',
    ERROR,
    'OK',
    '4,0',
  ]);
});

test.each(['BEGIN', 'TURN 1,1', 'RESTART', 'TAKEBACK 1,1', 'BOARD;1,1,1;DONE'])(
  '%s needs a START',
  (early) => expect(replies(early)).toEqual(['ERROR there is no board yet: send START']),
);

test('RESTART clears the board and keeps its size', () => {
  expect(replies('START 6;TURN 0,0;RESTART;TURN 6,0;TURN 0,0')).toEqual([
    'OK',
    MOVE,
    'OK',
    ERROR,
    MOVE,
  ]);
});

test('a full board gets an error', () => {
  const stones = [...'112212211211221'].map((field, n) => `${n % 5},${Math.floor(n / 5)},${field}`);
  expect(replies(`RECTSTART 5,3;BOARD;${stones.join(';')};DONE`)).toEqual([
    'OK',
    'ERROR the board is full',
  ]);
});

test('under rule 1 six in a row neither wins nor needs a block', () => {
  const six = (field) => [0, 1, 2, 3, 5].map((x) => `${x},0,${field}`).join(';');
  const position = (field) => `BOARD;${six(field)};7,7,1;8,7,1;9,7,1;DONE`;
  for (const field of [1, 2]) {
    const script = `START 15;${position(field)};INFO rule 1;${position(field)}`;
    expect(replies(script)).toEqual(['OK', '4,0', expect.stringMatching(/^(6|10),7$/)]);
  }
});

test('INFO never gets a reply, and what it cannot honour is told at the next move', () => {
  expect(replies('INFO;INFO folder C:\\a b;INFO rule x;START 15;BEGIN')).toEqual(['OK', MOVE]);
  for (const [key, value] of [
    ['rule', 2],
    ['rule', 9],
    ['rule', 4],
    ['max_memory', 999],
  ]) {
    expect(replies(`INFO ${key} ${value};START 15;BEGIN;INFO ${key} 0;BEGIN`)).toEqual([
      'OK',
      expect.stringMatching(`^ERROR ${key} `),
      MOVE,
    ]);
  }
});

test.each([
  ['timeout_turn 200', 170, 200],
  ['timeout_turn 200;INFO time_left 2147483647', 170, 200],
  ['timeout_turn 0', 0, 10],
  ['timeout_turn 5000;INFO time_left 1500', 50, 150],
  ['timeout_turn 5000;INFO timeout_match 1500', 50, 150],
  ['time_left -20', 0, 10],
])('after INFO %s a move takes from %i to %i ms', (info, least, most) => {
  const { say, time } = newBrain(1);
  say(`INFO ${info};START 15`);
  const started = time.now;
  expect(say('TURN 7,7')).toEqual([MOVE]);
  expect(time.now - started).toBeGreaterThanOrEqual(least);
  expect(time.now - started).toBeLessThanOrEqual(most);
});
