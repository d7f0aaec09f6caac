import type { Size } from '../../core/grid.ts';
import type { Refusal } from '../../match/table.ts';
import { translated } from './translated.ts';

/** `place` is the cell at fault in words, where there is one. */
type Refusals = Record<Refusal['code'], (board: Size & { place: string }) => string>;

export const refusalText = translated<Refusals>(
  {
    'off-board': ({ rows, cols }) =>
      `Fora do tabuleiro: as linhas vão de 1 a ${rows} e as colunas, de 1 a ${cols}.`,
    'cell-taken': ({ place }) => `A casa da ${place} já está ocupada. Escolha outra.`,
    'card-found': ({ place }) => `A carta da ${place} já formou par. Escolha outra.`,
    'card-turned': () => 'É a mesma carta duas vezes. Escolha outra.',
    'match-over': () => 'A partida já terminou.',
    'not-your-turn': () => 'Espere a sua vez.',
    'one-cell-only': () => 'Agora é só uma posição: uma linha e uma coluna.',
    'nothing-to-undo': () => 'Não há jogada sua para desfazer.',
    'no-undo': () => 'Não dá para desfazer no Jogo da Memória: a carta já foi vista.',
    'nobody-away': () => 'Ninguém está ausente há tempo suficiente.',
    stale: () => 'A partida mudou antes de a sua jogada chegar. Jogue de novo.',
    'not-in-rooms': () => 'Nas salas não há dica nem desfazer.',
    'room-not-full': () => 'A partida só começa quando todos chegarem.',
    'too-fast': () => 'Foram jogadas demais de uma vez. Espere um pouco.',
    malformed: () => 'O servidor e o jogo não se entenderam.',
    'too-large': () => 'A mensagem era grande demais para o servidor.',
    'other-version': () => 'O servidor usa outra versão do Recreio.',
    'no-such-room': () => 'A sala não existe mais.',
    unreachable: () => 'O servidor não voltou a responder. O seu lugar continua guardado.',
    'match-not-over': () => 'A partida ainda não terminou.',
    'match-too-long': () =>
      'A partida chegou ao máximo de jogadas que se pode guardar. Só resta desistir.',
    'taken-over': () =>
      'Esta partida continuou em outra janela, e por isso parou aqui. Abra a partida de novo para ver como está.',
  },
  {
    'off-board': ({ rows, cols }) =>
      `Off the board: rows go from 1 to ${rows} and columns from 1 to ${cols}.`,
    'cell-taken': ({ place }) => `The cell at ${place} is taken. Pick another.`,
    'card-found': ({ place }) => `The card at ${place} is already paired. Pick another.`,
    'card-turned': () => 'That is the same card twice. Pick another.',
    'match-over': () => 'The match is over.',
    'not-your-turn': () => 'Wait for your turn.',
    'one-cell-only': () => 'Only one place now: one row and one column.',
    'nothing-to-undo': () => 'You have no move to take back.',
    'no-undo': () => 'There is no undo in Memory: the card has been seen.',
    'nobody-away': () => 'Nobody has been away for long enough.',
    stale: () => 'The match moved on before that move arrived. Play again.',
    'not-in-rooms': () => 'There are no hints and no undo in rooms.',
    'room-not-full': () => 'The match starts when everyone has arrived.',
    'too-fast': () => 'That was too many moves at once. Wait a moment.',
    malformed: () => 'The server and the game did not understand each other.',
    'too-large': () => 'The message was too large for the server.',
    'other-version': () => 'The server runs another version of Recreio.',
    'no-such-room': () => 'The room no longer exists.',
    unreachable: () => 'The server did not answer again. Your seat is still kept.',
    'match-not-over': () => 'The match is not over yet.',
    'match-too-long': () =>
      'The match has reached the most moves that can be stored. You can only resign.',
    'taken-over': () =>
      'This match went on in another window, so it stopped here. Open it again to see how it stands.',
  },
);
