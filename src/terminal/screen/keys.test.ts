import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from './keys.ts';

const named = (name) => ({ type: 'key', name });
const char = (text) => ({ type: 'char', char: text });

const SAMPLES = [
  ['7', [char('7')]],
  ['🐶', [char('🐶')]],
  ['\x1b[A', [named('up')]],
  ['\x1bOB', [named('down')]],
  ['\x1b[1;5C', [named('right')]],
  ['\x1bOM', [named('enter')]],
  ['\x1bOw', [char('7')]],
  ['\x1b[G', [named('centre')]],
  ['\x1b[5~', [named('page-up')]],
  ['\x1b[15~', []],
  ['\x1b', [named('escape')]],
  ['\x1b[<0;12;5M', [{ type: 'click', x: 11, y: 4 }]],
  ['\x1b[<0;12;5m', []],
  ['\x1b[M 51', [{ type: 'click', x: 20, y: 16 }]],
  ['\x1b[M#51', []],
  ['\x1b[M \ufffd1', []],
  ['\x1b[Ma!!', [{ type: 'wheel', direction: 'down' }]],
  ['\x1b[200~1 2\x1b[201~', [{ type: 'paste', text: '1 2' }]],
];

test('keys are neither lost nor merged, wherever the input is cut', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SAMPLES)),
      fc.integer({ min: 1, max: 30 }),
      (samples, size) => {
        const points = [...samples.map(([text]) => text).join('')];
        const decoder = new KeyDecoder();
        const keys = [];
        for (let at = 0; at < points.length; at += size)
          keys.push(...decoder.feed(points.slice(at, at + size).join('')));
        expect([...keys, ...decoder.feed('', true)]).toEqual(
          samples.flatMap(([, expected]) => expected),
        );
      },
    ),
  );
});
