import { useLayoutEffect, useState } from 'preact/hooks';
import {
  bestLines,
  narrate,
  openingLines,
  outcomeLine,
  refusalLine,
  turnLine,
} from '../../app/narration.ts';
import type { Cell } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { readingTime } from '../../games/memory/rules.ts';
import type { Frame, MatchEvent, Table } from '../../match/table.ts';
import { settings } from '../state/settings.ts';
import { announce } from '../ui/notices.tsx';
import { play, type Tune, warmUpSound } from '../ui/sound.ts';

/** A frame, and what the screen remembers of how it came about. */
export interface Scene {
  frame: Frame;
  message: { text: string; kind?: 'good' | 'bad' };
  suggested: Cell[];
  /** The card turned last, by anyone. */
  turned: Cell | null;
  missTurnedDown: boolean;
  /** A person won just now, not before a reload. */
  celebrating: boolean;
}

/** Whose turn it is, or how the match ended. */
export function stateLine(frame: Frame, lang: Lang): string {
  if (frame.halted) return refusalLine(frame.halted, frame.view, lang);
  if (!frame.view.outcome) return turnLine(frame, lang);
  return [outcomeLine(frame, lang), ...bestLines(frame, lang)].join(' ');
}

/** In a room, only the person on this side of the screen. */
const personWon = ({ view, players, room }: Frame): boolean =>
  room
    ? view.outcome?.winner === room.seat
    : players[view.outcome?.winner ?? -1]?.kind === 'person';

function tuneOf(event: MatchEvent): Tune {
  if (event.type === 'mark') return event.seat === 0 ? 'x' : 'o';
  if (event.type === 'pair') return event.ok ? 'pair' : 'miss';
  return event.type === 'hint' ? 'hint' : 'flip';
}

function messageOf(event: MatchEvent, frame: Frame, lang: Lang): Scene['message'] {
  const text = narrate(event, frame, lang);
  if (event.type === 'pair') return { text, kind: event.ok ? 'good' : 'bad' };
  // The board itself shows a mark or a card.
  return { text: event.type === 'flip' || event.type === 'mark' ? '' : text };
}

const opening = (frame: Frame): Scene => ({
  frame,
  message: { text: openingLines(frame, settings.get().lang).join(' ') },
  suggested: [],
  turned: null,
  missTurnedDown: true,
  celebrating: false,
});

function after(before: Scene, frame: Frame, events: MatchEvent[]): Scene {
  if (frame.id !== before.frame.id) return opening(frame);
  const endedNow = frame.view.outcome !== null && before.frame.view.outcome === null;
  const scene = { ...before, frame, celebrating: endedNow ? personWon(frame) : before.celebrating };
  const last = events.at(-1);
  if (!last) return endedNow ? { ...scene, message: { text: '' }, suggested: [] } : scene;
  return {
    ...scene,
    message: messageOf(last, frame, settings.get().lang),
    suggested: last.type === 'hint' ? [last.hint.cell] : [],
    turned: events.findLast((event) => event.type === 'flip')?.cell ?? before.turned,
    missTurnedDown: last.type !== 'pair',
  };
}

/** Says and sounds what changed. */
function tell(before: Frame, frame: Frame, events: MatchEvent[]): void {
  const { lang } = settings.get();
  const lines = events.map((event) => narrate(event, frame, lang));
  const state = stateLine(frame, lang);
  const changed = state !== stateLine(before, lang);
  if (changed && events.at(-1)?.type !== 'flip') lines.push(state);
  announce(lines.map((line) => line.replace(/(?<![.!])$/, '.')).join(' '));

  const last = events.at(-1);
  if (frame.view.outcome && !before.view.outcome) play(personWon(frame) ? 'win' : 'end');
  else if (last) play(tuneOf(last));
}

/** Follows a table. The second value shows and says why a command was refused. */
export function useTable(table: Table): [Scene, (text: string) => void] {
  const [scene, setScene] = useState(() => opening(table.frame()));

  useLayoutEffect(() => {
    let told = table.frame();
    let missTimer = 0;
    const soundTimer = setTimeout(warmUpSound, 50);
    announce(stateLine(told, settings.get().lang));
    const stop = table.watch((frame, events) => {
      setScene((before) => after(before, frame, events));
      tell(told, frame, events);
      told = frame;

      const { view } = frame;
      if (events.length === 0 || view.game !== 'memory') return;
      clearTimeout(missTimer);
      if (view.missed.length === 0) return;
      missTimer = window.setTimeout(
        () => setScene((before) => ({ ...before, missTurnedDown: true })),
        readingTime(view.missed.map((cell) => view.faces[cell])),
      );
    });
    return () => {
      stop();
      clearTimeout(missTimer);
      clearTimeout(soundTimer);
    };
  }, [table]);

  const complain = (text: string) => {
    announce(text);
    setScene((before) => ({ ...before, message: { text } }));
  };
  return [scene, complain];
}
