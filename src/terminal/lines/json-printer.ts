import { activityOf, type View } from '../../activities/registry.ts';
import { closingLines, hintReason, narrate, stepLine } from '../../app/narration.ts';
import { withMissDown } from '../../app/presenter.ts';
import { slipLine, verdictLines } from '../../app/review.ts';
import { isCharted } from '../../app/review-walk.ts';
import { moverOf } from '../../core/game.ts';
import { placeOf } from '../../core/grid.ts';
import { chunks } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { Frame, MatchEvent } from '../../match/live-match.ts';
import { drawingOf } from '../drawings.ts';
import type { Display } from '../ui.ts';
import type { Printer } from './printer.ts';

/** A missed pair is face down again by the time a line is awaited. */
const boardOf = (view: View): (string | null)[][] =>
  chunks(activityOf(view).narrator.cells(withMissDown(view)), view.cols);

/** The documented fields, of those that an event has. */
const EVENT_FIELDS = ['face', 'ok', 'near', 'right', 'prompt', 'given'];

function eventObject(
  event: MatchEvent,
  frame: Pick<Frame, 'view' | 'players'>,
  { lang }: Display,
): object {
  if (event.type === 'hint') {
    const { hint } = event;
    return {
      type: 'hint',
      ...placeOf(hint.cell, frame.view),
      why: hintReason(hint, frame, lang),
      reason: hint.reason,
    };
  }
  if (!('seat' in event)) return { type: 'info', message: narrate(event, frame, lang) };
  return {
    type: event.type,
    seat: event.seat,
    ...('cell' in event && placeOf(event.cell, frame.view)),
    ...Object.fromEntries(Object.entries(event).filter(([field]) => EVENT_FIELDS.includes(field))),
  };
}

export function jsonPrinter(display: Display, write: (line: string) => void): Printer {
  const print = (object: object) => write(JSON.stringify(object));
  // An `ask` means that an answer is awaited, so it is printed with the turns.
  const printEvents = (events: readonly MatchEvent[], frame: Pick<Frame, 'view' | 'players'>) => {
    for (const event of events) if (event.type !== 'ask') print(eventObject(event, frame, display));
  };
  const info = (message: string) => print({ type: 'info', message });
  const over = (view: View, id: string) =>
    print({
      type: 'over',
      result: view.outcome?.result,
      winner: view.outcome?.winner,
      moves: view.moves,
      board: boardOf(view),
      id,
    });
  return {
    intro() {},
    events: (frame, events) => printEvents(events, frame),
    invitation: ({ code, link, seat }) => print({ type: 'room', code, link, seat }),
    roomStatus: ({ room }, message) =>
      print({
        type: 'info',
        message,
        empty: room?.empty,
        away: room?.away,
        claimable: room?.claimable,
        connected: room?.connected,
      }),
    turn({ view, playedMs }) {
      if (view.writing) return print({ type: 'ask', seat: view.turn, prompt: view.writing.prompt });
      if (view.asking) {
        const { prompt, choices, cell } = view.asking;
        return print({ type: 'ask', seat: view.turn, prompt, choices, ...placeOf(cell, view) });
      }

      print({
        type: 'turn',
        seat: view.turn,
        board: boardOf(view),
        moves: view.moves,
        limit: view.limit ?? null,
        playedMs,
        ...drawingOf(view).turnFields?.(view),
      });
    },
    over(frame) {
      closingLines(frame, display.lang).forEach(info);
      const { nextStep } = frame;
      if (nextStep)
        print({
          type: 'info',
          message: stepLine(frame, display.lang),
          level: nextStep.level,
          strength: nextStep.strength,
        });
      over(frame.view, frame.id);
    },
    reviewStep(review, move) {
      const { steps, record } = review;
      const step = must(steps[move]);
      const { view, events, slip } = step;
      printEvents(events, { view, players: record.players });
      if (!slip) return;
      const better = step.better.map((cell) => placeOf(cell, view));
      const proven = 'proven' in slip ? slip.proven : true;
      print({
        type: 'slip',
        move,
        seat: moverOf(step),
        kind: slip.kind,
        better,
        proven,
        decisive: 'decisive' in slip && slip.decisive,
        message: slipLine(step, review, display.lang),
      });
    },
    verdict(review) {
      const message = verdictLines(review, display.lang).join(' ');
      const { steps, final, perfectRecall } = review;
      const wins = steps.flatMap(({ win }, move) =>
        win
          ? { move, missed: win.wasMissed, sequence: win.cells.map((cell) => placeOf(cell, final)) }
          : [],
      );
      const chances = isCharted(review) ? steps.map(({ chance }) => chance) : undefined;
      print({
        type: 'info',
        message,
        perfectRecall,
        chances,
        wins: wins.length > 0 ? wins : undefined,
      });
      over(review.final, review.record.id);
    },
    info,
    error: (code, message) => print({ type: 'error', code, message }),
    menu: ({ title, intro, items }) =>
      print({ type: 'menu', title, intro, items: items.map(({ label }) => label) }),
    question: (message, offered) => print({ type: 'question', message, offered }),
  };
}
