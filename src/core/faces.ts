/**
 * A face is a string. A photo's or a sound's is its label after one of these, so that it reads well
 * wherever only text can be shown: in a terminal or a list.
 */
const MARKS = { photo: '📷 ', sound: '🔊 ' };

export type FaceKind = 'text' | 'pictures' | keyof typeof MARKS;

const EMOJI =
  /\p{RI}\p{RI}|[\d#*]\ufe0f?\u20e3|(?![©®™])\p{ExtPict}(?:\p{EMod}|\ufe0f|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*/gu;
const MOST_PICTURES = 12;

/** A picture that has no emoji is written as its name after this. */
export const DRAWN = '🎴 ';

/** The name in the face of such a picture. */
export const drawnName = (face: string): string | undefined =>
  /^🎴 (\p{L}[\p{L} -]{0,23})$/u.exec(face)?.[1];

/** The pictures of a face that has nothing else: one, or a few emoji to count. */
export function picturesIn(face: string): string[] {
  if (drawnName(face)) return [face];
  if (face.length > 200 || !/[^\0-\u2000]/.test(face)) return [];
  const found = face.match(EMOJI) ?? [];
  return found.length <= MOST_PICTURES && found.join('') === face.replaceAll(' ', '') ? found : [];
}

/** Blue squares and then white ones are the parts of a whole that are taken and left. */
export function fractionIn(face: string): { taken: number; parts: number } | null {
  const parts = /^🟦+(?:⬜\ufe0f?)+$/u.test(face) ? picturesIn(face) : [];
  return parts.length > 0 ? { taken: parts.lastIndexOf('🟦') + 1, parts: parts.length } : null;
}

export function kindOfFace(face: string): FaceKind {
  if (picturesIn(face).length > 0) return 'pictures';
  return (['photo', 'sound'] as const).find((kind) => face.startsWith(MARKS[kind])) ?? 'text';
}

export const markedFace = (kind: FaceKind, label: string): string =>
  kind === 'photo' || kind === 'sound' ? MARKS[kind] + label : label;

/** A face without its mark. */
export const labelOf = (face: string): string =>
  face.slice(markedFace(kindOfFace(face), '').length);

/** Keyboards differ in whether they ask for an emoji's colour form, and in its skin tone. A deck may be in capitals. */
export const pictureKey = (face: string): string =>
  drawnName(face) ? face.toLowerCase() : face.replace(/\ufe0f|\p{EMod}/gu, '');

/** How long a miss stays up: long enough for a slow reader. */
export const readingTime = (faces: readonly (string | null | undefined)[]): number =>
  Math.min(10_000, 1300 + 45 * faces.join('').length);
