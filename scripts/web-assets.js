import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ABOUT } from '../src/activities/list.ts';
import { plainWord } from '../src/core/clean-text.ts';
import { drawnName } from '../src/core/faces.ts';
import { THEME_FACES } from '../src/decks/built-in/themes.ts';
import { allPictures } from '../src/decks/pictures/library.ts';
import { ART, pictureId } from '../src/web/ui/art.ts';
import { licencesOf } from './licences.js';

const PICTURES = 'node_modules/@iconify-json/fluent-emoji-flat';
const readJson = (file) => JSON.parse(readFileSync(`${PICTURES}/${file}`, 'utf8'));

/** One of our own pictures, in the shape of the package's. */
function ownIcon(name) {
  const file = `src/decks/pictures/drawn/${plainWord(name).replaceAll(' ', '-')}.svg`;
  return { body: readFileSync(file, 'utf8').replace(/<\/?svg[^>]*>|\r?\n */g, '') };
}

/** The first sheet has what a first screen and the two default decks show, and the library all the rest. */
function drawSheets() {
  const [chars, { icons, aliases = {} }] = [readJson('chars.json'), readJson('icons.json')];
  const faceOf = (code) =>
    String.fromCodePoint(...code.split('-').map((point) => Number.parseInt(point, 16)));
  const names = new Map(
    Object.entries(chars)
      .filter(([code]) => !/1f3f[b-f]/.test(code))
      .map(([code, name]) => [pictureId(faceOf(code)), name]),
  );
  const drawn = new Set();
  function symbolOf(face) {
    const id = pictureId(face);
    if (drawn.has(id)) return '';
    drawn.add(id);
    const icon = drawnName(face)
      ? ownIcon(drawnName(face))
      : (icons[names.get(id)] ?? icons[aliases[names.get(id)]?.parent]);
    if (!icon) throw new Error(`There is no picture for ${face}.`);
    return `<symbol id="${id}" viewBox="0 0 ${icon.width ?? 32} ${icon.height ?? 32}">${icon.body}</symbol>`;
  }
  const sheetOf = (id, faces) =>
    `<svg xmlns="http://www.w3.org/2000/svg" id="${id}" class="unseen" aria-hidden="true">${faces.map(symbolOf).join('')}</svg>`;
  return {
    pictures: sheetOf('pictures', [
      ...THEME_FACES.animals,
      ...THEME_FACES.fruit,
      ...Object.values(ART),
      ...Object.values(ABOUT).map(({ icon }) => icon),
    ]),
    library: sheetOf(
      'more-pictures',
      allPictures().map(({ face }) => face),
    ),
  };
}

/** Many pictures in each file: a card never waits for its face, and no request gives one away. */
export function pictureSheet() {
  const [first, rest] = Object.entries(drawSheets()).map(([name, source]) => {
    const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
    return { type: 'asset', fileName: `assets/${name}-${hash}.svg`, source };
  });
  return {
    name: 'picture-sheet',
    config: () => ({
      define: {
        PICTURE_SHEET: JSON.stringify(first.fileName),
        LIBRARY_SHEET: JSON.stringify(rest.fileName),
      },
    }),
    generateBundle() {
      for (const sheet of [first, rest]) this.emitFile(sheet);
    },
  };
}

/** The pictures' package names its licence but has no copy of it. The terms are those of ours. */
function pictureLicence() {
  const { name, author, license } = readJson('info.json');
  const terms = readFileSync('LICENSE', 'utf8').replace(
    /^Copyright .*$/m,
    `Copyright (c) ${author.name}`,
  );
  return `${name} (${license.spdx}), ${author.url}\n\n${terms}`;
}

export const licenceFile = () => ({
  name: 'licence-file',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds);
    // The font and the service worker are bundled apart from the modules.
    const apart = ['@fontsource-variable/fredoka', 'workbox-core'];
    const files = [...modules, ...apart.map((name) => `node_modules/${name}`)];
    const source = [
      `Recreio\n\n${readFileSync('LICENSE', 'utf8')}`,
      pictureLicence(),
      licencesOf(files.filter((file) => !file.startsWith('\0'))),
    ].join('\n---\n\n');
    this.emitFile({ type: 'asset', fileName: 'LICENCES.txt', source });
  },
});
