import { activityOf } from '../../activities/registry.ts';
import { playerKey } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import { attemptsOf, type KeptAttempt } from '../../library/history.ts';
import type { Frame } from '../../match/live-match.ts';
import type { Plan } from '../../match/plan.ts';
import { namesOf, type Quest } from '../../match/record.ts';
import { welcome } from '../comfort/use-player.tsx';
import { startMatch } from '../match/start-match.ts';
import { comfortOf } from '../state/comfort.ts';
import { useLibrary } from '../state/library.ts';
import { go, pathTo, swap } from '../state/route.ts';

/** By match: what no store would take, so that stars last at least as long as the page. */
const unsaved = new Map<string, { player: string; attempt: KeptAttempt }>();

/** By match that ended on this page: whether the map has yet to show what came of it. */
export const isNews = new Map<string, boolean>();

export function noteAttempt({ id, attempt, players, unsaved: isUnsaved }: Frame): void {
  if (attempt?.result && !isNews.has(id)) isNews.set(id, true);
  if (attempt?.result && isUnsaved)
    unsaved.set(id, {
      player: playerKey(namesOf(players).join()),
      attempt: { ...attempt, match: id },
    });
}

/** Undefined until they have loaded. */
export function useAttempts(name: string, kind: Quest['kind']): KeptAttempt[] | undefined {
  const loaded = useLibrary(
    function* (shelves) {
      return { name, attempts: yield* attemptsOf(shelves, name, kind) };
    },
    { name, attempts: [] },
    name,
  );
  // While a new name loads, the last one's matches must not be opened.
  const stored = loaded && (loaded.name === name ? loaded.attempts : []);
  const loose = [...unsaved.values()]
    .filter(({ player, attempt }) => player === playerKey(name) && attempt.kind === kind)
    .map(({ attempt }) => attempt);
  return stored && [...stored.filter(({ match }) => !unsaved.has(match)), ...loose];
}

/** Goes on with an attempt that was left halfway, or else deals one. */
export function playQuest(
  deal: () => Plan,
  underWay: KeptAttempt | undefined,
  { replaces = false, isFromQuest = true } = {},
): void {
  if (underWay) {
    (replaces ? swap : go)(pathTo('match', underWay.match), { isFromQuest });
    return;
  }
  const plan = deal();
  const name = must(namesOf(plan.players)[0]);
  welcome(name);
  // A day's board is to be the same for everyone.
  const peek =
    plan.quest?.kind === 'trail' &&
    activityOf(plan).options.includes('peek') &&
    comfortOf(name).peeks;
  startMatch({ ...plan, ...(peek && { peek }) }, { replaces, isFromQuest });
}
