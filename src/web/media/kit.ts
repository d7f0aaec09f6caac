import type { Deck } from '../../core/deck.ts';
import { picturesIn } from '../../core/faces.ts';
import { hashesOf } from '../../core/media.ts';
import { sleep } from '../host/sleep.ts';
import { isInLibrary, loadLibrary } from './art.tsx';
import { loadFiles } from './files.ts';

/** After this, play starts with the device's own emoji. */
const LONGEST_WAIT_MS = 3000;

/** Gets all that a deck's cards show or play, before any of them is turned. */
export async function loadKit(deck: Deck | null): Promise<void> {
  if (!deck) return;
  const needsLibrary = deck.pairs.some((pair) => pair.flatMap(picturesIn).some(isInLibrary));

  await Promise.all([
    loadFiles(hashesOf(deck)),
    needsLibrary && Promise.race([loadLibrary(), sleep(LONGEST_WAIT_MS)]),
  ]);
}
