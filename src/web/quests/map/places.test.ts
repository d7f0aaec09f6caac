import { expect, test } from 'vitest';
import { findPicture } from '../../../decks/pictures/library.ts';
import { STAGES } from '../../../quests/trail.ts';
import { PLACES } from './places.ts';
import { doorOf, placeOf, spotOf } from './road.ts';

test('every picture of the map is in the library', () => {
  const faces = Object.values(PLACES).flatMap(
    ({ emblem, sides, things, dwellers, wings, shower }) => [
      emblem,
      ...[...sides.map(([, prop]) => prop), ...things, ...dwellers].map(([face]) => face),
      ...wings.flat().filter(Boolean),
      ...shower,
    ],
  );
  expect(faces.filter((face) => !findPicture(face))).toEqual([]);
});

test('the road meets the stages in their order, and no two of them touch', () => {
  for (const [at, stage] of STAGES.entries()) {
    if (at > 0 && !stage.isSide) expect(doorOf(stage)).toBeGreaterThan(placeOf(STAGES[at - 1]));
    const [x, y] = spotOf(stage);
    const touching = STAGES.slice(0, at)
      .map(spotOf)
      .filter(([otherX, otherY]) => Math.abs(otherX - x) < 76 && Math.abs(otherY - y) < 80);
    expect(touching, stage.id).toEqual([]);
  }
});
