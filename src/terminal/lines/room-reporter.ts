import type { Lang } from '../../core/language.ts';
import type { Frame } from '../../match/table.ts';
import { roomText } from '../../text/catalog/rooms.ts';
import { roomLine } from '../../text/room-lines.ts';
import type { Printer } from './printer.ts';

/** Says what changes in a room besides the moves: who came, who is away, the connection. */
export function roomReporter(printer: Printer, lang: Lang): (frame: Frame) => void {
  let said = '';
  return (frame) => {
    const line = roomLine(frame, lang);
    const how =
      frame.room?.claimable && frame.room.connected ? ` ${roomText[lang].howToClaim}` : '';
    if (line && line !== said) printer.roomStatus(frame, line + how);
    said = line;
  };
}
