import type { Ticket } from '../library/seats.ts';
import { isForgotten, isSeated } from '../library/seats.ts';
import type { Sqlite } from './sqlite.ts';

const allTickets = (db: Sqlite): Ticket[] =>
  db
    .all<{ ticket: string }>('SELECT ticket FROM tickets ORDER BY saved_at DESC')
    .map((row) => JSON.parse(row.ticket));

/** The latest first. */
export const listTickets = (db: Sqlite): Ticket[] =>
  allTickets(db).filter((ticket) => !isForgotten(ticket, Date.now()));

export function forgetTicket(db: Sqlite, token: string): void {
  db.run('DELETE FROM tickets WHERE token = ?', token);
}

export function keepTicket(db: Sqlite, ticket: Ticket): void {
  db.transaction(() => {
    for (const { token } of allTickets(db).filter((old) => isForgotten(old, Date.now())))
      forgetTicket(db, token);
    db.run(
      'REPLACE INTO tickets VALUES (?, ?, ?)',
      ticket.token,
      ticket.savedAt,
      JSON.stringify(ticket),
    );
  });
}

export function forgetTicketsOf(db: Sqlite, name: string): void {
  for (const ticket of allTickets(db)) if (isSeated(ticket, name)) forgetTicket(db, ticket.token);
}
