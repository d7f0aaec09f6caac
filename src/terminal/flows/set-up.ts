import { must } from '../../core/result.ts';
import type { BoardPlan } from '../../match/plan.ts';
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

async function askPlayers(lineup: Lineup, ui: Ui, services: Services): Promise<Player[] | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const title = commonText[lang].games[lineup.game];
  let count = lineup.kind === 'people' ? 2 : 1;
  if (lineup.kind === 'people' && lineup.game === 'memory') {
    const extra = await ui.menu({
      title,
      intro: t.howMany,
      items: [2, 3, 4].map((n) => ({ label: t.people(n) })),
    });
    if (extra === null) return null;
    count += extra;
  }
  const people = (await askNames(count, title, ui, services))?.map(
    (name): Player => ({ kind: 'person', name }),
  );
  if (!people) return null;
  return lineup.kind === 'computer'
    ? [...people, { kind: 'computer', level: lineup.level }]
    : people;
}

/** Asks who plays and on what board, and deals. Null when the player backs out. */
export async function setUpMatch(
  lineup: Lineup,
  ui: Ui,
  services: Services,
): Promise<Table | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const players = await askPlayers(lineup, ui, services);
  if (!players) return null;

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
      const table = services.start({ ...board(), players, seed: null });
      if (table.ok) return table.value;
      problem = word(setUpProblems[lang], table.error);
    } else {
      problem = '';
      await options[choice - 1]?.change();
    }
    selected = choice;
  }
}
