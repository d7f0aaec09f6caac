import { pictureKey } from '../../core/faces.ts';

/** The pictures that the screens use besides the cards. The build draws these into the sheet. */
export const ART = {
  /** A pupil's picture on a roll. */
  robot: '🤖',
  crown: '👑',
  trophy: '🏆',
  handshake: '🤝',
  hourglass: '⌛',
  rocket: '🚀',
  sunflower: '🌻',
  ball: '⚽',
  rainbow: '🌈',
  child: '🧒',
  seed: '🌰',
  seedling: '🌱',
  bolt: '⚡',
  fire: '🔥',
  numbers: '🔢',
  teddy: '🧸',
  books: '📚',
  scroll: '📜',
  backpack: '🎒',
  pencil: '✏',
  heart: '❤',
  hug: '🤗',
  gift: '🎁',
  globe: '🌎',
  letters: '🔤',
  speaker: '🔊',
  speaking: '🗣',
  abacus: '🧮',
  lens: '🔍',
  star: '⭐',
  thinking: '🤔',
  finger: '👆',
  gold: '🥇',
  silver: '🥈',
  bronze: '🥉',
} as const;

/** A face's colour form and skin tone are one picture with it. */
export const pictureId = (face: string): string =>
  `p${[...pictureKey(face)].map((point) => point.codePointAt(0)?.toString(16)).join('-')}`;
