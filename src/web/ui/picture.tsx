import { pictureId } from './art.ts';

/** Where the build put the pictures. */
declare const PICTURE_SHEET: string;

const RETRY_MS = 3000;

/** Puts the pictures in the page, unless it came with them. A sandboxed frame could use them from nowhere else. */
export async function loadPictures(): Promise<void> {
  if (document.getElementById('pictures')) return;
  const response = await fetch(PICTURE_SHEET).catch(() => null);
  const sheet = response?.ok && (await response.text().catch(() => ''));
  if (sheet) document.body.insertAdjacentHTML('beforeend', sheet);
  else setTimeout(loadPictures, RETRY_MS);
}

/** One of the bundled pictures. Whatever holds it says in words what it shows. */
export const Picture = ({ face }: { face: string }) => (
  <svg class="picture" aria-hidden="true">
    <use href={`#${pictureId(face)}`} />
  </svg>
);
