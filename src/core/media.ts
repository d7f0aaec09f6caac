import { kindOfFace } from './faces.ts';
import { sum } from './lists.ts';

/** What a face has besides its text. Files are named by their hashes. */
export interface FaceMedia {
  face: string;
  photo?: string | undefined;
  /** The photo fills the card, and loses its edges. */
  isCropped?: true | undefined;
  sound?: string | undefined;
}

/** The language in which each side of a pair is spoken, if it is. */
export type Voices = [string | null, string | null];

/** What a deck has besides its pairs, and hands on to a deal. */
export interface Extras {
  media?: FaceMedia[] | undefined;
  voices?: Voices | undefined;
}

/** A JPEG or a WAV, in base64. */
export interface MediaFile {
  hash: string;
  data: string;
}

export const sizeOf = ({ data }: MediaFile): number => Math.floor((data.length * 3) / 4);

export const fitsDeck = (files: readonly MediaFile[]): boolean =>
  files.length <= MEDIA_LIMITS.deckFiles && sum(files.map(sizeOf)) <= MEDIA_LIMITS.deckBytes;

export const MEDIA_LIMITS = {
  /** A stored photo's longer side, in pixels. */
  photoSide: 512,
  soundSeconds: 10,
  fileBytes: 400 * 1024,
  deckFiles: 300,
  deckBytes: 16 * 2 ** 20,
};

/** A face with whatever a deck or a view has for it. */
export const cardOf = <T extends FaceMedia>(
  media: readonly T[] | undefined,
  face: string,
): FaceMedia & Partial<T> =>
  media?.find((each) => each.face === face) ?? ({ face } as FaceMedia & Partial<T>);

/** Sorted, so that their order tells nothing about the cards. */
export const hashesOf = ({ media = [] }: Extras): string[] =>
  [...new Set(media.flatMap(({ photo, sound }) => [photo ?? [], sound ?? []].flat()))].sort();

/** Those that some pairs have a use for, with nothing where there is none. */
export function extrasFor(
  pairs: readonly (readonly string[])[],
  { media, voices }: Extras,
): Extras {
  const faces = new Set(media && pairs.flat());
  const used = media?.filter(({ face, photo, sound }) => faces.has(face) && (photo || sound));
  return { ...(used?.length ? { media: used } : {}), ...(voices?.some(Boolean) ? { voices } : {}) };
}

export const languagesOf = ({ voices }: Extras): string[] =>
  [...new Set(voices)].filter((voice) => voice !== null);

/** What must be at hand before a deck's cards are turned. It names no face and no file. */
export interface Needs {
  pictures: boolean;
  files: boolean;
  voices: string[];
}

export const needsOf = (deck: Extras & { pairs: readonly (readonly string[])[] }): Needs => ({
  pictures: deck.pairs.some((pair) => pair.some((face) => kindOfFace(face) === 'pictures')),
  files: hashesOf(deck).length > 0,
  voices: languagesOf(deck),
});

export type ShownMedia = FaceMedia & { voice?: string | undefined };

/** The photo, sound and voice of each face that is showing, and of no other. */
export function mediaShown(
  { media, voices, pairs }: Extras & { pairs: readonly (readonly string[])[] },
  faces: readonly (string | null)[],
): { media?: ShownMedia[] } {
  if (!media && !voices) return {};
  const shown = [...new Set(faces)]
    .filter((face) => face !== null)
    .map((face): ShownMedia => {
      const voice = voices?.find(
        (voice, side) => voice && pairs.some((pair) => pair[side] === face),
      );
      return { ...cardOf(media, face), ...(voice && { voice }) };
    });
  return { media: shown };
}
