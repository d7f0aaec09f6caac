import { problemLine, readNames } from '../app/set-up.ts';
import type { GameName } from '../core/game.ts';
import { formatSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { findBuiltIn } from '../decks/built-in/names.ts';
import type { BoardPlan } from '../games/registry.ts';
import { gameOf } from '../games/registry.ts';
import type { Plan } from '../match/plan.ts';
import { MAX_SEED_LENGTH } from '../match/plan.ts';
import type { Player } from '../match/record.ts';
import { cliText } from '../text/cli.ts';
import { commonText } from '../text/common.ts';
import type { Context } from './context.ts';
import { deckNamed } from './deck-named.ts';
import { usageError } from './failure.ts';
import type { MatchFlags } from './match-flags.ts';

export function namesFrom(typed: readonly string[] | undefined, lang: Lang): string[] {
  const names = readNames(typed ?? [commonText[lang].player(1)]);
  if (names.ok) return names.value;
  throw usageError(problemLine(names.error, lang));
}

function playersFrom(game: GameName, flags: MatchFlags, lang: Lang): Player[] {
  const t = cliText[lang];
  const people = namesFrom(flags.player, lang).map((name): Player => ({ kind: 'person', name }));
  const most = gameOf({ game }).mostSeats;
  if (people.length > most) throw usageError(t.tooManyPlayers(most));
  if (people.length > 1) {
    const single = (['level', 'first', 'classic'] as const).find((flag) => flags[flag]);
    if (single) throw usageError(t.onePersonOnly(`--${single}`));
    return people;
  }
  const level = flags.level ?? (game === 'velha' ? 'medium' : null);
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

export async function boardFrom(
  game: GameName,
  flags: MatchFlags,
  context: Context,
): Promise<BoardPlan> {
  if (game === 'velha') return { game, ...(flags.size ?? { rows: 3, cols: 3 }), line: flags.line };
  const conflict = flags.classic && againstClassic(flags);
  if (conflict) throw usageError(cliText[context.display.lang].conflict('--classic', conflict));
  const mode = (['classic', 'practice'] as const).find((flag) => flags[flag]) ?? 'standard';
  return {
    game,
    ...(flags.size ?? { rows: 4, cols: 4 }),
    mode,
    deck: await deckNamed(flags.deck, context, flags),
  };
}

export async function planFrom(game: GameName, flags: MatchFlags, context: Context): Promise<Plan> {
  const { lang } = context.display;
  const seed = flags.seed ?? null;
  if (seed && seed.length > MAX_SEED_LENGTH)
    throw usageError(cliText[lang].seedTooLong(MAX_SEED_LENGTH));
  const players = playersFrom(game, flags, lang);
  return { ...(await boardFrom(game, flags, context)), players, seed };
}
