import { counted, translated } from './translated.ts';

export const reviewText = translated(
  {
    title: 'Análise da partida',
    working: 'Analisando a partida...',
    step: (move: number, moves: number) => `Jogada ${move} de ${moves}`,
    turned: (name: string, first: string, second: string) => `${name} virou ${first} e ${second}.`,
    'lost-win': (better: string) => `Aqui a vitória escapou. O melhor era a ${better}.`,
    'lost-draw': (better: string) => `Aqui a partida foi perdida. O melhor era a ${better}.`,
    estimate: 'É uma estimativa, não uma prova.',
    'forgot-mate': (mate: string) =>
      `Dava para acertar: o par da primeira carta já tinha aparecido na ${mate}.`,
    'forgot-pair': (a: string, b: string) =>
      `Dava para acertar: já tinham aparecido as duas cartas de um par (${a} e ${b}).`,
    avoidable: (count: number, misses: number) =>
      `Erros que dava para evitar: ${count} de ${misses}.`,
    recall: (moves: number, mean: number) =>
      `${counted(moves, 'jogada')}; neste tabuleiro, a média de quem joga sozinho e não esquece nada é ${mean.toFixed(1).replace('.', ',')}.`,
    slipsAt: (moves: string) => `Jogadas para rever: ${moves}.`,
    noSlips: 'A análise não achou jogada que desperdiçasse uma vitória ou um empate.',
    keys: { step: 'jogada', nextSlip: 'próximo erro' },
    lineHelp: 'Enter avança, "voltar" recua, um número vai para essa jogada e "sair" encerra.',
  },
  {
    title: 'Match review',
    working: 'Reviewing the match...',
    step: (move, moves) => `Move ${move} of ${moves}`,
    turned: (name, first, second) => `${name} turned ${first} and ${second}.`,
    'lost-win': (better) => `This move threw away a win. Better was ${better}.`,
    'lost-draw': (better) => `This move lost the match. Better was ${better}.`,
    estimate: 'That is an estimate, not a proof.',
    'forgot-mate': (mate) => `Avoidable: the first card's pair had been shown at ${mate}.`,
    'forgot-pair': (a, b) => `Avoidable: both cards of a pair had been shown (${a} and ${b}).`,
    avoidable: (count, misses) => `Avoidable misses: ${count} of ${misses}.`,
    recall: (moves, mean) =>
      `${counted(moves, 'move')}; on this board, perfect recall alone averages ${mean.toFixed(1)}.`,
    slipsAt: (moves) => `Moves to look at: ${moves}.`,
    noSlips: 'The review found no move that threw away a win or a draw.',
    keys: { step: 'move', nextSlip: 'next slip' },
    lineHelp: 'Enter goes on, "back" goes back, a number goes to that move and "quit" ends.',
  },
);
