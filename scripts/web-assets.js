import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ANIMALS, FRUIT } from '../src/decks/pictures.ts';
import { ART, pictureId } from '../src/web/ui/art.ts';
import { licencesOf } from './licences.js';

const PICTURES = 'node_modules/@iconify-json/fluent-emoji-flat';
const readJson = (file) => JSON.parse(readFileSync(`${PICTURES}/${file}`, 'utf8'));

function drawSheet() {
  const [names, { icons, aliases = {} }] = [readJson('chars.json'), readJson('icons.json')];
  const faces = new Set([...[...ANIMALS, ...FRUIT].map(([face]) => face), ...Object.values(ART)]);
  const symbols = [...faces].map((face) => {
    const code = face.codePointAt(0).toString(16);
    const name = names[code] ?? names[`${code}-fe0f`];
    const icon = icons[name] ?? icons[aliases[name]?.parent];
    if (!icon) throw new Error(`There is no picture for ${face}.`);
    return `<symbol id="${pictureId(face)}" viewBox="0 0 32 32">${icon.body}</symbol>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" id="pictures" class="unseen" aria-hidden="true">${symbols.join('')}</svg>`;
}

/** Every picture in one file: a card never waits for its face, and no request gives one away. */
export function pictureSheet() {
  const source = drawSheet();
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  const fileName = `assets/pictures-${hash}.svg`;
  return {
    name: 'picture-sheet',
    config: () => ({ define: { PICTURE_SHEET: JSON.stringify(fileName) } }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source });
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
