import type { GameName } from '../../core/game.ts';
import { must } from '../../core/result.ts';
import type { BoardPlan, Plan } from '../../match/plan.ts';
import type { Player } from '../../match/record.ts';
import type { Table } from '../../match/table.ts';
import { boardChoices } from '../../text/board-choices.ts';
import { commonText } from '../../text/catalog/common.ts';
import { setUpProblems, setUpText } from '../../text/catalog/set-up.ts';
import { word } from '../../text/catalog/translated.ts';
import { boardName, playerName } from '../../text/labels.ts';
import type { Lineup } from '../../text/menu-tree.ts';
import type { Ui } from '../ui.ts';
import { chooseBoard } from './choose-board.ts';
import { askNames } from './names.ts';
import type { Services } from './services.ts';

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
