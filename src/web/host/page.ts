import * as v from 'valibot';
import type { Deck } from '../../core/deck.ts';
import { DeckSchema } from '../../core/schemas.ts';

// Where the app is running: served as a folder, or as the one file that carries all of it.

const slot = document.getElementById('deck');

export const isSingleFile = slot !== null;

/** Read before anything is drawn into it. */
const pristine = isSingleFile ? `<!doctype html>${document.documentElement.outerHTML}` : '';

/** The deck that this file was saved with. */
export const pageDeck: Deck | null = deckIn(slot?.textContent ?? 'null');

function deckIn(json: string): Deck | null {
  try {
    return v.parse(DeckSchema, JSON.parse(json));
  } catch {
    return null;
  }
}

/** The text of the single file. Null when it has to be fetched, and cannot be. */
export async function singleFileText(): Promise<string | null> {
  if (isSingleFile) return pristine;
  const text = await fetch('recreio.html').then(
    (response) => response.text(),
    () => '',
  );
  // A host may answer for a missing file with any page.
  return text.includes('id="deck"') ? text : null;
}
