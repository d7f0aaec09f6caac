import type { SetUpOption, Way } from '../activities/about.ts';
import type { BoardChoice, Choices, Switches } from '../activities/activity.ts';
import { ABOUT, type ActivityName } from '../activities/list.ts';
import type { BoardPlan, InvalidPlan } from '../activities/registry.ts';
import { activityNamed, activityOf } from '../activities/registry.ts';
import { cleanText, excerpt } from '../core/clean-text.ts';
import type { Deck } from '../core/deck.ts';
import { formatSize, parseSize, type Size } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { range } from '../core/lists.ts';
import { type BadName, parseName } from '../core/names.ts';
import { hasTwoSides } from '../core/pairs.ts';
import { seededRandom } from '../core/random.ts';
import { fail, must, ok, type Result } from '../core/result.ts';
import { hasSmallLetters, inCapitals } from '../decks/capitals.ts';
import { checkShape } from '../games/velha/board.ts';
import { dealFor } from '../match/plan.ts';
import type { Player } from '../match/record.ts';
import { commonText } from '../text/common.ts';
import { type SetUpProblem, setUpProblems, setUpText } from '../text/set-up.ts';
import { word } from '../text/translated.ts';
import type { Lineup } from './menus.ts';
/** A name is never required: a blank one stands for "Jogador 1" and so on. */
export const namesOrDefaults = (
  typed: readonly string[],
  count: number,
  unnamed: (number: number) => string,
): string[] => range(count).map((seat) => cleanText(typed[seat] ?? '') || unnamed(seat + 1));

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
export const seatCounts = (activity: ActivityName): number[] =>
  range(Math.max(2, ABOUT[activity].mostSeats) + 1).slice(2);

/** The people and any computer, in playing order from the one who starts. */
export function seatPlayers(
  { level }: Pick<Lineup, 'level'>,
  names: readonly string[],
  starter = 0,
): Player[] {
  const players = names.map((name): Player => ({ kind: 'person', name }));
  if (level) players.push({ kind: 'computer', level });
  return [...players.splice(starter % players.length), ...players];
}

export const offers = ({ activity }: Pick<Lineup, 'activity'>, option: SetUpOption): boolean =>
  ABOUT[activity].options.includes(option);

export const offersLadder = (lineup: Lineup, board: Size): boolean =>
  lineup.kind === 'computer' && Boolean(activityOf(lineup).boards.hasLadder?.(board));

export function isPracticeOnly(activity: ActivityName, deck: Deck): boolean {
  const { boards } = activityNamed(activity);
  const whole = boards.forDeck?.(deck);
  return Boolean(whole && boards.isPracticeOnly?.(whole));
}

export function defaultBoard(lineup: Lineup, deck: Deck): BoardChoice {
  const { boards } = activityOf(lineup);
  return boards.forDeck?.(deck) ?? must(boards.offered(lineup.kind)[0]);
}

/** The usual boards, then `more`, and the deck's own if it is none of those. */
export function boardsFor(
  lineup: Lineup,
  deck: Deck,
  way: Way | 'class' = lineup.kind,
  more: Size[] = [],
): BoardChoice[] {
  const all = [...activityOf(lineup).boards.offered(way), ...more, defaultBoard(lineup, deck)];
  return [...new Map(all.map((size) => [formatSize(size), size])).values()];
}

export interface SwitchOption {
  name: keyof Switches;
  label: string;
}

/** Those that would change something in this deck. Two backs unrank a match, which only Treino need not say. */
export function deckSwitches(lineup: Lineup, deck: Deck, lang: Lang): SwitchOption[] {
  const { aids } = setUpText[lang];
  const cost = lineup.kind === 'practice' ? '' : ` (${commonText[lang].unrankedBadge})`;
  const all: (SwitchOption | false)[] = [
    hasTwoSides(deck.pairs) && { name: 'backs', label: aids.backs + cost },
    hasTwoSides(deck.pairs) && { name: 'reverse', label: aids.reverse },
    hasSmallLetters(deck) && { name: 'capitals', label: aids.capitals },
  ];
  return all.flatMap((each) =>
    each && offers(lineup, each.name) && lineup.kind !== 'classic' ? each : [],
  );
}

/** A line can be exact only on a board where a longer one fits. */
export function boardSwitches(lineup: Lineup, board: BoardChoice, lang: Lang): SwitchOption[] {
  const shape = checkShape({ ...board, exact: true });
  return offers(lineup, 'exact') && shape.ok && shape.value.exact
    ? [{ name: 'exact', label: setUpText[lang].exact(shape.value.line) }]
    : [];
}

export const usualSwitches = ({ kind }: Pick<Lineup, 'kind'>): Switches => ({
  backs: kind === 'practice',
});

/** A switch that the activity does not have is passed over. */
export function boardPlan(
  lineup: Lineup,
  board: BoardChoice,
  deck: Deck,
  chosen: Partial<Choices> = {},
): BoardPlan {
  const { game, boards } = activityOf(lineup);
  const isOn = (name: keyof Switches) => chosen[name] && offers(lineup, name);
  const options = boards.optionsFor({
    ...chosen,
    ...{ way: lineup.kind, level: lineup.level, board },
    ...{ backs: isOn('backs'), exact: isOn('exact'), peek: isOn('peek'), reverse: isOn('reverse') },
    together: lineup.together && offers(lineup, 'together'),
    deck: isOn('capitals') ? inCapitals(deck) : deck,
  });
  return { game, ...options } as BoardPlan;
}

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

/** What a plan will really deal from its deck, or why it cannot. Empty where there is nothing to tell. */
export function dealLine({ kind }: Lineup, board: BoardPlan, lang: Lang, namesSize = true): string {
  const { boards } = activityOf(board);
  if (!boards.dealLine) return '';
  const trial = trialDeal(board);
  return trial.ok
    ? boards.dealLine(board, trial.value.setup, kind, lang, namesSize)
    : problemLine(trial.error, lang);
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
