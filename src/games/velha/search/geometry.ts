import { seededRandom } from '../../../core/random.ts';
import { DIRECTIONS, type Shape } from '../board.ts';

/** A track is a whole row, column or diagonal. A ray is `4 * cell + direction`. */
export interface Geometry {
  /** How far along a track a mark matters: an exact line also minds the cells beyond its ends. */
  reach: number;
  /** By direction: from a cell to the next. */
  steps: Int32Array;
  /** By ray: its track, the cell's place along it, and the first and last places within reach. */
  track: Int32Array;
  along: Int32Array;
  first: Int32Array;
  last: Int32Array;
  /** By `2 * track + seat`: a bit for each cell, `reach` bits up, and set beyond the edges. */
  emptyTracks: Int32Array;
  /** Two random words for each cell and seat. */
  zobrist: Int32Array;
}

function build({ rows, cols, line, exact }: Shape): Geometry {
  const size = rows * cols;
  const reach = exact ? line : line - 1;
  const byRay = () => new Int32Array(4 * size);
  const [track, along, first, last] = [byRay(), byRay(), byRay(), byRay()];
  const inside = (row: number, col: number) => row >= 0 && row < rows && col >= 0 && col < cols;
  const emptyTracks: number[] = [];
  for (const [direction, [down, right]] of DIRECTIONS.entries()) {
    for (let start = 0; start < size; start++) {
      const row = Math.floor(start / cols);
      const col = start % cols;
      if (inside(row - down, col - right)) continue;
      let length = 1;
      while (inside(row + length * down, col + length * right)) length++;
      for (let place = 0; place < length; place++) {
        const ray = 4 * (start + place * (down * cols + right)) + direction;
        track[ray] = emptyTracks.length / 2;
        along[ray] = place;
        first[ray] = Math.max(0, place - reach);
        last[ray] = Math.min(length - 1, place + reach);
      }
      const edges = ~(((1 << length) - 1) << reach);
      emptyTracks.push(edges, edges);
    }
  }
  const random = seededRandom('zobrist');
  return {
    reach,
    steps: Int32Array.from(DIRECTIONS, ([down, right]) => down * cols + right),
    track,
    along,
    first,
    last,
    emptyTracks: Int32Array.from(emptyTracks),
    zobrist: Int32Array.from({ length: 4 * size }, () => random(2 ** 32)),
  };
}

/** Keeps only what was built for the latest shape, since a match stays on one board. */
export function perShape<T>(build: (shape: Shape) => T): (shape: Shape) => T {
  let latest: { name: string; built: T } | undefined;
  return (shape) => {
    const name = [shape.rows, shape.cols, shape.line, shape.exact].join();
    if (latest?.name !== name) latest = { name, built: build(shape) };
    return latest.built;
  };
}

export const geometryOf = perShape(build);
