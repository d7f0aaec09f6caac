import { dayOf } from '../../core/dates.ts';
import type { Deck } from '../../core/deck.ts';
import { must } from '../../core/result.ts';
import { playedBy } from '../../library/study.ts';
import type { StudyOptions } from '../../match/record.ts';
import { optionsFor, playedWith, progressIn } from '../../study/progress.ts';
import { namesFrom } from '../flags/match.ts';
import type { Context } from './context.ts';
import { hasStore, readOrFail } from './library.ts';
import { readSettings } from './settings.ts';

/** Without a name, whoever played last from the menus. */
export function playerFrom(typed: string | undefined, { home, display }: Context): string {
  const name = typed ?? readSettings(home).names[0];
  return must(namesFrom(name === undefined ? undefined : [name], display.lang)[0]);
}

/** Where a player stands with a deck today. What is not `given` is as it was last time. */
export async function standingOf(
  deck: Deck,
  name: string,
  given: Partial<StudyOptions>,
  context: Context,
) {
  const all = hasStore(context)
    ? await readOrFail(context, (shelves) => playedBy(shelves, name))
    : [];
  const [played, day] = [playedWith(deck, all), dayOf(Date.now())];
  return {
    played,
    progress: progressIn(deck, played, day, optionsFor(played, day, given)),
  };
}
