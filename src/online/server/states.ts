import type { Seat } from '../../core/game.ts';
import type { Frame, MatchEvent } from '../../match/table.ts';
import type { RoomMatch } from './room-match.ts';
import { emptySeats } from './stored-room.ts';

/** Who is where, by seat. */
export interface Attendance {
  away: Seat[];
  overdue: Seat[];
  awayMs: number;
}

/** Field by field, so that nothing new leaks by default. Which cards match is for the players to remember. */
function publicEvent(event: MatchEvent): MatchEvent {
  if (event.type !== 'flip') return event;
  return { type: 'flip', seat: event.seat, cell: event.cell, face: event.face, mates: [] };
}

/**
 * A format 1 client refuses a later format, and passes over the fields that format 2 added. It knows
 * no unplayed match and no second back, but leaves a match with a seed out of its ranking.
 */
const asFormat1 = ({ record, unranked }: Frame) =>
  record && { ...record, format: 1, seed: isNewReason(unranked) ? unranked : record.seed };

const isNewReason = (unranked: Frame['unranked']) =>
  unranked === 'unplayed' || unranked === 'backs';

/** What one holder is told of a room. */
export function stateFor(
  holder: string,
  match: RoomMatch,
  attendance: Attendance,
  events: MatchEvent[],
) {
  const { room } = match;
  const frame = match.frame();
  const { view, players, playedMs, unranked, shrunk } = frame;
  const seat = room.holders.indexOf(holder);
  const modern = room.modern.includes(holder);
  return {
    type: 'state',
    ...match.moment,
    ...{ view, players, playedMs, shrunk, seat },
    events: events.map(publicEvent),
    unranked: isNewReason(unranked) && !modern ? null : unranked,
    record: modern ? frame.record : asFormat1(frame),
    empty: emptySeats(room),
    ...attendance,
    unseen: match.isUnderWay
      ? room.holders.flatMap((other, at) => (room.seen.includes(other) ? [] : at))
      : [],
    claimable: attendance.overdue.length > 0 && !view.out.includes(seat),
    playsOn: match.playsOn,
    isOpener: holder === room.opener,
    hosting: match.hosting(holder),
    key: room.key,
    rematch: room.rematch,
    needs: match.needs,
  };
}
