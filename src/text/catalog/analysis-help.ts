import { translated } from './translated.ts';

/** Apart from the rest of the commands' words, since these load at every start. */
export const analysisHelp = translated(
  {
    about: 'avalia posições do Jogo da Velha',
    positionName: 'POSIÇÃO',
    position:
      'as linhas, de cima para baixo, como x.o/.x./...; sem ela, lê uma por linha da entrada',
    level: 'mostra a jogada deste nível: fácil, intermediário ou difícil',
    time: 'milissegundos para cada posição; o padrão é 1000',
    engine: 'joga cinco em linha em torneios, pelo protocolo Gomocup',
  },
  {
    about: 'judge tic-tac-toe positions',
    positionName: 'POSITION',
    position: 'the rows from the top, such as x.o/.x./...; without it, reads one per line of input',
    level: 'shows the move of this level: easy, medium or hard',
    time: 'milliseconds for each position; 1000 by default',
    engine: 'play five in a row in tournaments, by the Gomocup protocol',
  },
);
