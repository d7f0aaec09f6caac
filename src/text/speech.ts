import { counted, translated } from './translated.ts';

/** What a screen reader or a voice says of a match. It is brief, since hearing takes longer than seeing. */
export const speechText = translated(
  {
    at: (what: string, row: number, col: number) => `${what} em ${row}, ${col}`,
    yourTurn: 'Sua vez',
    computerTurn: 'Vez do computador',
    found: (found: number, total: number) => `${found} de ${total} pares`,
    winningLine: (from: string, to: string) => `A linha vai da ${from} até a ${to}`,
    goOn: 'Enter continua',
    nothingYet: 'Ainda não houve jogada',
    row: (row: number) => `Linha ${row}`,
    closed: (count: number) => counted(count, 'fechada'),
    free: (count: number) => counted(count, 'livre'),
    done: (count: number) => counted(count, 'achada'),
    emptyBoard: 'O tabuleiro está vazio',
    board: (rows: number, cols: number) => `${rows} por ${cols}`,
    howToMove:
      'As setas movem e Enter escolhe. Z faz o jogo esperar por você, e interrogação mostra a ajuda.',
    waits: 'O jogo agora espera por você: Enter continua.',
    waitsNoMore: 'O jogo não espera mais por você.',
    tellings: {
      last: 'Repetir a última jogada',
      score: 'Dizer o placar',
      board: 'Dizer o tabuleiro',
      wait: 'Fazer o jogo esperar, ou não',
    },
    places: 'O leitor de tela diz a linha e depois a coluna: "em 2, 3".',
  },
  {
    at: (what, row, col) => `${what} at ${row}, ${col}`,
    yourTurn: 'Your turn',
    computerTurn: "Computer's turn",
    found: (found, total) => `${found} of ${total} pairs`,
    winningLine: (from, to) => `The line runs from ${from} to ${to}`,
    goOn: 'Enter continues',
    nothingYet: 'No move has been made yet',
    row: (row) => `Row ${row}`,
    closed: (count) => `${count} face down`,
    free: (count) => `${count} empty`,
    done: (count) => `${count} found`,
    emptyBoard: 'The board is empty',
    board: (rows, cols) => `${rows} by ${cols}`,
    howToMove:
      'The arrows move and Enter picks. Z makes the game wait for you, and question mark shows the help.',
    waits: 'The game now waits for you: Enter continues.',
    waitsNoMore: 'The game no longer waits for you.',
    tellings: {
      last: 'Repeat the last move',
      score: 'Say the score',
      board: 'Say the board',
      wait: 'Make the game wait, or not',
    },
    places: 'A screen reader says the row and then the column: "at 2, 3".',
  },
);
