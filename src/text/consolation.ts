import { counted, translated } from './translated.ts';

const some = (one: string, many: string) => (count: number) => counted(count, one, many);

export const consolationText = translated(
  {
    won: {
      sloth: 'Desta vez, o bicho-preguiça venceu.',
      capybara: 'Desta vez, a capivara venceu.',
      jaguar: 'Desta vez, a onça venceu.',
      tamarin: 'Desta vez, o mico venceu.',
    },
    wentWell: (name: string) => `O que ${name} fez bem`,
    feats: {
      answers: some('resposta certa', 'respostas certas'),
      pairs: some('par achado', 'pares achados'),
      remembered: some('par lembrado', 'pares lembrados'),
      run: (count: number) => `${count} pares seguidos`,
      blocks: some('bloqueio', 'bloqueios'),
      threats: some('ataque', 'ataques'),
      discovered: some('carta nova', 'cartas novas'),
      finished: (_: number) => 'Jogou até o fim',
    },
  },
  {
    won: {
      sloth: 'The sloth won this time.',
      capybara: 'The capybara won this time.',
      jaguar: 'The jaguar won this time.',
      tamarin: 'The tamarin won this time.',
    },
    wentWell: (name) => `What ${name} did well`,
    feats: {
      answers: some('right answer', 'right answers'),
      pairs: some('pair found', 'pairs found'),
      remembered: some('pair remembered', 'pairs remembered'),
      run: (count) => `${count} pairs in a row`,
      blocks: some('block', 'blocks'),
      threats: some('attack', 'attacks'),
      discovered: some('new card', 'new cards'),
      finished: () => 'Played to the end',
    },
  },
);
