import type { BoardChoice, Switches } from '../../activities/activity.ts';
import { ABOUT, type ActivityName, activitiesWhere, titleOf } from '../../activities/list.ts';
import { type DeckChoice, groupChoices, takesDeck } from '../../app/decks.ts';
import { boardName, levelName, playerName } from '../../app/labels.ts';
import type { Lineup } from '../../app/menus.ts';
import type { SwitchOption } from '../../app/set-up.ts';
import {
  boardPlan,
  boardSwitches,
  boardsFor,
  dealLine,
  dealProblem,
  deckSwitches,
  defaultBoard,
  offers,
  offersLadder,
  problemLine,
  readBoard,
  seatPlayers,
  usualSwitches,
} from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import type { Rung } from '../../core/game.ts';
import { formatSize, parseSize } from '../../core/grid.ts';
import { RUNGS } from '../../core/ladder.ts';
import { must } from '../../core/result.ts';
import { defaultLine } from '../../games/velha/board.ts';
import type { Plan } from '../../match/plan.ts';
import { commonText } from '../../text/common.ts';
import { deckText } from '../../text/deck-commands.ts';
import { setUpText } from '../../text/set-up.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

/** The menu of cards: the first decks and the saved ones, then each group, and then a file. Null when the player backs out. */
export async function chooseDeck(
  decks: readonly DeckChoice[],
  now: DeckChoice,
  ui: Ui,
  services: Services,
): Promise<DeckChoice | null> {
  const { lang } = ui.display;
  // A file that was opened stays on the list while it is the one chosen.
  const listed = [...new Set([...decks, now])].filter(({ group }) => !group);
  const groups = groupChoices(decks, lang);
  const items = [...listed, ...groups, { label: deckText[lang].openFile }];
  let selected = items.findIndex((item) =>
    now.group ? 'group' in item && item.group === now.group : item === now,
  );
  for (;;) {
    const index = await ui.menu({
      title: setUpText[lang].cards,
      items,
      selected: Math.max(0, selected),
    });
    if (index === null || index < listed.length) return listed[index ?? -1] ?? null;
    selected = index;
    const opened = groups[index - listed.length];
    if (!opened) {
      const deck = await (await import('./open-list.ts')).openList(ui, services);
      return deck && { label: deck.name, deck };
    }
    const members = decks.filter(({ group }) => group === opened.group);
    const member = await ui.menu({
      title: opened.label,
      items: members,
      selected: Math.max(0, members.indexOf(now)),
    });
    if (member !== null) return members[member] ?? null;
  }
}

async function askBoard(
  lineup: Lineup,
  now: BoardChoice,
  deck: Deck,
  ui: Ui,
): Promise<BoardChoice | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const problemOf = (size: string, line: string) => {
    const board = readBoard(size, line);
    const problem = board.ok ? dealProblem(boardPlan(lineup, board.value, deck)) : board.error;
    return problem && problemLine(problem, lang);
  };
  const typed = await ui.ask({
    title: t.board,
    prompt: t.askSize,
    offered: formatSize(now),
    problem: (text) => problemOf(text, ''),
  });
  if (typed === null) return null;
  const size = must(parseSize(typed));
  if (!offers(lineup, 'line')) return size;
  const line = await ui.ask({
    title: t.board,
    prompt: t.askLine,
    offered: `${defaultLine(size)}`,
    problem: (text) => problemOf(typed, text),
  });
  return line === null ? null : { ...size, line: Number(line) };
}

async function chooseBoard(
  lineup: Lineup,
  board: BoardChoice,
  deck: Deck,
  ui: Ui,
): Promise<BoardChoice | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const choices = boardsFor(lineup, deck);
  const labels = choices.map((choice) => boardName(choice, lang));
  const index = await ui.menu({
    title: t.board,
    items: [
      ...choices.map((choice) => ({
        label: boardName(choice, lang),

        note: dealLine(lineup, boardPlan(lineup, choice, deck), lang),
      })),
      { label: t.otherSize },
    ],
    selected: Math.max(0, labels.indexOf(boardName(board, lang))),
  });
  return index === null ? null : (choices[index] ?? askBoard(lineup, board, deck, ui));
}

/** A step of the ladder, or null for the level that the menu chose. */
async function chooseRung(named: string, now: Rung | null, ui: Ui): Promise<Rung | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const choices = [...RUNGS, null];
  const index = await ui.menu({
    title: t.opponent,
    intro: t.strengths,
    items: choices.map((rung) => ({ label: rung ? levelName(rung, lang) : named })),
    selected: choices.indexOf(now),
  });
  return index === null ? now : (choices[index] ?? null);
}

/** What the set-up screen has chosen so far. Until a board or a step is picked, the usual one holds. */
interface Chosen {
  activity: ActivityName;
  board: BoardChoice | null;
  cards: DeckChoice;
  switches: Switches;
  starter: number;
  rung: Rung | null;
}

