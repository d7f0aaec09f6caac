import type { Seat } from '../../../core/game.ts';
import { type Cell, placeOf } from '../../../core/grid.ts';
import { range, sum } from '../../../core/lists.ts';
import { type Random, shuffle } from '../../../core/random.ts';
import { must } from '../../../core/result.ts';
import type { Board } from '../lines.ts';
import { centreOf, distance, markedPlaces } from '../places.ts';
import { AlphaBeta, PLY } from './alpha-beta.ts';
import type { Effort } from './effort.ts';
import { NO_CELL } from './moves.ts';
import type { Position } from './position.ts';
import { DECISIVE, MAX_PLY, PROVEN, WON } from './scores.ts';
import type { Table } from './table.ts';

/** The moves tried at the root, unless they all lose. */
const ROOT_WIDTH = 30;
/** A first move pays off beyond the horizon, so it is kept near the centre and the rival's mark. */
const OPENING_WIDTH = 8;

/** Iterative deepening at the root. It can be stopped and taken up again. */
export class Deepening {
  /** The moves not yet proven to lose, best first. */
  open: Cell[];
  score: number;
  private depth = 0;
  private longestLoss: { cell: Cell; score: number } | null = null;
  private readonly search: AlphaBeta;
  private readonly width: number;

  constructor(
    board: Board,
    position: Position,
    private readonly seat: Seat,
    table: Table,
    private readonly effort: Effort,
    random: Random,
  ) {
    this.search = new AlphaBeta(position, table, effort);
    const count = this.search.moves.list(0, seat, NO_CELL);
    const cells = range(count).map((index) => this.search.moves.take(0, index, count));
    const marked = markedPlaces(board);
    const opening = marked.length < 2;
    const anchors = opening ? [centreOf(board), ...marked] : [];
    const remoteness = (cell: Cell) => sum(anchors.map((at) => distance(at, placeOf(cell, board))));
    this.width = opening ? OPENING_WIDTH : ROOT_WIDTH;
    // Of equal moves the first is kept, so the shuffle chooses among them.
    this.open = shuffle(cells, random).sort(
      (a, b) =>
        remoteness(a) - remoteness(b) || position.appeal(b, seat) - position.appeal(a, seat),
    );
    this.score = position.evaluate(seat);
  }

  /** The best move so far; of moves that all lose, the slowest. Null when none was listed. */
  get best(): Cell | null {
    return this.open[0] ?? this.longestLoss?.cell ?? null;
  }

  /** Takes a move as lost, in as many plies as `score` tells. */
  discard(cell: Cell, score: number): void {
    this.open = this.open.filter((at) => at !== cell);
    if (!this.longestLoss || score > this.longestLoss.score) this.longestLoss = { cell, score };
    if (this.open.length === 0) this.score = this.longestLoss.score;
  }

  /** Searches until the deadline, a proof, or there being no more than `enough` moves left. */
  run(deadline: number, enough: number): void {
    this.effort.allowUntil(deadline);
    while (this.open.length > enough && this.score < PROVEN && this.depth < MAX_PLY * PLY) {
      this.iterate();
      if (this.effort.exhausted) return;
      this.depth += PLY;
    }
  }

  private iterate(): void {
    const { search, seat, depth } = this;
    let alpha = -WON;
    let tried = 0;
    for (const cell of [...this.open]) {
      if (tried >= this.width && alpha > -DECISIVE) return;
      const score = search.scoreMove(cell, seat, tried, depth, 0, alpha, WON);
      if (this.effort.exhausted) return;
      if (score < -PROVEN) {
        this.discard(cell, score);
        continue;
      }
      tried++;
      if (score <= alpha) continue;
      alpha = score;
      this.score = score;
      this.open.unshift(must(this.open.splice(this.open.indexOf(cell), 1)[0]));
    }
  }
}
