import type { Result } from '../../core/result.ts';
import { progressOf } from '../../match/record.ts';
import type { Referee } from '../../match/referee.ts';
import type { Command, Frame, MatchEvent, Refusal, Table, Watcher } from '../../match/table.ts';
import { isGoingWell } from '../../match/table.ts';
import type { Courier } from './courier.ts';

/** A local match that is one of a pupil's attempts. Its frames also tell where the result is. */
export class PupilTable implements Table {
  constructor(
    readonly referee: Referee,
    readonly courier: Courier,
  ) {
    // The match may have been stored further than the attempt was.
    if (progressOf(referee.record) > 0) courier.note(referee.record);
    else courier.send();
  }

  frame(): Frame {
    return { ...this.referee.frame(), delivery: this.courier.delivery };
  }

  watch(watcher: Watcher): () => void {
    // Between moves, only a fault and its end are news.
    let told = this.courier.delivery;
    const tell = (frame: Frame, events: MatchEvent[]) => {
      told = this.courier.delivery;
      watcher({ ...frame, delivery: told }, events);
    };
    const stops = [
      this.referee.watch(tell),
      this.courier.watch(() => {
        const [now, frame] = [this.courier.delivery, this.referee.frame()];
        if (now !== told && (frame.view.outcome || !isGoingWell(now) || !isGoingWell(told)))
          tell(frame, []);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  send(command: Command): Promise<Result<void, Refusal>> {
    return this.referee.send(command);
  }

  leave(): Promise<void> {
    return this.referee.leave();
  }
}
