import type { GameName } from '../core/game.ts';
import { MAX_SEATS } from '../core/game.ts';
import { formatSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { parseName } from '../core/names.ts';
import { findBuiltIn } from '../decks/built-in/names.ts';
import type { BoardPlan } from '../games/registry.ts';
import type { Plan } from '../match/plan.ts';
import { MAX_SEED_LENGTH } from '../match/plan.ts';
import type { Player } from '../match/record.ts';
import { cliText } from '../text/cli.ts';
import { commonText } from '../text/common.ts';
import { setUpProblems } from '../text/set-up.ts';
import { word } from '../text/translated.ts';
import type { Context } from './context.ts';
import { deckNamed } from './deck-named.ts';
import { usageError } from './failure.ts';
import type { MatchFlags } from './match-flags.ts';

export function namesFrom(typed: readonly string[] | undefined, lang: Lang): string[] {
  const names: string[] = [];
  for (const text of typed ?? [commonText[lang].player(1)]) {
    const name = parseName(text, names);
    if (!name.ok) throw usageError(word(setUpProblems[lang], name.error));
    names.push(name.value);
  }
  return names;
}

function playersFrom(game: GameName, flags: MatchFlags, lang: Lang): Player[] {
  const t = cliText[lang];
  const people = namesFrom(flags.player, lang).map((name): Player => ({ kind: 'person', name }));
  const most = game === 'velha' ? 2 : MAX_SEATS;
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
