import type { Feats, Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { MemorySetup } from './deal.ts';
import type { MemoryEvent } from './rules.ts';

/** A pair was remembered if its second card had been shown before, and it was not the only one left. */
export function memoryFeats(setup: MemorySetup, events: readonly MemoryEvent[], own: Seat): Feats {
  const feats = { pairs: 0, remembered: 0, run: 0, discovered: 0 };
  const seen = new Set<Cell>();
  let left = setup.pairs.length;
  let run = 0;
  for (const event of events) {
    if (event.type !== 'pair') continue;
    const { seat, ok, cells } = event;
    if (ok) left--;
    if (seat === own) {
      run = ok ? run + 1 : 0;
      feats.run = Math.max(feats.run, run);
      if (ok) feats.pairs++;
      if (ok && left > 0 && seen.has(cells[1])) feats.remembered++;
      feats.discovered += cells.filter((cell) => !seen.has(cell)).length;
    }
    for (const cell of cells) seen.add(cell);
  }
  return feats;
}
