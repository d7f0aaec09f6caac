import { spokenFace } from '../app/labels.ts';
import type { Display } from './ui.ts';

/** A face as this terminal can show it: a picture by its name where it has no emoji. */
export function shownFace(face: string, { emoji, ascii, lang }: Display): string {
  if (emoji) return face;
  const spoken = spokenFace(face, lang);
  return ascii ? spoken.replaceAll('×', 'x') : spoken;
}
