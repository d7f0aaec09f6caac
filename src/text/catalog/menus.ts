import { translated } from './translated.ts';

export const menuText = translated(
  {
    tagline: 'Hora de jogar!',
    single: 'Singleplayer',
    multi: 'Multiplayer',
    ranking: 'Ranking',
    quit: 'Sair',
    otherLanguage: 'English',
    notes: {
      memory: 'Ache os pares.',
      velha: 'Faça uma linha antes do adversário.',
      solo: 'Ache todos os pares antes que as jogadas acabem.',
      classic: 'Os números de 1 a 8, em 24 jogadas.',
      practice: 'Para os pequenos: sem limite e sem ranking.',
      multi: 'Com quem está ao seu lado.',
    },
    velhaLevels: {
      easy: 'Bom para começar.',
      medium: 'Ataca e bloqueia, mas cai em armadilhas.',
      hard: 'No 3x3, nunca perde.',
    },
  },
  {
    tagline: 'Time to play!',
    single: 'Singleplayer',
    multi: 'Multiplayer',
    ranking: 'Ranking',
    quit: 'Quit',
    otherLanguage: 'Português',
    notes: {
      memory: 'Find the pairs.',
      velha: 'Make a line before your opponent does.',
      solo: 'Find every pair before your moves run out.',
      classic: 'The numbers 1 to 8, in 24 moves.',
      practice: 'For little ones: no limit and no ranking.',
      multi: 'With whoever is beside you.',
    },
    velhaLevels: {
      easy: 'A good place to start.',
      medium: 'Attacks and blocks, but falls for traps.',
      hard: 'On 3x3, it never loses.',
    },
  },
);
