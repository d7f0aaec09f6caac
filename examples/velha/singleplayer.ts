// A partida contra o computador. A pessoa é pone (X) e começa; o computador é ptwo (O).
import { buildVars, type Cell, EMPTY, mgame, pone, ptwo, turn } from './globalvars.ts';
import { printTitle } from './graphicinterface.ts';
import { askName, finishMatch, hasLine, isOver, markCell, playTurn } from './multiplayer.ts';

// O número de cada nível é o seu índice neste vetor.
export const LEVELS = ['Fácil', 'Intermediário', 'Difícil'];

// Devolve as casas que ainda estão livres.
function freeCells(): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      if (mgame[row][col] === EMPTY) {
        cells.push({ row: row, col: col });
      }
    }
  }
  return cells;
}

// Fácil: sorteia uma casa livre.
function easyMove(): Cell {
  const cells = freeCells();
  return cells[Math.floor(Math.random() * cells.length)];
}

// Devolve uma casa em que a marca fecharia uma linha, ou null se não houver.
function findWinningCell(mark: string): Cell | null {
  for (const cell of freeCells()) {
    // Experimenta a jogada, vê o que acontece e a desfaz.
    mgame[cell.row][cell.col] = mark;
    const wins = hasLine(mark);
    mgame[cell.row][cell.col] = EMPTY;
    if (wins) {
      return cell;
    }
  }
  return null;
}

// Intermediário: vence se puder e bloqueia se precisar. Fora isso, sorteia.
function mediumMove(): Cell {
  const win = findWinningCell(ptwo.mark);
  if (win !== null) {
    return win;
  }
  const block = findWinningCell(pone.mark);
  if (block !== null) {
    return block;
  }
  return easyMove();
}

// Dá uma nota à jogada de mark na casa, supondo que depois os dois lados joguem o melhor possível.
// A nota é positiva se mark vence, negativa se perde e 0 se empata. É o algoritmo minimax.
function scoreMove(cell: Cell, mark: string, opponent: string): number {
  mgame[cell.row][cell.col] = mark;
  const replies = freeCells();

  let score = 0;
  if (hasLine(mark)) {
    // Quanto mais casas sobram, mais cedo veio a vitória e maior é a nota.
    score = 1 + replies.length;
  } else if (replies.length > 0) {
    // O adversário escolherá a melhor resposta, e o que é bom para ele é ruim para mark.
    let bestReply = -Infinity;
    for (const reply of replies) {
      bestReply = Math.max(bestReply, scoreMove(reply, opponent, mark));
    }
    score = -bestReply;
  }

  mgame[cell.row][cell.col] = EMPTY;
  return score;
}

// Difícil: escolhe a casa de maior nota, e por isso nunca perde.
function hardMove(): Cell {
  const cells = freeCells();
  let best = cells[0];
  let bestScore = -Infinity;
  for (const cell of cells) {
    const score = scoreMove(cell, ptwo.mark, pone.mark);
    if (score > bestScore) {
      best = cell;
      bestScore = score;
    }
  }
  return best;
}

// Devolve a casa que o computador escolhe no nível indicado.
export function computerMove(level: number): Cell {
  switch (level) {
    case 0:
      return easyMove();
    case 1:
      return mediumMove();
    default:
      return hardMove();
  }
}

// Uma partida contra o computador, do nome ao resultado.
export async function startSinglePlayer(level: number): Promise<void> {
  const computer = `Computador ${LEVELS[level]}`;
  printTitle('SINGLEPLAYER');
  const name = await askName('Seu nome (X): ', computer);
  buildVars(name, computer);

  while (!isOver()) {
    if (turn === 1) {
      await playTurn();
    } else {
      const cell = computerMove(level);
      markCell(cell.row, cell.col);
    }
  }
  await finishMatch([pone]); // o computador não entra no ranking
}
