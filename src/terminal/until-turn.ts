import type { Frame, Table } from '../match/table.ts';

const settled = ({ awaiting, halted, view }: Frame) => awaiting || halted || view.outcome;

/** Waits until a pick is awaited from this side, or none ever will be. */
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
