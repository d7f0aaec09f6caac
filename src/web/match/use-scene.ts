import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { narrate, stateLine } from '../../app/narration.ts';
import type { Scene } from '../../app/presenter.ts';
import { firstScene, Presenter } from '../../app/presenter.ts';
import type { ShownMedia } from '../../core/media.ts';
import { cardOf } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import type { View } from '../../games/registry.ts';
import type { MatchEvent, Table } from '../../match/table.ts';
import { hush, say } from '../media/speech.ts';
import { settings } from '../state/settings.ts';
import { announce, announcements } from '../ui/notices.tsx';
import type { Tune } from '../ui/sound.ts';
import { play, warmUpSound } from '../ui/sound.ts';

function tuneOf(event: MatchEvent): Tune {
  if (event.type === 'mark') return event.seat === 0 ? 'x' : 'o';
  if (event.type === 'pair' || event.type === 'answer') return event.ok ? 'pair' : 'miss';
  return event.type === 'hint' ? 'hint' : 'flip';
}

export const cardIn = (view: View, face: string): ShownMedia => cardOf(view.media, face);

function faceToSay(event: MatchEvent): string | null {
  if (event.type === 'answer') return event.ok ? null : event.right;
  return event.type === 'flip' ? event.face : event.type === 'ask' ? event.prompt : null;
}

const isMissShown = (view: View) => view.game === 'memory' && view.missed.length > 0;

/** Says and sounds what changed. */
function tell(
  before: Scene,
  { frame, view, message, celebrating }: Scene,
  events: MatchEvent[],
): void {
  // What was said of two cards must not stay in the page once they are face down again.
  if (isMissShown(before.view) && !isMissShown(view)) announcements.set([]);
  const { lang } = settings.get();
  const last = events.at(-1);
  const lines = events.map((event) => narrate(event, frame, lang));
  const state = stateLine(frame, lang);
  if (state !== stateLine(before.frame, lang) && last?.type !== 'flip') lines.push(state);
  if (message.kind === 'refusal' && message !== before.message) lines.push(message.text);
  announce(lines.map((line) => (/[.!]$/.test(line) ? line : `${line}.`)).join(' '));

  const face = events.map(faceToSay).findLast(Boolean);
  if (face) void say(cardIn(frame.view, face));
  if (frame.view.outcome && !before.frame.view.outcome) play(celebrating ? 'win' : 'end');
  else if (last) play(tuneOf(events.find(({ type }) => type === 'answer') ?? last));
}

/** The presenter's scene for a table, its way to send a command, and its way to take a miss down. */
export function useScene(table: Table): [Scene, Presenter['send'], () => void] {
  const [scene, setScene] = useState(() => firstScene(table.frame(), settings.get().lang));
  const presenter = useRef<Presenter>(null);

  useLayoutEffect(() => {
    let told = scene;
    const soundTimer = setTimeout(warmUpSound, 50);
    announce(stateLine(table.frame(), settings.get().lang));
    presenter.current = new Presenter(table, {
      lang: () => settings.get().lang,
      later(ms, act) {
        const timer = setTimeout(act, ms);
        return () => clearTimeout(timer);
      },
      show(next, events) {
        setScene(next);
        tell(told, next, events);
        told = next;
      },
    });
    return () => {
      presenter.current?.stop();
      clearTimeout(soundTimer);
      hush();
    };
  }, [table]);

  return [
    scene,
    (command) => must(presenter.current).send(command),
    () => presenter.current?.finishReading(),
  ];
}
