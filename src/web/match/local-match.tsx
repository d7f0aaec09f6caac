import { useLayoutEffect } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import { ok } from '../../core/result.ts';
import type { InvalidPlan } from '../../games/registry.ts';
import { gameOf } from '../../games/registry.ts';
import type { Plan } from '../../match/plan.ts';
import { Referee } from '../../match/referee.ts';
import { host } from '../host/host.ts';
import { go, keepHere, keptHere, pathTo } from '../state/route.ts';
import { settings } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { findRecord } from '../storage/matches.ts';
import { Missing } from '../ui/page.tsx';
import { MatchScreen } from './match-screen.tsx';

/** The match that was opened last. Back and Forward return to it if it was never stored. */
let latest: Referee | undefined;
let justDealt = false;

/** Deals and opens the match. The plan stays in the history entry, for a reload or a rematch. */
export function startMatch(plan: Plan): InvalidPlan | null {
  const started = Referee.start(plan, host);
  if (!started.ok) return started.error;
  latest = started.value;
  justDealt = true;
  go(pathTo('match', latest.record.id), plan);
  return null;
}

async function open(id: string): Promise<Result<Referee, string>> {
  const fresh = justDealt;
  justDealt = false;
  if (latest && fresh) return ok(latest);

  const kept = keptHere<Plan>();
  const unsaved = latest?.record.id === id && !latest.frame().stored ? latest.record : undefined;
  const found = (await findRecord(id)) ?? unsaved;
  // A match is stored from its first pick, so a reload before that deals again.
  const dealt = !found && kept ? Referee.start(kept, host) : null;
  if (dealt?.ok) return dealt;

  const { openRecord } = await import('../storage/open-record.ts');
  const record = openRecord(id, found, settings.get().lang);
  if (!record.ok) return record;
  const plan = kept && { ...kept, players: record.value.players };
  return ok(Referee.resume(record.value, host, plan));
}

/** A match that this browser referees. */
export function LocalMatch({ id }: { id: string }) {
  const opened = useLoaded(() => open(id));
  const table = opened?.ok ? opened.value : undefined;

  useLayoutEffect(() => {
    if (!table) return undefined;
    latest = table;
    // Fetched now, so that a network that drops later does not stop the computer.
    gameOf(table.record)
      .mind()
      .catch(() => {});
    let shown = id;
    // A rematch has a new id, and the address follows it.
    const follow = () => {
      const { id: now, players } = table.frame();
      if (now === shown) return;
      const plan = keptHere<Plan>();
      shown = now;
      keepHere(plan && { ...plan, players }, pathTo('match', now));
    };
    follow();
    const stop = table.watch(follow);
    return () => {
      stop();
      void table.leave();
    };
  }, [table, id]);

  if (!opened) return null;
  return opened.ok ? <MatchScreen table={opened.value} /> : <Missing text={opened.error} />;
}
