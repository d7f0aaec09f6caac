import { cleanText, excerpt } from '../core/clean-text.ts';
import type { Deck } from '../core/deck.ts';
import type { GameName, Rung } from '../core/game.ts';
import type { Size } from '../core/grid.ts';
import { formatSize, parseSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { range } from '../core/lists.ts';
import type { BadName } from '../core/names.ts';
import { parseName } from '../core/names.ts';
import { hasTwoSides } from '../core/pairs.ts';
import { seededRandom } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import { fail, must, ok } from '../core/result.ts';
import type { Activity } from '../decks/activity.ts';
import { hasSmallLetters, inCapitals } from '../decks/capitals.ts';
import {
  largestBoard,
  MAX_PAIRS,
  MIN_PAIRS,
  MIN_PRACTICE_PAIRS,
  pairsOn,
} from '../games/memory/sizes.ts';
import type { BoardPlan, InvalidPlan } from '../games/registry.ts';
import { gameOf } from '../games/registry.ts';
import { checkShape } from '../games/velha/board.ts';
import type { Plan } from '../match/plan.ts';
import { dealFor } from '../match/plan.ts';
import type { Player } from '../match/record.ts';
import { matchText } from '../text/match.ts';
import type { SetUpProblem } from '../text/set-up.ts';
import { setUpProblems, setUpText } from '../text/set-up.ts';
import { word } from '../text/translated.ts';
import type { Lineup, SetLineup } from './menus.ts';

export type BoardChoice = Size & { line?: number };

const sizes = (...pairs: [number, number][]): Size[] =>
  pairs.map(([rows, cols]) => ({ rows, cols }));

const VELHA_BOARDS = [
  { rows: 3, cols: 3, line: 3 },
  { rows: 5, cols: 5, line: 4 },
  { rows: 15, cols: 15, line: 5 },
];

/** For two or more, where Treino is no mode of its own. */
export const SMALL_BOARDS = sizes([2, 3], [2, 4], [3, 4]);

/** The boards that set-up screens offer for any deck. */
export function boardChoices(lineup: Lineup): BoardChoice[] {
  if (lineup.game === 'velha') return VELHA_BOARDS;
  if (lineup.kind === 'practice') return sizes([2, 3], [2, 2], [2, 4], [3, 4], [4, 4]);
  return sizes([4, 4], [4, 5], [4, 6], [6, 6], [8, 8], [10, 10]);
}

/** A name is never required: a blank one stands for "Jogador 1" and so on. */
export const namesOrDefaults = (
  typed: readonly string[],
  count: number,
  unnamed: (number: number) => string,
): string[] =>
  Array.from({ length: count }, (_, seat) => cleanText(typed[seat] ?? '') || unnamed(seat + 1));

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
export function seatPlayers(lineup: SetLineup, names: readonly string[], starter = 0): Player[] {
  const players = names.map((name): Player => ({ kind: 'person', name }));
  if (lineup.kind === 'computer') players.push({ kind: 'computer', level: lineup.level });
  return [...players.splice(starter % players.length), ...players];
}

export const offersLadder = ({ game, kind }: Lineup, board: Size): boolean =>
  kind === 'computer' && gameOf({ game }).hasLadder(board);

export const atStep = (lineup: Lineup, level: Rung | null): SetLineup =>
  level && lineup.kind === 'computer' ? { ...lineup, level } : lineup;

/** The line that could be made exact, on a board where a longer one fits. */
export function exactLineOn({ game }: Lineup, board: BoardChoice): number | null {
  const shape = checkShape({ ...board, exact: true });
  return game === 'velha' && shape.ok && shape.value.exact ? shape.value.line : null;
}

/** The largest board that a deck of the player's own fills, unless it has more pairs than any board. */
export function wholeDeckBoard(deck: Deck): Size | null {
  const { length } = deck.pairs;
  if (deck.builtIn || length < MIN_PRACTICE_PAIRS || length > MAX_PAIRS) return null;
  // Pairs that share a face cannot always be dealt together.
  const trial = trialDeal({ game: 'memory', mode: 'practice', deck, ...largestBoard(length) });
  if (trial.ok) return { rows: trial.value.setup.rows, cols: trial.value.setup.cols };
  return 'largest' in trial.error ? trial.error.largest : null;
}

export function isPracticeOnly(deck: Deck): boolean {
  const whole = wholeDeckBoard(deck);
  return whole !== null && pairsOn(whole) < MIN_PAIRS;
}

export const defaultBoard = (lineup: Lineup, deck: Deck): BoardChoice =>
  (lineup.game === 'memory' && wholeDeckBoard(deck)) || must(boardChoices(lineup)[0]);

/** The usual boards, then `more`, and the deck's own if it is none of those. */
export function boardsFor(lineup: Lineup, deck: Deck, more: Size[] = []): BoardChoice[] {
  const all = [...boardChoices(lineup), ...more, defaultBoard(lineup, deck)];
  return [...new Map(all.map((size) => [formatSize(size), size])).values()];
}

/** What makes cards easier for those who are learning. */
export interface Aids {
  backs?: boolean | undefined;
  capitals?: boolean | undefined;
  open?: boolean | undefined;
  peek?: boolean | undefined;
  /** Velha de perguntas. */
  questions?: boolean | undefined;
  exact?: boolean | undefined;
}

type CardAid = Exclude<keyof Aids, 'questions' | 'peek' | 'exact'>;

/** The aids that would change something in a deck. */
export const aidsFor = (deck: Deck): CardAid[] => [
  ...(hasTwoSides(deck.pairs) ? (['backs'] as const) : []),
  ...(hasSmallLetters(deck) ? (['capitals'] as const) : []),
];

/** Those of a match. With open cards the computer would never miss, and rooms do not deal them. */
export const aidsIn = (
  { kind, inRoom }: Pick<Lineup, 'kind'> & { inRoom?: boolean },
  deck: Deck,
): CardAid[] => [
  ...aidsFor(deck),
  ...(hasTwoSides(deck.pairs) && kind !== 'computer' && !inRoom ? (['open'] as const) : []),
];

/** Two backs take a match out of the ranking, which only Treino has no need to say. */
export function aidLabel(aid: CardAid, { kind }: Pick<Lineup, 'kind'>, lang: Lang): string {
  const label = setUpText[lang].aids[aid];
  return aid === 'backs' && kind !== 'practice'
    ? `${label} (${matchText[lang].unrankedBadge})`
    : label;
}

export const usualAids = ({ kind }: Pick<Lineup, 'kind'>): Aids => ({ backs: kind === 'practice' });

export const withAids = (
  deck: Deck,
  { backs, capitals, open }: Aids,
): { deck: Deck; backs?: boolean; open?: boolean } => ({
  deck: capitals ? inCapitals(deck) : deck,
  ...(backs && hasTwoSides(deck.pairs) && { backs }),
  ...(open && { open }),
});

/** Tic-tac-toe has a use for the deck only with questions. */
export function boardPlan(
  { game, kind }: Lineup,
  size: BoardChoice,
  deck: Deck,
  aids: Aids = {},
): BoardPlan {
  const { rows, cols, line } = size;
  if (game === 'velha')
    return {
      game,
      rows,
      cols,
      line,
      ...(aids.exact && { exact: true }),
      ...(aids.questions && { deck }),
    };
  const usual = pairsOn(size) < MIN_PAIRS ? 'practice' : 'standard';
  return {
    game,
    rows,
    cols,
    ...withAids(deck, aids),
    ...(aids.peek && { peek: true }),
    mode: kind === 'classic' || kind === 'practice' ? kind : usual,
  };
}

/** With questions, a pupil plays the computer at its easiest. */
export const activityLineup = ({ kind, hasLimit }: Activity): Lineup =>
  kind === 'quiz'
    ? { game: 'velha', kind: 'computer', level: 'easy' }
    : { game: 'memory', kind: hasLimit ? 'solo' : 'practice' };

export function activityBoard(activity: Activity, deck: Deck): BoardPlan {
  const lineup = activityLineup(activity);
  const { kind } = activity;
  return boardPlan(lineup, activity, deck, {
    ...usualAids(lineup),
    open: kind === 'open',
    questions: kind === 'quiz',
  });
}

export const activityPlan = (activity: Activity, deck: Deck, name: string): Plan => ({
  ...activityBoard(activity, deck),
  ...(activity.kind === 'memory' && { assigned: true }),
  players: seatPlayers(activityLineup(activity), [name]),
  seed: null,
});

export const trialDeal = (board: BoardPlan) => dealFor(board, 1, seededRandom(''));

/** Why a board cannot be dealt, if it cannot. */
export function dealProblem(board: BoardPlan): InvalidPlan | null {
  const trial = trialDeal(board);
  return trial.ok ? null : trial.error;
}

/** Whether it is dealt as asked, and not on a smaller board. */
export function isFilled(board: BoardPlan): boolean {
  const trial = trialDeal(board);
  return trial.ok && formatSize(trial.value.setup) === formatSize(board);
}

/** What a plan will really deal from its deck, or why it cannot. Empty where there is no deck to choose. */
export function dealLine(lineup: Lineup, board: BoardPlan, lang: Lang, namesSize = true): string {
  if (board.game !== 'memory' || board.mode === 'classic') return '';
  const t = setUpText[lang];
  const trial = trialDeal(board);
  if (!trial.ok) return problemLine(trial.error, lang);
  const { setup } = trial.value;
  const [size, pairs, held] = [formatSize(setup), pairsOn(setup), board.deck.pairs.length];
  const sized = pairs === held ? t.dealsAll(size, pairs) : t.dealsSome(size, pairs, held);
  const dealt = namesSize ? sized : t.pairsDealt(pairs, held);
  const isDemoted = pairs < MIN_PAIRS && lineup.kind !== 'practice';
  return isDemoted ? `${dealt} ${t.asPractice(MIN_PAIRS)}` : dealt;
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
