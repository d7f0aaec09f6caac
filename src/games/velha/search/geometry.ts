import { seededRandom } from '../../../core/random.ts';
import { DIRECTIONS, type Shape } from '../lines.ts';
import { BLOCKED } from './patterns.ts';

/** A ray is a cell and a direction: `4 * cell + direction`. */
export interface Geometry {
  /** A cell's links run from `firstLink[cell]` up to `firstLink[cell + 1]`. */
  firstLink: Int32Array;
  /** A link is a ray, of another cell, whose key includes this cell... */
  linkRay: Int32Array;
  /** ...as the digit with this place value. */
  linkPower: Int32Array;
  /** By ray: its key on an empty board, where only the edges block. */
  emptyKeys: Int32Array;
  /** Two random words for each cell and seat. */
  zobrist: Int32Array;
}

function build({ rows, cols, line }: Shape): Geometry {
  const size = rows * cols;
  const reach = line - 1;
  const firstLink = new Int32Array(size + 1);
  const emptyKeys = new Int32Array(4 * size);
  const rays: number[] = [];
  const powers: number[] = [];
  for (let cell = 0; cell < size; cell++) {
    for (const [direction, [down, right]] of DIRECTIONS.entries()) {
      let edges = 0;
      for (let place = 0; place < 2 * reach; place++) {
        const steps = place < reach ? place + 1 : reach - place - 1;
        const row = Math.floor(cell / cols) + steps * down;
        const col = (cell % cols) + steps * right;
        if (row >= 0 && row < rows && col >= 0 && col < cols) {
          rays.push(4 * (row * cols + col) + direction);
          // Seen from there, this cell is as far away on the other side.
          powers.push(3 ** ((place + reach) % (2 * reach)));
        } else edges += BLOCKED * 3 ** place;
      }
      emptyKeys[4 * cell + direction] = edges;
    }
    firstLink[cell + 1] = rays.length;
  }
  const random = seededRandom('zobrist');
  return {
    firstLink,
    linkRay: Int32Array.from(rays),
    linkPower: Int32Array.from(powers),
    emptyKeys,
    zobrist: Int32Array.from({ length: 4 * size }, () => random(2 ** 32)),
  };
}

let latest: { name: string; geometry: Geometry } | undefined;

/** Only the latest is kept, since a match stays on one board. */
export function geometryOf(shape: Shape): Geometry {
  const name = [shape.rows, shape.cols, shape.line].join();
  if (latest?.name !== name) latest = { name, geometry: build(shape) };
  return latest.geometry;
}
