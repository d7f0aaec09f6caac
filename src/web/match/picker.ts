import { activityOf } from '../../activities/registry.ts';
import type { Cell } from '../../core/grid.ts';
import { type Command, type Frame, isOffline, type LiveMatch } from '../../match/live-match.ts';

interface Pick {
  cell: Cell;
  /** The frame that was on the screen. */
  seen: Frame;
  typed: boolean;
  /** Called once it has been sent, or dropped. */
  onDone(): void;
}

/** Enough for a quick typist, and few enough that a cat on the keyboard plays no whole match. */
const MOST_WAITING = 9;

/**
 * Sends picks one at a time. A tap counts only for the move that was on the screen, so two fingers
 * never play for two players. Keys typed ahead wait for the computer's mark, as in the terminal.
 */
export class Picker {
  private readonly waiting: Pick[] = [];
  private sending = false;

  constructor(
    private readonly match: LiveMatch,
    private readonly send: (command: Command) => Promise<void>,
  ) {}

  pick(pick: Pick): void {
    if (this.waiting.length < MOST_WAITING) this.waiting.push(pick);
    else pick.onDone();
    void this.flush();
  }

  clear(): void {
    for (const { onDone } of this.waiting.splice(0)) onDone();
  }

  /** To be called on each new frame. */
  async flush(): Promise<void> {
    // Behind a pick that waits for a room, they would all be played when it is reached again.
    if (this.sending && isOffline(this.match.frame())) this.clear();
    while (!this.sending) {
      const [next] = this.waiting;
      if (!next) return;
      const { id, view, players } = this.match.frame();
      const thinking = !view.outcome && players[view.turn]?.kind === 'computer';
      if (next.typed && thinking && activityOf(view).alternates) return;
      this.waiting.shift();
      const stale = !next.typed && next.seen.view.moves !== view.moves;
      if (stale || next.seen.id !== id) {
        next.onDone();
        continue;
      }
      this.sending = true;
      await this.send({ type: 'pick', cells: [next.cell] }).finally(() => {
        next.onDone();
        this.sending = false;
      });
    }
  }
}
