import { ABOUT, type ActivityName, GAMES, type GameName } from '../../activities/list.ts';
import { activityOf, type BoardPlan } from '../../activities/registry.ts';
import type { Lineup } from '../../app/menus.ts';
import { boardPlan, dealLine, dealProblem, problemLine, usualSwitches } from '../../app/set-up.ts';
import { formatSize } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import { findBuiltIn } from '../../decks/built-in/names.ts';
import { pairsOn } from '../../games/memory/sizes.ts';
import { GOMOKU } from '../../games/velha/board.ts';
import { MAX_SEED_LENGTH, type Plan } from '../../match/plan.ts';
import type { Player } from '../../match/record.ts';
import { Referee } from '../../match/referee.ts';
import { cliText } from '../../text/cli.ts';
import { setUpText } from '../../text/set-up.ts';
import type { MatchFlags } from '../flags/match.ts';
import { addMatchFlags, flaggedUnder, namesFrom, serverFrom, skillFrom } from '../flags/match.ts';
import { orFail, usageError } from '../io/failure.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { runMatch } from '../wiring/host.ts';
import { deckNamed } from '../wiring/named-deck.ts';

function playersFrom(game: GameName, flags: MatchFlags, lang: Lang): Player[] {
  const t = cliText[lang];
  const people = namesFrom(flags.player, lang).map((name): Player => ({ kind: 'person', name }));
  const most = ABOUT[game].mostSeats;
  if (people.length > most) throw usageError(t.tooManyPlayers(most));
  if (flags.together && people.length < 2) throw usageError(t.togetherNeedsTwo);
  if (people.length > 1) {
    const single = (['level', 'strength', 'first', 'classic'] as const).find((flag) => flags[flag]);
    if (single) throw usageError(t.onePersonOnly(`--${single}`));
    return people;
  }
  const level = skillFrom(flags, lang) ?? (ABOUT[game].ways.includes('solo') ? null : 'medium');
  if (!level && flags.first) throw usageError(t.firstNeedsComputer);
  if (!level) return people;
  const computer: Player = { kind: 'computer', level };
  return flags.first === 'computer' ? [computer, ...people] : [...people, computer];
}

/** The flag, if any, that asks for something other than Clássico's one board. */
function againstClassic({ level, practice, size, deck }: MatchFlags): string | null {
  if (level) return '--level';
  if (practice) return '--practice';
  if (size && formatSize(size) !== '4x4') return '--size';
  return deck !== undefined && findBuiltIn(deck) !== 'numbers' ? '--deck' : null;
}

/** The activity that the flags choose, which must have a use for each of the others. */
function activityFrom(game: GameName, flags: MatchFlags, lang: Lang): ActivityName {
  const chosen = flaggedUnder(game).find((name) => must(ABOUT[name].flag) in flags);
  if (!chosen) return game;
  const { ways, options, inRooms, flag } = ABOUT[chosen];
  const useless = [
    flags.classic && !ways.includes('classic') && 'classic',
    flags.level && !ways.includes('computer') && 'level',
    flags.backs && !options.includes('backs') && 'backs',
    flags.server !== undefined && !inRooms && 'server',
  ].find(Boolean);
  if (useless) throw usageError(cliText[lang].conflict(`--${flag}`, `--${useless}`));
  return chosen;
}

async function boardFrom(game: GameName, flags: MatchFlags, context: Context): Promise<BoardPlan> {
  const { lang } = context.display;
  const conflict = flags.classic && againstClassic(flags);
  if (conflict) throw usageError(cliText[lang].conflict('--classic', conflict));
  const kind = (['classic', 'practice'] as const).find((flag) => flags[flag]) ?? 'people';
  const lineup: Lineup = {
    activity: activityFrom(game, flags, lang),
    kind,
    together: flags.together,
  };
  const { boards } = activityOf(lineup);
  const size = { ...(flags.size ?? must(boards.offered('people')[0])), line: flags.line };
  if (flags.strength && !boards.hasLadder?.(size))
    throw usageError(problemLine({ code: 'no-ladder' }, lang));

  const deck = await deckNamed(flags.deck, context, flags);
  const { backs = usualSwitches(lineup).backs, capitals, exact } = flags;
  const board = boardPlan(lineup, size, deck, { backs, capitals, exact, isLiteral: true });
  // The usual board may leave out some of a person's own deck.
  const whole = !flags.size && !deck.builtIn && process.stderr.isTTY && boards.largestFor?.(deck);
  if (whole && pairsOn(whole) > pairsOn(size))
    context.warn(
      `${dealLine(lineup, board, lang)} ${setUpText[lang].largerBoard(formatSize(whole))}`,
    );
  return board;
}

async function planFrom(game: GameName, flags: MatchFlags, context: Context): Promise<Plan> {
  const { lang } = context.display;
  const seed = flags.seed ?? null;
  if (seed && seed.length > MAX_SEED_LENGTH)
    throw usageError(cliText[lang].seedTooLong(MAX_SEED_LENGTH));
  const players = playersFrom(game, flags, lang);
  return { ...(await boardFrom(game, flags, context)), players, seed };
}

const play = (game: GameName, flags: MatchFlags, context: Context): Promise<void> =>
  runMatch(context, async (host) => {
    const match = Referee.start(await planFrom(game, flags, context), host);
    if (match.ok) return match.value;
    throw usageError(problemLine(match.error, context.display.lang));
  });

async function openRoom(game: GameName, flags: MatchFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const { roomServices } = await import('../wiring/rooms.ts');
  if (flags.server === undefined) throw usageError(cliText[lang].seatsNeedServer);
  const server = serverFrom(flags.server, lang);
  const local = (['level', 'strength', 'first', 'classic', 'seed', 'together'] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (local) throw usageError(cliText[lang].conflict('--server', `--${local}`));
  const [name = '', ...others] = namesFrom(flags.player, lang);
  if (others.length > 0) throw usageError(cliText[lang].oneNameInRooms);

  await runMatch(context, async () => {
    const board = await boardFrom(game, flags, context);
    // A board that cannot be dealt is the user's slip, and is told here with its cause.
    const problem = dealProblem(board);
    if (problem) throw usageError(problemLine(problem, lang));
    return orFail(
      await roomServices(context).open(server, { board, seats: flags.seats ?? 2, name }),
    );
  });
}

async function start(game: GameName, flags: MatchFlags, context: Context): Promise<void> {
  if (flags.server !== undefined || flags.seats) await openRoom(game, flags, context);
  else if (context.lineMode || Object.keys(flags).length > 0) await play(game, flags, context);
  else await (await import('./menus.ts')).menus(game, context);
}

export const declare: Declare = (program, lang, context) => {
  const { commands } = cliText[lang];
  for (const game of GAMES) {
    const [name = game, ...aliases] = ABOUT[game].command ?? [];
    addMatchFlags(program.command(name).aliases(aliases), game, lang)
      .description(ABOUT[game].names[lang].help ?? '')
      .action((flags: MatchFlags) => start(game, flags, context()));
  }
  addMatchFlags(program.command('gomoku'), 'velha', lang)
    .description(commands.gomoku)
    .action((flags: MatchFlags) => start('velha', { size: GOMOKU, ...flags }, context()));
};
