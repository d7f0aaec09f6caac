import { isForgotten, type Ticket } from '../../library/seats.ts';

/** A key for each seat, so that two tabs never overwrite each other's. */
const PREFIX = 'recreio-seat:';

/** Without storage a seat still outlives a reload, in its history entry. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const keepTicket = (ticket: Ticket): void =>
  quietly(() => localStorage.setItem(PREFIX + ticket.token, JSON.stringify(ticket)));

export const forgetTicket = (token: string): void =>
  quietly(() => localStorage.removeItem(PREFIX + token));

/** The latest first. */
export function listTickets(): Ticket[] {
  const keys =
    quietly(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const tickets = keys.flatMap((key) => quietly((): Ticket => JSON.parse(localStorage[key])) ?? []);
  for (const { token } of tickets.filter((old) => isForgotten(old, Date.now())))
    forgetTicket(token);
  return tickets
    .filter((ticket) => !isForgotten(ticket, Date.now()))
    .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
}
