import type { Seat } from '../../core/game.ts';
import { rotated } from '../../core/lists.ts';
import type { Plan } from '../../match/plan.ts';
import { lastPosition, pathTo } from '../../match/position.ts';
import { namesOf } from '../../match/record.ts';
import type { Host } from '../../match/referee.ts';
import { Referee } from '../../match/referee.ts';
import type { Command, Frame, MatchEvent, Refusal } from '../../match/table.ts';
import type { Moment } from '../protocol/requests.ts';
import { distinctName, emptySeats, type StoredRoom, secureRandom } from './stored-room.ts';

/** The room could not be stored, so it must close before anything is announced. */
export class NotStored extends Error {}

/** A room's seats and its referee, with no sockets in it. The caller runs one change at a time. */
export class RoomMatch {
  private referee: Referee;
  private events: MatchEvent[] = [];

  constructor(
    public room: StoredRoom,
    private readonly save: (room: StoredRoom) => Promise<boolean>,
  ) {
    this.referee = this.newReferee();
  }

  get moment(): Moment {
    return { match: this.room.record.id, step: this.room.record.steps.length };
  }

  frame(): Frame {
    return this.referee.frame();
  }

  /** What happened since the last call. */
  takeEvents(): MatchEvent[] {
    return this.events.splice(0);
  }

  /** What a player who last saw `seen` has missed. */
  eventsSince(seen: Moment): MatchEvent[] {
    const { record } = this.room;
    const same = seen.match === record.id;
    const events = pathTo(lastPosition(record))
      .slice(same ? seen.step + 1 : 0)
      .flatMap((position) => position.events);
    return same ? events : [{ type: 'start' }, ...events];
  }

  /** Whether the holder has a seat now. Coming back counts as a use of the room. */
  async admit(holder: string, name: string | undefined): Promise<boolean> {
    const { holders, record } = this.room;
    if (holders.includes(holder)) return this.commit({}).then(() => true);
    if (name === undefined || emptySeats(this.room) === 0) return false;
    const players = record.players.with(holders.length, {
      kind: 'person',
      name: distinctName(name, namesOf(record.players)),
    });
    await this.commit({
      holders: [...holders, holder],
      record: { ...record, players, startedAt: new Date().toISOString() },
    });
    this.referee = this.newReferee();
    return true;
  }

  /** `claimable` are the seats that have been away long enough to lose. Null means accepted. */
  async obey(seat: Seat, at: Moment, command: Command, claimable: Seat[]): Promise<Refusal | null> {
    const { match, step } = this.moment;
    if (command.type === 'hint' || command.type === 'undo') return { code: 'not-in-rooms' };
    if (emptySeats(this.room) > 0) return { code: 'room-not-full' };
    if (at.match !== match || (command.type === 'pick' && at.step !== step))
      return { code: 'stale' };
    if (command.type === 'rematch') return this.askRematch(seat);
    if (command.type === 'claim' && claimable.length === 0) return { code: 'nobody-away' };

    const reply = await (command.type === 'claim'
      ? this.referee.claimAgainst(claimable)
      : this.referee.send(command, seat));
    return reply.ok ? null : reply.error;
  }

  private async askRematch(seat: Seat): Promise<Refusal | null> {
    if (!this.frame().view.outcome) return { code: 'match-not-over' };
    const { holders } = this.room;
    const rematch = [...new Set([...this.room.rematch, seat])];
    if (rematch.length < holders.length) {
      await this.commit({ rematch });
    } else {
      await this.referee.send({ type: 'rematch' });
      // The referee has moved every player up a seat, and the tokens go with them.
      await this.commit({
        rematch: [],
        holders: rotated(holders),
        record: this.referee.record,
      });
    }
    return null;
  }

  private async commit(change: Partial<StoredRoom>): Promise<void> {
    const room = { ...this.room, ...change, revision: this.room.revision + 1 };
    if (!(await this.save(room))) throw new NotStored();
    this.room = room;
  }

  private newReferee(): Referee {
    const host: Host = {
      random: secureRandom,
      now: Date.now,
      identify: async (players) => players,
      save: ({ record }) =>
        this.commit({ record }).then(() => ({
          status: 'saved',
          bests: [],
          players: record.players,
        })),
      pause: async () => {},
      think() {
        throw new Error('A room has no computer player and gives no hints');
      },
    };
    const { board, record } = this.room;
    const plan: Plan = { ...board, players: record.players, seed: null };
    const referee = Referee.resume(record, host, plan);
    referee.watch((_, events) => this.events.push(...events));
    return referee;
  }
}
