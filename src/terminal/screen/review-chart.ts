import { outlookLine } from '../../app/review-lines.ts';
import type { Spot } from '../../app/review-walk.ts';
import { listedMoves } from '../../app/review-walk.ts';
import { chunks, clamp, range } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { Review } from '../../match/review.ts';
import { padEnd, padStart, spaces, wrap } from '../layout.ts';
import type { Stage } from './stage.ts';

export const CHART_WIDTH = 24;
const BARS = CHART_WIDTH - 2;

/** X's lead rises from the middle and O's hangs from it, two lines each. A long match scrolls. */
function graph({ steps }: Review, at: number, { theme, display }: Stage): string[] {
  const first = clamp(at - BARS / 2, 0, Math.max(0, steps.length - BARS));
  const leads = steps
    .slice(first, first + BARS)
    .map(({ chance = 0.5 }) => Math.trunc(8 * (chance - 0.5)));
  const line = (seat: number, from: number) => {
    const halves = display.ascii ? ` ${seat ? "'" : '.'}#` : ` ${seat ? '▀' : '▄'}█`;
    const bars = leads.map((lead) => halves[clamp((seat ? -lead : lead) - from, 0, 2)]);
    return theme.seat(seat)(`${from ? 'XO'[seat] : ' '} ${bars.join('')}`);
  };
  const axis = range(leads.length).map((n) =>
    first + n === at ? theme.accent(theme.cross) : theme.faint(theme.dash),
  );
  return [line(0, 2), line(0, 0), `  ${axis.join('')}`, line(1, 0), line(1, 2)];
}

/** Beside a large board: who stood better, and as much of the move list as fits. */
export function reviewChart(review: Review, { at }: Spot, height: number, stage: Stage): string[] {
  const { theme, display } = stage;
  const outlook = wrap(outlookLine(must(review.steps[at]?.chance), display.lang), CHART_WIDTH);
  const top = [...graph(review, at, stage), ...range(2).map((n) => outlook[n] ?? '')];
  const rows = chunks(listedMoves(review), 2).map((moves) =>
    moves
      .map((move) => {
        const text = `${padStart(`${move.at}.`, 4)} ${padEnd(move.name + (move.isSlip ? '?' : ''), 4)}`;
        return move.at === at
          ? theme.accent(theme.pointer + text)
          : spaces(1) + theme.seat(move.seat)(text);
      })
      .join(' '),
  );
  const room = Math.max(0, height - top.length);
  const first = clamp(Math.floor((at - room) / 2), 0, Math.max(0, rows.length - room));
  return [...top, ...rows.slice(first, first + room)].slice(0, height);
}
