import { must } from '../../core/result.ts';

export type Matrix = readonly (readonly string[])[];

export const OPERATIONS = ['copy', 'transpose', 'reverse-rows', 'reverse-columns'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** Clássico's main matrix. It has no symmetry, so the four operations give four boards. */
export const CLASSIC_MATRIX: Matrix = [
  ['3', '7', '1', '5'],
  ['8', '2', '6', '3'],
  ['4', '1', '8', '7'],
  ['6', '5', '4', '2'],
];

/** Makes the answer matrix from the main one. */
export function answerMatrix(main: Matrix, operation: Operation): Matrix {
  switch (operation) {
    case 'copy':
      return main.map((row) => [...row]);
    case 'transpose':
      return must(main[0]).map((_, col) => main.map((row) => must(row[col])));
    case 'reverse-rows':
      return main.toReversed();
    case 'reverse-columns':
      return main.map((row) => row.toReversed());
  }
}
