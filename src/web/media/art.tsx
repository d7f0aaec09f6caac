import { drawnName } from '../../core/faces.ts';
import { THEME_FACES } from '../../decks/built-in/themes.ts';
import { findPicture } from '../../decks/pictures/library.ts';
import { signal, useSignal } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { addSheet, Picture } from '../ui/picture.tsx';

/** Where the build put the pictures that a first screen has no use for. */
declare const LIBRARY_SHEET: string;

const FIRST = new Set<string>([
  ...THEME_FACES.animals,
  ...THEME_FACES.fruit,
  ...Object.values(ART),
]);
const isLoaded = signal(false);
let loading: Promise<void> | undefined;

export const isInLibrary = (face: string): boolean =>
  !FIRST.has(face) && findPicture(face) !== undefined;

/** The single file carries it deflated, which saves a fifth of that file. */
async function sheetInPage(): Promise<string | undefined> {
  const packed = document.getElementById('library')?.textContent;
  if (!packed) return undefined;
  const { inflateSync, strFromU8, strToU8 } = await import('fflate');
  return strFromU8(inflateSync(strToU8(atob(packed), true)));
}

/** All of the library comes at once, so no request tells which pictures are on a board. */
export function loadLibrary(): Promise<void> {
  loading ??= sheetInPage()
    .then((sheet) => addSheet(LIBRARY_SHEET, sheet))
    .then(() => isLoaded.set(true));
  return loading;
}

/** A picture as the library draws it. One that it lacks, or that has yet to come, is the device's own emoji or its name. */
export function Art({ face }: { face: string }) {
  const hasLibrary = useSignal(isLoaded);
  if (FIRST.has(face) || (hasLibrary && findPicture(face))) return <Picture face={face} />;
  const name = drawnName(face);
  const size = name ? Math.min(10, 48 / name.length) : 25;
  return (
    <svg class="picture" viewBox="0 0 32 32" aria-hidden="true">
      <text x="16" y={16 + 0.36 * size} font-size={size} text-anchor="middle" fill="currentColor">
        {name ?? face}
      </text>
    </svg>
  );
}
