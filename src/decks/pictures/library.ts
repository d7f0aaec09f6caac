import { plainWord } from '../../core/clean-text.ts';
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
  related: string[];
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
    related: [pt[1] ?? [], en[1] ?? []].flat(),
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

/** The best matches first: by a name, by the start of a word, and then by any part. Either language will do. */
export function searchPictures(typed: string, lang: Lang): Picture[] {
  const wanted = plainWord(typed).replace(/-/g, ' ');
  const rankOf = ({ face, names, related }: Picture) => {
    if (pictureKey(face) === pictureKey(typed.trim())) return 0;
    const words = [names[lang], [...names.pt, ...names.en, ...related]].map((list) =>
      list.map((word) => plainWord(word).replace(/-/g, ' ')),
    );
    const tests = [
      (word: string) => word === wanted || `${word}s` === wanted,
      (word: string) => ` ${word}`.includes(` ${wanted}`),
      (word: string) => wanted.length > 3 && word.includes(wanted),
    ];
    return tests.flatMap((test) => words.map((list) => list.some(test))).indexOf(true);
  };
  return allPictures()
    .map((picture) => ({ picture, rank: rankOf(picture) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ picture }) => picture);
}
