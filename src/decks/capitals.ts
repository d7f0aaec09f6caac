import { type Deck, MAX_FACE_LENGTH, type Pair } from '../core/deck.ts';
import { kindOfFace } from '../core/faces.ts';

/**
 * A deck for those who read only capitals. Pairs such as `A` and `a` are about case, and stay as they are.
 * So do faces that only case tells apart, where one has a photo or a recording, which is found by its face.
 */
export function inCapitals<D extends Deck>(deck: D): D {
  const upper = (face: string) =>
    kindOfFace(face) === 'pictures' || face.toUpperCase().length > MAX_FACE_LENGTH
      ? face
      : face.toUpperCase().normalize('NFC');
  const withFiles = new Map(deck.media?.map(({ face }) => [upper(face), face]));
  const clashes = (face: string) => (withFiles.get(upper(face)) ?? face) !== face;
  const kept = new Set([
    ...deck.pairs.filter(([a, b]) => a !== b && upper(a) === upper(b)).flat(),
    ...deck.pairs
      .flat()
      .filter(clashes)
      .flatMap((face) => [face, withFiles.get(upper(face))]),
  ]);
  const changed = (face: string) => (kept.has(face) ? face : upper(face));
  return {
    ...deck,
    pairs: deck.pairs.map((pair) => pair.map(changed) as Pair),
    ...(deck.wrong && { wrong: deck.wrong.map((choices) => choices.map(changed)) }),
    ...(deck.media && { media: deck.media.map((each) => ({ ...each, face: changed(each.face) })) }),
  };
}

export const hasSmallLetters = (deck: Deck): boolean =>
  deck.pairs.some(
    ([a, b]) =>
      (a === b || a.toUpperCase() !== b.toUpperCase()) &&
      [a, b].some((face) => kindOfFace(face) === 'text' && /\p{Ll}/u.test(face)),
  );