interface OptionLine {
  label: string;
  change(): Partial<Chosen> | Promise<Partial<Chosen>>;
}

/** The other activities of a game that are a line of its set-up. One that brings its own decks is always there. */
const othersFor = ({ activity: game, kind, inRoom }: Lineup, deck: Deck): ActivityName[] =>
  activitiesWhere(
    (about) =>
      about.game === game && about.flag && about.ways.includes(kind) && (about.inRooms || !inRoom),
  ).filter((name) => ABOUT[game].deck === 'none' || takesDeck(name, deck));

function settled(
  asked: Lineup,
  names: string[],
  { activity, cards, switches, starter, rung, ...chosen }: Chosen,
) {
  const size = chosen.board ?? defaultBoard(asked, cards.deck);
  const lineup = { ...asked, activity, level: (offersLadder(asked, size) && rung) || asked.level };
  return {
    lineup,
    size,
    board: boardPlan(lineup, size, cards.deck, switches),
    players: seatPlayers(lineup, names, starter),
  };
}

function optionLines(
  asked: Lineup,
  names: string[],
  chosen: Chosen,
  decks: DeckChoice[],
  ui: Ui,
  services: Services,
): OptionLine[] {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const { lineup, size, players } = settled(asked, names, chosen);
  const { activity, cards, switches } = chosen;
  const yesOrNo = (label: string, isOn: unknown) =>
    `${label}: ${commonText[lang][isOn ? 'yes' : 'no']}`;
  const switchLine = ({ name, label }: SwitchOption): OptionLine => ({
    label: yesOrNo(label, switches[name]),
    change: () => ({ switches: { ...switches, [name]: !switches[name] } }),
  });
  const deckLine: OptionLine = {
    label: `${t.cards}: ${cards.label}`,
    async change() {
      const next = (await chooseDeck(decks, cards, ui, services)) ?? cards;
      // An activity's line may be gone, and it must not stay on unseen.
      return {
        cards: next,
        activity: othersFor(asked, next.deck).includes(activity) ? activity : asked.activity,
      };
    },
  };
  const hasOwnDeck = ABOUT[asked.activity].deck !== 'none';
  const lines: (OptionLine | false | undefined)[] = [
    {
      label: `${t.board}: ${boardName(size, lang)}`,
      change: async () => ({
        board: (await chooseBoard(asked, size, cards.deck, ui)) ?? chosen.board,
      }),
    },
    hasOwnDeck && deckLine,
    players.length > 1 && {
      label: `${t.starts}: ${playerName(players[0], lang)}`,
      change: () => ({ starter: chosen.starter + 1 }),
    },
    ...deckSwitches(asked, cards.deck, lang).map(switchLine),
    ...othersFor(asked, cards.deck).map((other) => ({
      label: yesOrNo(ABOUT[other].names[lang].toggle ?? '', other === activity),
      change: () => ({ activity: other === activity ? asked.activity : other }),
    })),
    !hasOwnDeck && ABOUT[activity].deck !== 'none' && deckLine,
    offersLadder(asked, size) && {
      label: `${t.opponent}: ${levelName(must(lineup.level), lang)}`,
      change: async () => ({
        rung: await chooseRung(levelName(must(asked.level), lang), chosen.rung, ui),
      }),
    },
    ...boardSwitches(asked, size, lang).map(switchLine),
  ];
  return lines.flatMap((line) => line || []);
}

/** The set-up screen: the board, the cards and who starts. It returns only a plan that can be dealt. */
export async function chooseOptions(
  asked: Lineup,
  names: string[],
  ui: Ui,
  services: Services,
): Promise<Plan | null> {
  const { lang } = ui.display;
  const { activity } = asked;
  const [withDeck] = activitiesWhere(({ game, deck }) => game === activity && deck !== 'none');
  const decks = await services.decks(withDeck ?? 'memory');
  let chosen: Chosen = {
    activity,
    board: null,
    cards: must(decks[0]),
    switches: usualSwitches(asked),
    starter: 0,
    rung: null,
  };
  let problem = '';

  for (let selected = 0; ; ) {
    const { lineup, board, players } = settled(asked, names, chosen);
    const lines = optionLines(asked, names, chosen, decks, ui, services);
    const items = [{ label: commonText[lang].play }, ...lines];
    const intro = problem || dealLine(lineup, board, lang);
    const choice: number | null =
      asked.kind === 'classic'
        ? 0
        : await ui.menu({ title: titleOf(activity, lang), intro, items, selected });
    if (choice === null) return null;
    const invalid = choice === 0 && dealProblem(board);
    if (choice === 0 && !invalid) return { ...board, players, seed: null };
    problem = invalid ? problemLine(invalid, lang) : '';
    chosen = { ...chosen, ...(await lines[choice - 1]?.change()) };
    selected = choice;
  }
}
