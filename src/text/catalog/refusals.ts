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
    'match-not-over': () => 'A partida ainda não terminou.',
    'match-too-long': () =>
      'A partida chegou ao máximo de jogadas que se pode guardar. Só resta desistir.',
    'taken-over': () =>
      'Esta partida continuou em outra janela, e por isso parou aqui. Abra-a de novo para ver como está.',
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
    'match-not-over': () => 'The match is not over yet.',
    'match-too-long': () =>
      'The match has reached the most moves that can be stored. You can only resign.',
    'taken-over': () =>
      'This match went on in another window, so it stopped here. Open it again to see how it stands.',
  },
);
