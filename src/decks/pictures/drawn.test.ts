import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainWord } from '../../core/clean-text.ts';
import { drawnName, kindOfFace } from '../../core/faces.ts';
import { inCapitals } from '../capitals.ts';
import { readDeck } from '../read/read-deck.ts';
import { writeSpreadsheet } from '../write-sheet.ts';
import { allPictures, findPicture } from './library.ts';

const FOLDER = 'src/decks/pictures/drawn';
const drawn = allPictures().filter(({ face }) => drawnName(face));
const pairs = drawn.map(({ face, names }) => [face, names.pt[0]]);

test('each file is one picture of the library', () =>
  expect(readdirSync(FOLDER).sort()).toEqual(
    drawn.map(({ face }) => `${plainWord(drawnName(face)).replaceAll(' ', '-')}.svg`).sort(),
  ));

// They share one page, whose policy allows no styles, and ids would collide there.
test('each is plain shapes in a square of 32', () => {
  for (const file of readdirSync(FOLDER)) {
    const svg = readFileSync(`${FOLDER}/${file}`, 'utf8');
    expect(svg, file).toContain('viewBox="0 0 32 32"');
    expect(svg, file).not.toMatch(/<(?!\/?(?:svg|g|path|circle|ellipse|rect)\b)| (?:id|style)=/);
  }
});

test('in capitals, each is still its picture', () => {
  const faces = inCapitals({ name: '', pairs }).pairs.map(([face]) => face);
  expect(faces.map(findPicture)).toEqual(drawn);
  expect(new Set(faces.map(kindOfFace))).toEqual(new Set(['pictures']));
});

const typed = (lines) => new TextEncoder().encode(lines.join('\n'));

test.each([
  ['a spreadsheet', writeSpreadsheet({ pairs }, 'Figuras', 'pt'), pairs],
  ['typed pairs', typed(pairs.map((pair) => pair.join(' = '))), pairs],
  ['a typed list', typed(pairs.map(([face]) => face)), pairs.map(([face]) => [face, face])],
])('their faces are read whole from %s', async (_, bytes, read) =>
  expect((await readDeck(bytes)).value).toMatchObject({ pairs: read, doubts: [] }),
);
