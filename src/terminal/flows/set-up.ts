import { boardName, playerName } from '../../app/labels.ts';
import type { Lineup } from '../../app/menus.ts';
import type { BoardChoice } from '../../app/set-up.ts';
import { boardChoices } from '../../app/set-up.ts';
import { excerpt } from '../../core/clean-text.ts';
import type { GameName } from '../../core/game.ts';
import { formatSize, parseSize } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { parseName } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import type { BoardPlan } from '../../games/registry.ts';
import type { Plan } from '../../match/plan.ts';
import type { Player } from '../../match/record.ts';
import type { Table } from '../../match/table.ts';
import { commonText } from '../../text/common.ts';
import type { SetUpProblem } from '../../text/set-up.ts';
import { setUpProblems, setUpText } from '../../text/set-up.ts';
import { word } from '../../text/translated.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

export function nameProblem(typed: string, taken: string[], lang: Lang): string | null {
  const name = parseName(typed, taken);
  return name.ok ? null : word(setUpProblems[lang], name.error);
}

/** Asks each player's name, offering last time's. Esc steps back one name. */
export async function askNames(
  count: number,
  title: string,
  ui: Ui,
  services: Services,
): Promise<string[] | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const last = services.lastNames();
  const names: string[] = [];
  while (names.length < count) {
    const seat = names.length;
    const offers = [...last.slice(seat), ...last, commonText[lang].player(seat + 1)];
    const answer = await ui.ask({
      title,
      prompt: count === 1 ? t.yourName : t.nameOf(seat + 1),
      offered: offers.find((name) => parseName(name, names).ok) ?? '',
      problem: (typed) => nameProblem(typed, names, lang),
    });
    if (answer !== null) names.push(answer);
    else if (names.pop() === undefined) return null;
  }
  services.rememberNames(
    [...names, ...last.filter((name) => parseName(name, names).ok)].slice(0, 4),
  );
  return names;
}

async function askBoard(board: BoardPlan, ui: Ui, services: Services): Promise<BoardChoice | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const say = (problem: SetUpProblem | null) => problem && word(setUpProblems[lang], problem);
  const typed = await ui.ask({
    title: t.board,
    prompt: t.askSize,
    offered: formatSize(board),
    problem(text) {
      const size = parseSize(text);
      if (!size) return say({ code: 'not-a-size', typed: excerpt(text) });
      return say(
        services.check(board.game === 'velha' ? { game: 'velha', ...size } : { ...board, ...size }),
      );
    },
  });
  if (typed === null) return null;
  const size = must(parseSize(typed));
  if (board.game === 'memory') return size;
  const line = await ui.ask({
    title: t.board,
    prompt: t.askLine,
    offered: `${services.defaultLine(size)}`,
    problem: (text) =>
      say(
        /^\d+$/.test(text)
          ? services.check({ game: 'velha', ...size, line: Number(text) })
          : { code: 'not-a-number', typed: excerpt(text) },
      ),
  });
  return line === null ? null : { ...size, line: Number(line) };
}

export async function chooseBoard(
  lineup: Lineup,
  board: BoardPlan,
  ui: Ui,
  services: Services,
): Promise<BoardChoice | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const choices = boardChoices(lineup);
  const labels = choices.map((choice) => boardName(choice, lang));
  const index = await ui.menu({
    title: t.board,
    items: [...labels, t.otherSize].map((label) => ({ label })),
    selected: Math.max(0, labels.indexOf(boardName(board, lang))),
  });
  return index === null ? null : (choices[index] ?? askBoard(board, ui, services));
}

/** How many people will play each other. */
export async function askCount(game: GameName, ui: Ui): Promise<number | null> {
  if (game === 'velha') return 2;
  const t = setUpText[ui.display.lang];
  const counts = [2, 3, 4];
  const items = counts.map((count) => ({ label: t.people(count) }));
  return (
    counts[
      (await ui.menu({
        title: commonText[ui.display.lang].games[game],
        intro: t.howMany,
        items,
      })) ?? -1
    ] ?? null
  );
}

async function askPlayers(lineup: Lineup, ui: Ui, services: Services): Promise<Player[] | null> {
  const count = lineup.kind === 'people' ? await askCount(lineup.game, ui) : 1;
  const names =
    count && (await askNames(count, commonText[ui.display.lang].games[lineup.game], ui, services));
  if (!names) return null;
  const people = names.map((name): Player => ({ kind: 'person', name }));
  return lineup.kind === 'computer'
    ? [...people, { kind: 'computer', level: lineup.level }]
    : people;
}

/** The set-up screen: the board, the cards and who starts. It returns only a plan that can be dealt. */
export async function chooseOptions(
  lineup: Lineup,
  seated: Player[],
  ui: Ui,
  services: Services,
): Promise<Plan | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const players = [...seated];
  const decks = lineup.game === 'memory' ? services.decks() : [];
  const mode = lineup.kind === 'classic' || lineup.kind === 'practice' ? lineup.kind : 'standard';
  let size = must(boardChoices(lineup)[0]);
  let deck = 0;
  let problem = '';
  const board = (): BoardPlan =>
    lineup.game === 'velha'
      ? { game: 'velha', ...size }
      : { game: 'memory', ...size, mode, deck: must(decks[deck]).deck };

  const changeBoard = async () => {
    size = (await chooseBoard(lineup, board(), ui, services)) ?? size;
  };
  const changeDeck = async () => {
    deck = (await ui.menu({ title: t.cards, items: decks, selected: deck })) ?? deck;
  };
  const changeStarter = async () => void players.push(must(players.shift()));

  for (let selected = 0; ; ) {
    const options = [
      { label: `${t.board}: ${boardName(size, lang)}`, change: changeBoard },
      ...(decks.length > 0
        ? [{ label: `${t.cards}: ${decks[deck]?.label}`, change: changeDeck }]
        : []),
      ...(players.length > 1
        ? [{ label: `${t.starts}: ${playerName(players[0], lang)}`, change: changeStarter }]
        : []),
    ];
    const title = commonText[lang].games[lineup.game];
    const items = [{ label: t.play }, ...options];
    const choice: number | null =
      mode === 'classic' ? 0 : await ui.menu({ title, intro: problem, items, selected });
    if (choice === null) return null;
    if (choice === 0) {
      const invalid = services.check(board());
      if (!invalid) return { ...board(), players, seed: null };
      problem = word(setUpProblems[lang], invalid);
    } else {
      problem = '';
      await options[choice - 1]?.change();
    }
    selected = choice;
  }
}

/** Asks who plays and on what board, and deals. Null when the player backs out. */
export async function setUpMatch(
  lineup: Lineup,
  ui: Ui,
  services: Services,
): Promise<Table | null> {
  const players = await askPlayers(lineup, ui, services);
  const plan = players && (await chooseOptions(lineup, players, ui, services));
  if (!plan) return null;
  const table = services.start(plan);
  if (table.ok) return table.value;
  // A tangled deck can pass one deal and come short in the next.
  await ui.page(setUpText[ui.display.lang].cards, () => [
    word(setUpProblems[ui.display.lang], table.error),
  ]);
  return null;
}
