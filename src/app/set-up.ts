import { cleanText, excerpt } from '../core/clean-text.ts';
import type { Deck } from '../core/deck.ts';
import type { GameName } from '../core/game.ts';
import type { Size } from '../core/grid.ts';
import { parseSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { range } from '../core/lists.ts';
import type { BadName } from '../core/names.ts';
import { parseName } from '../core/names.ts';
import { seededRandom } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import { fail, ok } from '../core/result.ts';
import type { BoardPlan, InvalidPlan } from '../games/registry.ts';
import { gameOf } from '../games/registry.ts';
import { dealFor } from '../match/plan.ts';
import type { Player } from '../match/record.ts';
import { commonText } from '../text/common.ts';
import type { SetUpProblem } from '../text/set-up.ts';
import { setUpProblems } from '../text/set-up.ts';
import { word } from '../text/translated.ts';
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

export function readNames(typed: readonly string[]): Result<string[], BadName> {
  const names: string[] = [];
  for (const text of typed) {
    const name = parseName(text, names);
    if (!name.ok) return name;
    names.push(name.value);
  }
  return ok(names);
}

/** How many people may play each other. */
export const seatCounts = (game: GameName): number[] =>
  range(gameOf({ game }).mostSeats + 1).slice(2);

/** The people and any computer, in playing order from the one who starts. */
export function seatPlayers(lineup: Lineup, names: readonly string[], starter = 0): Player[] {
  const players = names.map((name): Player => ({ kind: 'person', name }));
  if (lineup.kind === 'computer') players.push({ kind: 'computer', level: lineup.level });
  return [...players.splice(starter % players.length), ...players];
}

/** Tic-tac-toe has no use for the deck. */
export function boardPlan({ game, kind }: Lineup, size: BoardChoice, deck: Deck): BoardPlan {
  const { rows, cols, line } = size;
  if (game === 'velha') return { game, rows, cols, line };
  return {
    game,
    rows,
    cols,
    deck,
    mode: kind === 'classic' || kind === 'practice' ? kind : 'standard',
  };
}

/** Why a board cannot be dealt, if it cannot. */
export function dealProblem(board: BoardPlan): InvalidPlan | null {
  const trial = dealFor(board, 1, seededRandom(''));
  return trial.ok ? null : trial.error;
}

export const problemLine = (problem: SetUpProblem, lang: Lang): string =>
  word(setUpProblems[lang], problem);

/** A blank line leaves the board its usual one. */
export function readBoard(typedSize: string, typedLine: string): Result<BoardChoice, SetUpProblem> {
  const size = parseSize(typedSize);
  const line = typedLine.trim();
  if (!size) return fail({ code: 'not-a-size', typed: excerpt(typedSize) });
  if (!/^\d*$/.test(line)) return fail({ code: 'not-a-number', typed: excerpt(line) });
  return ok(line ? { ...size, line: Number(line) } : size);
}
