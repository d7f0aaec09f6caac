import { nameKey } from '../core/names.ts';
import type { Ticket } from '../online/ticket.ts';
import type { Sqlite } from './sqlite.ts';

/** Longer than any server keeps a room that nobody uses. */
const KEPT_MS = 7 * 24 * 3_600_000;

const oldest = () => new Date(Date.now() - KEPT_MS).toISOString();

export function keepTicket(db: Sqlite, ticket: Ticket): void {
  db.transaction(() => {
    db.run('DELETE FROM tickets WHERE saved_at < ?', oldest());
    db.run(
      'REPLACE INTO tickets VALUES (?, ?, ?)',
      ticket.token,
      ticket.savedAt,
      JSON.stringify(ticket),
    );
  });
}

export function forgetTicket(db: Sqlite, token: string): void {
  db.run('DELETE FROM tickets WHERE token = ?', token);
}

/** The latest first. */
export const listTickets = (db: Sqlite): Ticket[] =>
  db
    .all<{ ticket: string }>(
      'SELECT ticket FROM tickets WHERE saved_at >= ? ORDER BY saved_at DESC',
      oldest(),
    )
    .map((row) => JSON.parse(row.ticket));

export function forgetTicketsOf(db: Sqlite, name: string): void {
  for (const { names, token } of listTickets(db)) {
    if (names.some((seated) => nameKey(seated) === nameKey(name))) forgetTicket(db, token);
  }
}
