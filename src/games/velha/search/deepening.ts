import type { Seat } from '../../../core/game.ts';
import { type Cell, placeOf } from '../../../core/grid.ts';
import { range, sum } from '../../../core/lists.ts';
import { type Random, shuffle } from '../../../core/random.ts';
import { must } from '../../../core/result.ts';
import { distance, markedPlaces, middleOf } from '../board.ts';
import { AlphaBeta } from './alpha-beta.ts';
import type { Effort } from './effort.ts';
import type { Position } from './position.ts';
import { DECISIVE, MAX_PLY, PROVEN } from './scores.ts';
import { PLY, reduction } from './selection.ts';
import { symmetriesOf, twinsOf } from './symmetry.ts';
import type { Table } from './table.ts';

/** The moves tried at the root, unless they all lose. */
const ROOT_WIDTH = 30;
/** A first move pays off beyond the horizon, so it is kept near the centre and the rival's mark. */
const OPENING_WIDTH = 8;
const ASPIRATION = 150;

/** Iterative deepening at the root. It can be stopped and taken up again. */
export class Deepening {
  /** The moves not yet proven to lose, best first. Of mirror images, only one is here. */
  open: Cell[];
  score: number;
  private depth = 0;
  private longestLoss: { cell: Cell; score: number } | null = null;
  private readonly search: AlphaBeta;
  private readonly width: number;
  private readonly symmetries: Cell[][];
  private readonly shortfalls: Int32Array;

  constructor(
    position: Position,
    private readonly seat: Seat,
    table: Table,
    private readonly effort: Effort,
    random: Random,
  ) {
    this.search = new AlphaBeta(position, table, effort);
    const { board } = position;
    const { moves } = this.search;
    this.symmetries = symmetriesOf(board);
    const listed = range(moves.list(0, seat)).map(() => moves.next(0));
    const top = Math.max(...listed.map((cell) => moves.appeal(cell, seat)));
    this.shortfalls = new Int32Array(position.size);
    for (const cell of listed) this.shortfalls[cell] = top - moves.appeal(cell, seat);

    const marked = markedPlaces(board);
    const opening = marked.length < 2;
    const anchors = opening ? [middleOf(board), ...marked] : [];
    const remoteness = (cell: Cell) => sum(anchors.map((at) => distance(at, placeOf(cell, board))));
    // Of equal moves the first is kept, so the shuffle chooses among them.
    const ranked = shuffle(listed, random).sort(
      (a, b) => (opening && remoteness(a) - remoteness(b)) || this.shortfall(a) - this.shortfall(b),
    );
    const distinct = (cells: Cell[]) => [...new Set(cells.map((cell) => this.firstTwin(cell)))];
    this.open = distinct(ranked);
    this.width = opening ? distinct(ranked.slice(0, OPENING_WIDTH)).length : ROOT_WIDTH;
    this.score = position.evaluate(seat);
  }

  /** The best move so far; of moves that all lose, the slowest. Null when none was listed. */
  get best(): Cell | null {
    return this.open[0] ?? this.longestLoss?.cell ?? null;
  }

  /** Takes a move as lost, in as many plies as `score` tells. */
  discard(cell: Cell, score: number): void {
    this.open = this.open.filter((at) => at !== this.firstTwin(cell));
    if (!this.longestLoss || score > this.longestLoss.score) this.longestLoss = { cell, score };
    if (this.open.length === 0) this.score = this.longestLoss.score;
  }

  /** Searches until the deadline, a proof, or there being no more than `enough` moves left. */
  run(deadline: number, enough: number): void {
    this.effort.allowUntil(deadline);
    while (this.open.length > enough && this.score < PROVEN && this.depth < MAX_PLY * PLY) {
      this.iterate();
      if (Math.abs(this.score) > DECISIVE && Math.abs(this.score) < PROVEN) this.prove();
      if (this.effort.exhausted) return;
      this.depth += PLY;
    }
  }

  private shortfall(cell: Cell): number {
    return must(this.shortfalls[cell]);
  }

  private firstTwin(cell: Cell): Cell {
    return this.symmetries.length > 1 ? Math.min(...twinsOf(cell, this.symmetries)) : cell;
  }

  private iterate(): void {
    const { search, seat, depth } = this;
    const earlier = this.score;
    let alpha = -PROVEN;
    let tried = 0;
    for (const cell of [...this.open]) {
      if (alpha > PROVEN || (tried >= this.width && alpha > -DECISIVE)) return;
      const cut = reduction(depth, tried, this.shortfall(cell)) >> 1;
      const score =
        tried === 0
          ? this.aspire(cell)
          : search.scoreMove(cell, seat, cut, depth, 0, alpha, PROVEN);
      if (this.effort.exhausted) {
        if (alpha > -DECISIVE || earlier < -DECISIVE) return;
        // Every move before this one has just been found to lose, and this one has not.
        this.promote(cell);
        this.score = earlier;
        return;
      }
      if (score < -PROVEN) {
        this.discard(cell, score);
        continue;
      }
      tried++;
      if (score <= alpha) continue;
      alpha = score;
      this.score = score;
      this.promote(cell);
    }
  }

  private promote(cell: Cell): void {
    this.open.unshift(...this.open.splice(this.open.indexOf(cell), 1));
  }

  /** Scores the first move, in a window around the last score that widens until it fits. */
  private aspire(cell: Cell): number {
    let score = this.score;
    for (let margin = ASPIRATION; ; margin *= 3) {
      const decisive = Math.abs(score) > DECISIVE;
      const alpha = decisive ? -PROVEN : Math.max(-PROVEN, score - margin);
      const beta = decisive ? PROVEN : Math.min(PROVEN, score + margin);
      score = this.search.scoreMove(cell, this.seat, -1, this.depth, 0, alpha, beta);
      const fits = score > alpha && score < beta;
      if (fits || Math.abs(score) > PROVEN || this.effort.exhausted) return score;
    }
  }

  /** Turns an end that is all but certain into a proof, with a window in which no defence is skipped. */
  private prove(): void {
    const winning = this.score > 0;
    const alpha = winning ? PROVEN - 1 : -PROVEN;
    for (const cell of [...this.open]) {
      const score = this.search.scoreMove(cell, this.seat, -1, this.depth, 0, alpha, alpha + 1);
      if (this.effort.exhausted) return;
      if (score > PROVEN) this.score = score;
      if (winning || score > -PROVEN) return;
      this.discard(cell, score);
    }
  }
}
