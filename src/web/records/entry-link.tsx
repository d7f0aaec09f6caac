import type { ComponentChildren } from 'preact';
import type { Entry } from '../../library/history.ts';
import { go, pathTo } from '../state/route.ts';

/** A link to what a line of a history leads to: its review, its board or its room. */
export function EntryLink({
  entry,
  look,
  children,
}: {
  entry: Entry;
  look: string;
  children: ComponentChildren;
}) {
  const { id, outcome, ticket } = entry;
  const path = pathTo(ticket ? 'room' : outcome ? 'review' : 'match', id);
  // One browser may hold several seats in a room, and the address names none.
  const toSeat = (event: MouseEvent) => {
    if (!ticket || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(path, { ticket });
  };
  return (
    <a class={look} href={path} onClick={toSeat}>
      {children}
    </a>
  );
}
