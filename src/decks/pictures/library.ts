import { DRAWN, pictureKey } from '../../core/faces.ts';
import type { Lang } from '../../core/language.ts';
import { ANIMALS, FOOD, NATURE, PEOPLE } from './living.ts';
import { CLOTHES, HOME, PLACES, PLAY, SCHOOL, SIGNS, TRANSPORT } from './made.ts';

const TABLES = {
  animals: ANIMALS,
  food: FOOD,
  nature: NATURE,
  people: PEOPLE,
  home: HOME,
  school: SCHOOL,
  clothes: CLOTHES,
  play: PLAY,
  transport: TRANSPORT,
  places: PLACES,
  signs: SIGNS,
};

export type Theme = keyof typeof TABLES;
export const THEMES = Object.keys(TABLES) as Theme[];

export interface Picture {
  /** Its emoji, or `🎴 tatu` for one of those in `drawn/`. */
  face: string;
  theme: Theme;
  /** The words that surely mean it. The first is its name. */
  names: Record<Lang, string[]>;
  /** Words that a search should find it by. */
  related: Record<Lang, string[]>;
}

function pictureOf(line: string, theme: Theme): Picture {
  const [, sign = '', words = ''] = /^(\S+) (.*)$/.exec(line) ?? [];
  const [pt = [], en = []] = words
    .split(' | ')
    .map((side) => side.split(' ~ ').map((list) => list.split(', ')));
  return {
    face: line.startsWith(DRAWN) ? DRAWN + pt[0]?.[0] : sign,
    theme,
    names: { pt: pt[0] ?? [], en: en[0] ?? [] },
    related: { pt: pt[1] ?? [], en: en[1] ?? [] },
  };
}

let library: Map<string, Picture> | undefined;

function byKey(): Map<string, Picture> {
  library ??= new Map(
    THEMES.flatMap((theme) =>
      TABLES[theme]
        .trim()
        .split('\n')
        .map((line) => pictureOf(line, theme)),
    ).map((picture) => [pictureKey(picture.face), picture]),
  );
  return library;
}

export const allPictures = (): Picture[] => [...byKey().values()];

export const findPicture = (face: string): Picture | undefined => byKey().get(pictureKey(face));
