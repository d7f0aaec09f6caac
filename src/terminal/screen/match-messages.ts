import { duration } from '../../app/labels.ts';
import {
  bestLines,
  narrate,
  outcomeLine,
  refusalLine,
  roomLine,
  turnLine,
} from '../../app/narration.ts';
import type { Frame, MatchEvent } from '../../match/table.ts';
import { matchText } from '../../text/match.ts';
import { roomText } from '../../text/rooms.ts';
import type { Message } from './board-screen.ts';
import type { Stage } from './stage.ts';

export function statusOf({ view, unranked, playedMs, room }: Frame, { display }: Stage): string {
  const t = matchText[display.lang];
  return [
    ...(room ? [roomText[display.lang].room(room.code)] : []),
    ...(unranked ? [t.unrankedBadge] : []),
    ...(view.game === 'memory' && view.scores.length === 1
      ? [t.pairs(view.found.length, view.faces.length / 2)]
      : []),
    t.moves(view.moves, view.game === 'memory' ? view.limit : null),
    ...(view.outcome ? [t.time(duration(playedMs))] : []),
  ].join('  ');
}

export function eventMessage(event: MatchEvent, frame: Frame, { display, theme }: Stage): Message {
  const text = narrate(event, frame, display.lang);
  if (event.type === 'pair') return { text, paint: event.ok ? theme.good : theme.bad };
  if (event.type === 'hint') return { text, paint: theme.good };
  // The card itself shows its face.
  return event.type === 'flip' ? { text: '' } : { text, paint: theme.faint };
}

/** Whose turn it is, or how the match ended. */
export function stateMessage(frame: Frame, { display: { lang }, theme }: Stage): Message {
  if (frame.halted) return { text: refusalLine(frame.halted, frame.view, lang), paint: theme.bad };
  if (!frame.view.outcome)
    return {
      text: turnLine(frame, lang),
      paint: frame.room && frame.awaiting ? theme.accent : theme.bold,
    };
  return {
    text: [outcomeLine(frame, lang), ...bestLines(frame, lang)].join(' '),
    paint: theme.accent,
  };
}

export function roomMessages(frame: Frame, { display, theme }: Stage): Message[] {
  const text = frame.halted ? '' : roomLine(frame, display.lang);
  return text ? [{ text, paint: theme.accent }] : [];
}
