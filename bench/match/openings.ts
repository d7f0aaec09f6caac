import { readFileSync } from 'node:fs';
import { velha } from '../../src/games/velha/rules.ts';
import { symmetriesOf } from '../../src/games/velha/search/symmetry.ts';

/** Piskvork's format: an opening a line, as `x,y, x,y, ...`. */
const fromText = (text) =>
  text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '')
    .map((line) =>
      line
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(Number),
    );

function fromJson(text, file) {
  try {
    return JSON.parse(text).openings.map(({ coordinates }) => coordinates.flat());
  } catch {
    throw new Error(`${file} is not JSON with a list of "openings", each with "coordinates".`);
  }
}

/** Each opening as its cells, in the order played. In the file, they count from the centre. */
export function readOpenings(file, shape) {
  const text = readFileSync(file, 'utf8').trim();
  const openings = text.startsWith('{') ? fromJson(text, file) : fromText(text);
  if (openings.length === 0) throw new Error(`${file} has no openings.`);
  const size = shape.cols;
  return openings.map((offsets, index) => {
    const places = offsets.map((offset) => offset + (size >> 1));
    const cells = places.flatMap((x, at) => (at % 2 === 0 ? places[at + 1] * size + x : []));
    const onBoard = places.every((place) => Number.isInteger(place) && place >= 0 && place < size);
    let state = onBoard && places.length % 2 === 0 ? velha.start(shape) : undefined;
    for (const cell of cells) state &&= velha.play(state, cell).value?.state;
    if (state && !state.outcome) return cells;
    throw new Error(`Opening ${index + 1} of ${file} is not a legal start on ${size}x${size}.`);
  });
}

/** Each pass through the openings turns or mirrors them, so that no program just repeats itself. */
export function openingFor(pair, openings, shape) {
  const symmetries = symmetriesOf(velha.start(shape).board);
  const images = symmetries[Math.floor(pair / openings.length) % symmetries.length];
  return openings[pair % openings.length].map((cell) => images[cell]);
}
