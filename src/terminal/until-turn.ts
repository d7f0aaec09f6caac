import type { Frame, Table } from '../match/table.ts';

const settled = ({ awaiting, halted, view, room }: Frame) =>
  awaiting || halted || (view.outcome && !room?.rematch.includes(room.seat));

/** Waits until a pick is awaited from this side, or none will be: no rematch has been asked for. */
export function untilTurn(table: Table): Promise<Frame> {
  const now = table.frame();
  if (settled(now)) return Promise.resolve(now);
  return new Promise((resolve) => {
    const stop = table.watch((frame) => {
      if (!settled(frame)) return;
      stop();
      resolve(frame);
    });
  });
}
