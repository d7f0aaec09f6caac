import type { Seat } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import type { Frame } from '../match/table.ts';
import { commonText } from './catalog/common.ts';
import { roomText } from './catalog/rooms.ts';
import { playerName } from './labels.ts';

/** What is going on in the room besides the moves. Empty when nothing is. */
export function roomLine({ room, players, view }: Frame, lang: Lang): string {
  if (!room) return '';
  const t = roomText[lang];
  const names = (seats: Seat[]) =>
    commonText[lang].and(seats.map((seat) => playerName(players[seat], lang)));
  if (!room.connected) return t.reconnecting;
  if (room.empty > 0) {
    return `${t.seated(names([...players.keys()].slice(0, -room.empty)))} ${t.waiting(room.empty)}`;
  }
  if (room.away.length > 0 && !view.outcome) {
    return room.claimable
      ? t.claimable(names(room.away))
      : t.away(names(room.away), Math.round(room.awayMs / 1000));
  }
  const lines = room.away.length > 0 ? [t.gone(names(room.away))] : [];
  if (room.rematch.includes(room.seat)) lines.push(t.awaitingRematch);
  else if (room.rematch.length > 0) lines.push(t.wantsRematch(names(room.rematch)));
  return lines.join(' ');
}
