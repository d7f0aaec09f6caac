// The classic solo memory game, with only variables, arrays, loops and conditions.
// Run it with: npm run example
import { createInterface } from 'node:readline';

const SIZE = 4;
const PAIRS = (SIZE * SIZE) / 2;
const MOVE_LIMIT = 3 * PAIRS;

// Matrices are kept row after row: the cell at (row, col) has the index row * SIZE + col.
// biome-ignore format: one line for each row
const main = [
  3, 7, 1, 5,
  8, 2, 6, 3,
  4, 1, 8, 7,
  6, 5, 4, 2,
];
const answer: number[] = [];
const board: number[] = [];

// The answer is the main matrix copied (0), transposed (1), with its rows reversed (2) or with
// its columns reversed (3). The player's board starts with every card face down, as 0.
const operation = Math.floor(Math.random() * 4);
for (let row = 0; row < SIZE; row++) {
  for (let col = 0; col < SIZE; col++) {
    let from = row * SIZE + col;
    if (operation === 1) from = col * SIZE + row;
    if (operation === 2) from = (SIZE - 1 - row) * SIZE + col;
    if (operation === 3) from = row * SIZE + (SIZE - 1 - col);
    answer.push(main[from] ?? 0);
    board.push(0);
  }
}

let moves = 0;
let pairs = 0;
let first = -1;

console.log('Jogo da Memória: digite a linha e a coluna de uma carta, como "2 3".');
for (let row = 0; row < SIZE; row++)
  console.log(board.slice(row * SIZE, (row + 1) * SIZE).join(' '));
console.log(`Jogadas: ${moves}/${MOVE_LIMIT}. Primeira carta:`);

for await (const line of createInterface(process.stdin)) {
  const typed = /^\s*([1-4])[\s,;x]+([1-4])\s*$/.exec(line);
  if (typed === null) {
    console.log('Digite dois números de 1 a 4: a linha e a coluna.');
    continue;
  }
  const cell = (Number(typed[1]) - 1) * SIZE + (Number(typed[2]) - 1);
  if (board[cell] !== 0) {
    console.log('Essa carta já está virada. Escolha outra.');
    continue;
  }

  board[cell] = answer[cell] ?? 0;
  for (let row = 0; row < SIZE; row++)
    console.log(board.slice(row * SIZE, (row + 1) * SIZE).join(' '));
  if (first === -1) {
    first = cell;
    console.log('Segunda carta:');
    continue;
  }

  moves++;
  if (board[first] === board[cell]) {
    pairs++;
    console.log('JOGADA OK');
  } else {
    board[first] = 0;
    board[cell] = 0;
    console.log('JOGADA NOK');
  }
  first = -1;
  if (pairs === PAIRS || moves === MOVE_LIMIT) break;
  console.log(`Jogadas: ${moves}/${MOVE_LIMIT}. Primeira carta:`);
}

if (pairs === PAIRS) {
  console.log(`Vitória! Você achou todos os pares em ${moves} jogadas.`);
} else if (moves === MOVE_LIMIT) {
  console.log('Derrota: suas jogadas acabaram. As cartas eram:');
  for (let row = 0; row < SIZE; row++)
    console.log(answer.slice(row * SIZE, (row + 1) * SIZE).join(' '));
}
process.stdin.destroy();
