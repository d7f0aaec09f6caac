import type { Lang } from '../core/language.ts';

type Picture = readonly [face: string, pt: string, en: string];

// Each is one code point that terminals have drawn two columns wide since Unicode 9.
export const ANIMALS: readonly Picture[] = [
  ['🐶', 'cachorro', 'dog'],
  ['🐱', 'gato', 'cat'],
  ['🐭', 'rato', 'mouse'],
  ['🐰', 'coelho', 'rabbit'],
  ['🦊', 'raposa', 'fox'],
  ['🐻', 'urso', 'bear'],
  ['🐼', 'panda', 'panda'],
  ['🐨', 'coala', 'koala'],
  ['🐯', 'tigre', 'tiger'],
  ['🦁', 'leão', 'lion'],
  ['🐮', 'vaca', 'cow'],
  ['🐷', 'porco', 'pig'],
  ['🐸', 'sapo', 'frog'],
  ['🐵', 'macaco', 'monkey'],
  ['🐔', 'galinha', 'hen'],
  ['🐧', 'pinguim', 'penguin'],
  ['🐤', 'pintinho', 'chick'],
  ['🦆', 'pato', 'duck'],
  ['🦅', 'águia', 'eagle'],
  ['🦉', 'coruja', 'owl'],
  ['🦇', 'morcego', 'bat'],
  ['🐺', 'lobo', 'wolf'],
  ['🐴', 'cavalo', 'horse'],
  ['🦄', 'unicórnio', 'unicorn'],
  ['🐝', 'abelha', 'bee'],
  ['🐛', 'lagarta', 'caterpillar'],
  ['🦋', 'borboleta', 'butterfly'],
  ['🐌', 'caracol', 'snail'],
  ['🐞', 'joaninha', 'ladybug'],
  ['🐜', 'formiga', 'ant'],
  ['🐢', 'tartaruga', 'turtle'],
  ['🐍', 'cobra', 'snake'],
  ['🦎', 'lagarto', 'lizard'],
  ['🐙', 'polvo', 'octopus'],
  ['🦐', 'camarão', 'shrimp'],
  ['🦀', 'caranguejo', 'crab'],
  ['🐠', 'peixe', 'fish'],
  ['🐬', 'golfinho', 'dolphin'],
  ['🐳', 'baleia', 'whale'],
  ['🦈', 'tubarão', 'shark'],
  ['🐊', 'jacaré', 'alligator'],
  ['🐆', 'onça', 'jaguar'],
  ['🦍', 'gorila', 'gorilla'],
  ['🐘', 'elefante', 'elephant'],
  ['🦏', 'rinoceronte', 'rhino'],
  ['🐫', 'camelo', 'camel'],
  ['🐑', 'ovelha', 'sheep'],
  ['🐐', 'cabra', 'goat'],
  ['🦌', 'cervo', 'deer'],
  ['🦃', 'peru', 'turkey'],
];

export const FRUIT: readonly Picture[] = [
  ['🍎', 'maçã', 'apple'],
  ['🍌', 'banana', 'banana'],
  ['🍇', 'uva', 'grapes'],
  ['🍉', 'melancia', 'watermelon'],
  ['🍊', 'laranja', 'orange'],
  ['🍋', 'limão', 'lemon'],
  ['🍍', 'abacaxi', 'pineapple'],
  ['🍐', 'pera', 'pear'],
  ['🍑', 'pêssego', 'peach'],
  ['🍒', 'cereja', 'cherry'],
  ['🍓', 'morango', 'strawberry'],
  ['🥝', 'kiwi', 'kiwi'],
  ['🍈', 'melão', 'melon'],
  ['🥑', 'abacate', 'avocado'],
  ['🍅', 'tomate', 'tomato'],
];

const NAMES = new Map([...ANIMALS, ...FRUIT].map(([face, pt, en]) => [face, { pt, en }]));

/** What a picture card is called; null for any other face. */
export const pictureName = (face: string, lang: Lang): string | null =>
  NAMES.get(face)?.[lang] ?? null;
