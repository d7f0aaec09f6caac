import { cleanText, excerpt } from '../../core/clean-text.ts';
import { parseSize } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { parseName } from '../../core/names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Player } from '../../match/record.ts';
import type { BoardChoice } from '../../text/board-choices.ts';
import { commonText } from '../../text/catalog/common.ts';
import type { SetUpProblem } from '../../text/catalog/set-up.ts';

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
