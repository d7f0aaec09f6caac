import type { GameName } from '../../core/game.ts';
import { Referee } from '../../match/referee.ts';
import { setUpProblems } from '../../text/set-up.ts';
import { word } from '../../text/translated.ts';
import type { Context } from '../context.ts';
import { usageError } from '../failure.ts';
import { planFrom } from '../flags-to-plan.ts';
import type { MatchFlags } from '../match-flags.ts';
import { runMatch } from '../run-match.ts';

export async function play(game: GameName, flags: MatchFlags, context: Context): Promise<void> {
  const plan = await planFrom(game, flags, context);
  await runMatch(context, (host) => {
    const table = Referee.start(plan, host);
    if (table.ok) return table.value;
    throw usageError(word(setUpProblems[context.display.lang], table.error));
  });
}
