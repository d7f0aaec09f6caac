import type { Pair } from '../../core/deck.ts';
import type { BaseView, Outcome, Rules, Seat } from '../../core/game.ts';
import { outcomeByScore } from '../../core/game.ts';
import { type Cell, isOnBoard } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import { mediaShown } from '../../core/media.ts';
import { fail, must, ok } from '../../core/result.ts';
import { deal, type InvalidDeal, type MemoryOptions, type MemorySetup } from './deal.ts';
import { type Look, lookOf } from './look.ts';
import type { Mode } from './sizes.ts';

export interface Found {
  seat: Seat;
  cells: [Cell, Cell];
}

export interface MemoryState {
  setup: MemorySetup;
  turn: Seat;
  moves: number;
  first: Cell | null;
  missed: Cell[];
  found: Found[];
  /** The hearts that this turn has used. */
  spent: number;
  /** Cards that have been shown and are not yet found. */
  seen: Cell[];
  out: Seat[];
  outcome: Outcome | null;
}

export interface MemoryView extends BaseView, Look {
  game: 'memory';
  mode: Mode;
  /** Null while face down. A missed pair shows until the next flip, and every card at the end. */
  faces: (string | null)[];

  first: Cell | null;
  missed: Cell[];
  found: Found[];
  scores: number[];
  limit: number | null;
  /** Lets a front end size the cards without knowing the faces. */
  longestFace: number;
  /** Whether the faces are plain numbers from 1 up, so that 0 can stand for a card's back. */
  numeric: boolean;
  /** The dealt pairs, once the match is over. */
  pairs: Pair[];
}

export type MemoryEvent =
  | {
      type: 'flip';
      seat: Seat;
      cell: Cell;
      face: string;
      /** Cards shown earlier that match this one: what a player who knows the words can tell. */
      mates: Cell[];
    }
  | { type: 'pair'; seat: Seat; ok: boolean; cells: [Cell, Cell] }
  | { type: 'out'; seat: Seat };

export interface MemoryHint {
  cell: Cell;
  reason: 'seen-mate' | 'seen-pair' | 'new-card' | 'open-mate' | 'open-card';
  /** Where the pair of the card to turn was seen. */
  mate?: Cell;
}

/** A miss that what had been shown was enough to avoid. `better` is the pair that was there to take, or a new card. */
export type MemorySlip =
  | { kind: 'forgot-mate' | 'forgot-pair' | 'wrong-mate'; better: [Cell, Cell] }
  | { kind: 'nothing-new'; better: [Cell] };

export interface MemoryParts {
  options: MemoryOptions;
  setup: MemorySetup;
  state: MemoryState;
  view: MemoryView;
  event: MemoryEvent;
  invalid: InvalidDeal;
  hint: MemoryHint;
  slip: MemorySlip;
}

const MOVES_PER_PAIR = 3;

const limitOf = ({ seats, mode, pairs }: MemorySetup): number | null =>
  seats === 1 && mode !== 'practice' ? MOVES_PER_PAIR * pairs.length : null;

const scoresOf = ({ setup, found }: MemoryState): number[] =>
  range(setup.seats).map((seat) => found.filter((pair) => pair.seat === seat).length);

function outcomeOf(state: MemoryState): Outcome | null {
  if (state.found.length === state.setup.pairs.length)
    return state.setup.together
      ? { result: 'win', winner: null }
      : outcomeByScore(scoresOf(state), state.out);
  return state.moves === limitOf(state.setup) ? { result: 'loss', winner: null } : null;
}

/** The faces that match this one. */
function partnersOf(pairs: readonly Pair[], face: string): string[] {
  const partners: string[] = [];
  for (const pair of pairs) {
    if (pair[0] === face) partners.push(pair[1]);
    else if (pair[1] === face) partners.push(pair[0]);
  }
  return partners;
}

function nextTurn({ turn, setup, out }: MemoryState): Seat {
  const later = range(setup.seats).map((step) => (turn + 1 + step) % setup.seats);
  return must(later.find((seat) => !out.includes(seat)));
}

/** Written out, since a spread of a spread made a replay several times slower. */
const turned = (state: MemoryState, cell: Cell, seen: Cell[]): MemoryState => ({
  setup: state.setup,
  turn: state.turn,
  moves: state.moves,
  first: cell,
  missed: [],
  found: state.found,
  spent: state.spent,
  seen,
  out: state.out,
  outcome: null,
});

