// As variáveis globais, que guardam o estado da partida.

export interface Player {
  name: string;
  mark: string; // 'X' ou 'O'
  moves: number; // quantas marcas já fez nesta partida
}

// Uma casa do tabuleiro. Linhas e colunas vão de 0 a 2.
export interface Cell {
  row: number;
  col: number;
}

// Três casas que dão a vitória a quem marcar todas.
export interface Line {
  v1: Cell;
  v2: Cell;
  v3: Cell;
}

export const EMPTY = ' ';

// O tabuleiro: uma matriz 3x3 em que cada casa vale 'X', 'O' ou EMPTY.
export let mgame: string[][];

// Os dois jogadores.
export let pone: Player;
export let ptwo: Player;

// As oito maneiras de vencer: três linhas, três colunas e duas diagonais.
export let vectorp: Line[];

// De quem é a vez: 1 para pone, 2 para ptwo.
export let turn: number;

// Dá o valor inicial a todas as variáveis. É chamada antes de cada partida,
// para que nada sobre da partida anterior.
export function buildVars(nameOne: string, nameTwo: string): void {
  mgame = [
    [EMPTY, EMPTY, EMPTY],
    [EMPTY, EMPTY, EMPTY],
    [EMPTY, EMPTY, EMPTY],
  ];
  pone = { name: nameOne, mark: 'X', moves: 0 };
  ptwo = { name: nameTwo, mark: 'O', moves: 0 };
  turn = 1;

  vectorp = [];
  for (let i = 0; i < 3; i++) {
    // A linha i e a coluna i.
    vectorp.push({ v1: { row: i, col: 0 }, v2: { row: i, col: 1 }, v3: { row: i, col: 2 } });
    vectorp.push({ v1: { row: 0, col: i }, v2: { row: 1, col: i }, v3: { row: 2, col: i } });
  }
  // As duas diagonais.
  vectorp.push({ v1: { row: 0, col: 0 }, v2: { row: 1, col: 1 }, v3: { row: 2, col: 2 } });
  vectorp.push({ v1: { row: 0, col: 2 }, v2: { row: 1, col: 1 }, v3: { row: 2, col: 0 } });
}

// Devolve o jogador da vez.
export function currentPlayer(): Player {
  if (turn === 1) {
    return pone;
  }
  return ptwo;
}

// Passa a vez. Esta função fica aqui porque os outros módulos só podem ler turn, e não alterá-la.
export function passTurn(): void {
  if (turn === 1) {
    turn = 2;
  } else {
    turn = 1;
  }
}
