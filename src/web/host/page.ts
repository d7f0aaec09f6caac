import { cleanText } from '../../core/clean-text.ts';

// Where the app is running: served as a folder, or as the one file that carries all of it.

const slot = document.getElementById('deck');

export const isSingleFile = slot !== null;

/** Read before anything is drawn into it. */
const pristine = isSingleFile
  ? `<!doctype html>${document.documentElement.outerHTML.replace(/ data-theme="\w+"/, '')}`
  : '';

function savedWith(): {
  name?: unknown;
  files?: unknown;
  activity?: unknown;
  slip?: unknown;
} | null {
  try {
    return JSON.parse(slot?.textContent ?? 'null');
  } catch {
    return null;
  }
}

/** The deck that this file was saved with, and its photos and sounds, which are yet to be checked. */
export const saved = savedWith();
export const pageDeckName = typeof saved?.name === 'string' ? cleanText(saved.name) : '';
export const pageActivity = typeof saved?.activity === 'string' ? saved.activity : '';
export const pageSlip = typeof saved?.slip === 'string' ? saved.slip : undefined;
export const pageFiles: unknown[] = Array.isArray(saved?.files) ? saved.files : [];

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

export const sleep = (ms = 0): Promise<void> => new Promise((wake) => setTimeout(wake, ms));