/** Changes `next`, which nothing else holds yet. */
function finishMove(next: MemoryState, cells: [Cell, Cell], matched: boolean): MemoryState {
  next.first = null;
  next.moves++;
  if (matched) {
    next.found = [...next.found, { seat: next.turn, cells }];
    next.seen = next.seen.filter((cell) => !cells.includes(cell));
  } else {
    next.missed = cells;
    next.spent++;
  }
  if (next.setup.together || next.spent > (next.setup.hearts?.[next.turn] ?? 0)) {
    next.turn = nextTurn(next);
    next.spent = 0;
  }
  next.outcome = outcomeOf(next);
  return next;
}

export const memory: Rules<MemoryParts> = {
  deal,
  undoes: false,
  cellsLeft: ({ first }) => (first === null ? 2 : 1),

  publicEvent(event) {
    const { type, seat } = event;
    if (type === 'out') return { type, seat };
    // Which cards match is for the players to remember.
    if (type === 'flip') return { type, seat, cell: event.cell, face: event.face, mates: [] };
    return { type, seat, ok: event.ok, cells: event.cells };
  },

  start: (setup) => ({
    setup,
    turn: 0,
    moves: 0,
    first: null,
    missed: [],
    found: [],
    spent: 0,
    seen: [],
    out: [],
    outcome: null,
  }),

  play(state, cell) {
    const { setup, turn: seat, first } = state;
    if (state.outcome) return fail({ code: 'match-over' });
    if (!isOnBoard(cell, setup)) return fail({ code: 'off-board' });
    if (state.found.some(({ cells }) => cells.includes(cell)))
      return fail({ code: 'card-found', cell });
    if (cell === first) return fail({ code: 'card-turned', cell });

    const face = must(setup.cards[cell]);
    const others = state.seen.filter((at) => at !== cell);
    const partners = partnersOf(setup.pairs, face);
    const mates = others.filter((at) => partners.includes(must(setup.cards[at])));
    const flip: MemoryEvent = { type: 'flip', seat, cell, face, mates };
    const flipped = turned(state, cell, [...others, cell]);
    if (first === null) return ok({ state: flipped, events: [flip] });

    const cells: [Cell, Cell] = [first, cell];
    const matched = mates.includes(first);
    return ok({
      state: finishMove(flipped, cells, matched),
      events: [flip, { type: 'pair', seat, ok: matched, cells }],
    });
  },

  forfeit: (state, seats) => ({
    ...state,
    first: null,
    outcome: state.setup.together
      ? { result: 'loss', winner: null }
      : outcomeByScore(scoresOf(state), [...state.out, ...seats]),
  }),

  withdraw(before, seats) {
    const state = { ...before, out: [...before.out, ...seats] };
    return {
      state: seats.includes(state.turn)
        ? { ...state, first: null, spent: 0, turn: nextTurn(state) }
        : state,
      events: seats.map((seat) => ({ type: 'out', seat })),
    };
  },

  tally: (state) => ({ moves: state.moves, scores: scoresOf(state), outcome: state.outcome }),

  view(state) {
    const { setup, first, missed, found, outcome } = state;
    const taken = new Set([first, ...found.flatMap(({ cells }) => cells)]);
    const isPeeking = setup.peek && state.seen.length + found.length === 0 && !outcome;
    const shows = (cell: Cell) =>
      isPeeking || outcome !== null || taken.has(cell) || missed.includes(cell);
    const faces = setup.cards.map((face, cell) => (shows(cell) ? face : null));
    return {
      game: 'memory',
      rows: setup.rows,
      cols: setup.cols,
      mode: setup.mode,
      faces,
      ...mediaShown(setup, faces),
      ...lookOf(setup),
      ...(isPeeking && { isPeeking }),
      ...(setup.together && { together: true }),
      ...(setup.hearts && {
        hearts: setup.hearts.map((of, seat): [number, number] => [
          seat === state.turn ? of - state.spent : of,
          of,
        ]),
      }),
      turn: state.turn,
      legal: outcome ? [] : range(setup.cards.length).filter((cell) => !taken.has(cell)),
      moves: state.moves,
      limit: limitOf(setup),
      first,
      missed,
      found,
      scores: scoresOf(state),
      longestFace: Math.max(...setup.cards.map((face) => face.length)),
      numeric: setup.cards.every((face) => /^[1-9]\d*$/.test(face)),
      pairs: outcome ? setup.pairs : [],
      out: state.out,
      outcome,
    };
  },
};

export const finderOf = ({ found }: MemoryView, cell: Cell): Seat | undefined =>
  found.find(({ cells }) => cells.includes(cell))?.seat;
