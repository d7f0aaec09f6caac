import { puzzleIn, questionIn } from '../../app/activities.ts';
import { closingLines, hintReason, narrate, stepLine } from '../../app/narration.ts';
import { withMissDown } from '../../app/presenter.ts';
import { moverOf, slipLine, verdictLines } from '../../app/review.ts';
import { isCharted } from '../../app/review-walk.ts';
import { placeOf } from '../../core/grid.ts';
import { strengthOf } from '../../core/ladder.ts';
import { chunks } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { View } from '../../games/registry.ts';
import type { Frame, MatchEvent } from '../../match/table.ts';
import { markOf } from '../../text/common.ts';
import type { Display } from '../ui.ts';
import type { Printer } from './printer.ts';

/** A missed pair is face down again by the time a line is awaited. */
function boardOf(shown: View): (string | null)[][] {
  const view = withMissDown(shown);
  const cells =
    view.game === 'velha'
      ? view.marks.map((seat) => (seat === null ? null : markOf(seat)))
      : view.faces;
  return chunks(cells, view.cols);
}

function eventObject(
  event: MatchEvent,
  frame: Pick<Frame, 'view' | 'players'>,
  { lang }: Display,
): object {
  const { view } = frame;
  switch (event.type) {
    case 'mark':
    case 'miss':
      return { type: event.type, seat: event.seat, ...placeOf(event.cell, view) };
    case 'flip':
      return { type: 'flip', seat: event.seat, ...placeOf(event.cell, view), face: event.face };
    case 'pair':
      return { type: 'pair', seat: event.seat, ok: event.ok };
    case 'answer': {
      const { seat, ok, right, prompt, given } = event;
      return { type: 'answer', seat, ok, right, prompt, given };
    }
    case 'out':
      return { type: 'out', seat: event.seat };
    case 'hint': {
      const { hint } = event;
      return {
        type: 'hint',
        ...placeOf(hint.cell, view),
        why: hintReason(hint, view, lang),
        reason: hint.reason,
      };
    }
    default:
      return { type: 'info', message: narrate(event, frame, lang) };
  }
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
      const question = questionIn(view);
      if (question) {
        const { prompt, choices, cell } = question;
        return print({ type: 'ask', seat: view.turn, prompt, choices, ...placeOf(cell, view) });
      }
      const limit = view.game === 'memory' ? view.limit : null;
      print({
        type: 'turn',
        seat: view.turn,
        board: boardOf(view),
        backs: view.game === 'memory' ? view.sides && chunks(view.sides, view.cols) : undefined,
        found:
          view.game === 'memory' && view.open
            ? view.found.flatMap(({ cells }) => cells.map((cell) => placeOf(cell, view)))
            : undefined,
        moves: view.moves,
        limit,
        playedMs,
        winIn: puzzleIn(view)?.left,
      });
    },
    over(frame) {
      closingLines(frame, display.lang).forEach(info);
      const { nextStep } = frame;
      if (nextStep)
        print({
          type: 'info',
          message: stepLine(frame, display.lang),
          strength: strengthOf(nextStep.level),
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
