import { cleanText, excerpt } from '../core/clean-text.ts';
import type { Size } from '../core/grid.ts';
import { parseSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { parseName } from '../core/names.ts';
import type { Result } from '../core/result.ts';
import { fail, ok } from '../core/result.ts';
import type { Player } from '../match/record.ts';
import { commonText } from '../text/common.ts';
import type { SetUpProblem } from '../text/set-up.ts';
import type { Lineup } from './menus.ts';

export type BoardChoice = Size & { line?: number };

const sizes = (...pairs: [number, number][]): Size[] =>
  pairs.map(([rows, cols]) => ({ rows, cols }));

const VELHA_BOARDS = [
  { rows: 3, cols: 3, line: 3 },
  { rows: 5, cols: 5, line: 4 },
  { rows: 15, cols: 15, line: 5 },
];

/** The boards that set-up screens offer. The first is the default. */
export function boardChoices(lineup: Lineup): BoardChoice[] {
  if (lineup.game === 'velha') return VELHA_BOARDS;
  if (lineup.kind === 'practice') return sizes([2, 3], [2, 2], [2, 4], [3, 4], [4, 4]);
  return sizes([4, 4], [4, 5], [4, 6], [6, 6], [8, 8], [10, 10]);
}

/** A name is never required: a blank one stands for "Jogador 1" and so on. */
export const namesOrDefaults = (typed: readonly string[], count: number, lang: Lang): string[] =>
  Array.from(
    { length: count },
    (_, seat) => cleanText(typed[seat] ?? '') || commonText[lang].player(seat + 1),
  );

export function readPeople(names: readonly string[]): Result<Player[], SetUpProblem> {
  const people: Player[] = [];
  for (const [seat, typed] of names.entries()) {
    const name = parseName(typed, names.slice(0, seat));
    if (!name.ok) return name;
    people.push({ kind: 'person', name: name.value });
  }
  return ok(people);
}

/** A blank line leaves the board its usual one. */
export function readBoard(typedSize: string, typedLine: string): Result<BoardChoice, SetUpProblem> {
  const size = parseSize(typedSize);
  const line = typedLine.trim();
  if (!size) return fail({ code: 'not-a-size', typed: excerpt(typedSize) });
  if (!/^\d*$/.test(line)) return fail({ code: 'not-a-number', typed: excerpt(line) });
  return ok(line ? { ...size, line: Number(line) } : size);
}
