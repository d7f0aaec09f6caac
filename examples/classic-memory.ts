// Jogo da Memória para uma pessoa, só com variáveis, matrizes, laços e condições.
// Para jogar: npm run example
import { createInterface } from 'node:readline';

const SIZE = 4;
const PAIRS = (SIZE * SIZE) / 2;
const MOVE_LIMIT = 3 * PAIRS;

// Matriz principal: cada número de 1 a 8 aparece duas vezes.
const main = [
  [3, 7, 1, 5],
  [8, 2, 6, 3],
  [4, 1, 8, 7],
  [6, 5, 4, 2],
];

// Matriz gabarito: onde cada carta está nesta partida.
const answer: number[][] = [];

// Matriz do jogo: o que aparece na tela. O 0 é uma carta virada para baixo.
const game: number[][] = [];

// Um sorteio, de 0 a 3, decide como o gabarito é montado a partir da matriz principal.
const operation = Math.floor(Math.random() * 4);
for (let row = 0; row < SIZE; row++) {
  answer[row] = [];
  game[row] = [];
  for (let col = 0; col < SIZE; col++) {
    if (operation === 0) {
      answer[row][col] = main[row][col]; // cópia
    } else if (operation === 1) {
      answer[row][col] = main[col][row]; // transposta
    } else if (operation === 2) {
      answer[row][col] = main[SIZE - 1 - row][col]; // linhas em ordem inversa
    } else {
      answer[row][col] = main[row][SIZE - 1 - col]; // colunas em ordem inversa
    }
    game[row][col] = 0;
  }
}

let moves = 0;
let pairs = 0;

// Posição da primeira carta da jogada. Vale -1 enquanto ela não foi escolhida.
let firstRow = -1;
let firstCol = -1;

console.log('Jogo da Memória: digite a linha e a coluna de uma carta, como "2 3".');
for (let i = 0; i < SIZE; i++) {
  console.log(game[i].join(' '));
}
console.log(`Jogadas: ${moves}/${MOVE_LIMIT}. Primeira carta:`);

// Este laço dá uma volta para cada linha digitada.
for await (const line of createInterface(process.stdin)) {
  // O primeiro caractere é a linha e o último é a coluna.
  // Quem joga conta a partir de 1, mas os índices da matriz começam em 0.
  const text = line.trim();
  const row = Number(text[0]) - 1;
  const col = Number(text[text.length - 1]) - 1;
  let valid = text.length >= 3 && row >= 0 && row < SIZE && col >= 0 && col < SIZE;

  // Entre os dois números só pode haver separadores: "2 3", "2,3", "2;3" ou "2x3".
  for (let i = 1; i < text.length - 1; i++) {
    const isSpace = text[i].trim() === '';
    if (!isSpace && text[i] !== ',' && text[i] !== ';' && text[i] !== 'x') {
      valid = false;
    }
  }

  // Um erro de digitação não gasta jogada.
  if (!valid) {
    console.log('Digite dois números de 1 a 4: a linha e a coluna.');
    continue;
  }
  if (game[row][col] !== 0) {
    console.log('Essa carta já está virada. Escolha outra.');
    continue;
  }

  // Virar uma carta é copiá-la do gabarito para a matriz do jogo.
  game[row][col] = answer[row][col];
  for (let i = 0; i < SIZE; i++) {
    console.log(game[i].join(' '));
  }

  if (firstRow === -1) {
    firstRow = row;
    firstCol = col;
    console.log('Segunda carta:');
    continue;
  }

  // Com a segunda carta, a jogada está completa. Se não formou um par, as duas são escondidas.
  moves++;
  if (game[firstRow][firstCol] === game[row][col]) {
    pairs++;
    console.log('JOGADA OK');
  } else {
    game[firstRow][firstCol] = 0;
    game[row][col] = 0;
    console.log('JOGADA NOK');
  }
  firstRow = -1;
  firstCol = -1;

  if (pairs === PAIRS || moves === MOVE_LIMIT) {
    break;
  }
  console.log(`Jogadas: ${moves}/${MOVE_LIMIT}. Primeira carta:`);
}

if (pairs === PAIRS) {
  console.log(`Vitória! Você achou todos os pares em ${moves} jogadas.`);
} else if (moves === MOVE_LIMIT) {
  console.log('Derrota: suas jogadas acabaram. As cartas eram:');
  for (let i = 0; i < SIZE; i++) {
    console.log(answer[i].join(' '));
  }
}

// Fecha a entrada, para que o programa não fique esperando mais uma linha.
process.stdin.destroy();
