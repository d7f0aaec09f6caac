// As regras do jogo e a partida entre duas pessoas.
import {
  buildVars,
  currentPlayer,
  EMPTY,
  mgame,
  type Player,
  passTurn,
  pone,
  ptwo,
  vectorp,
} from './globalvars.ts';
import { printGame, printTitle } from './graphicinterface.ts';
import { readKey, readName, waitForEnter } from './keyboard.ts';
import { isSameName, saveResults } from './ranking.ts';

// Pergunta um nome até receber um que não esteja em branco nem seja o do adversário.
export async function askName(question: string, opponent: string): Promise<string> {
  while (true) {
    const name = await readName(question);
    if (name === '') {
      console.log('O nome não pode ficar em branco.');
    } else if (isSameName(name, opponent)) {
      console.log('Esse nome já é do adversário. Escolha outro.');
    } else {
      return name;
    }
  }
}

// Põe a marca do jogador da vez em uma casa e passa a vez.
// Devolve '' se deu certo; senão, devolve o aviso a ser mostrado.
export function markCell(row: number, col: number): string {
  if (mgame[row][col] !== EMPTY) {
    return 'Essa casa já está ocupada. Escolha outra.';
  }
  const player = currentPlayer();
  mgame[row][col] = player.mark;
  player.moves++;
  passTurn();
  return '';
}

// Marca a casa que fica na mesma posição da tecla no teclado numérico.
// Assim como markCell, devolve '' ou um aviso.
export function fillGame(keyCode: number): string {
  switch (keyCode) {
    case 55: // tecla 7
      return markCell(0, 0);
    case 56: // tecla 8
      return markCell(0, 1);
    case 57: // tecla 9
      return markCell(0, 2);
    case 52: // tecla 4
      return markCell(1, 0);
    case 53: // tecla 5
      return markCell(1, 1);
    case 54: // tecla 6
      return markCell(1, 2);
    case 49: // tecla 1
      return markCell(2, 0);
    case 50: // tecla 2
      return markCell(2, 1);
    case 51: // tecla 3
      return markCell(2, 2);
    default:
      return 'Use as teclas de 1 a 9, com o Num Lock ligado.';
  }
}

// Diz se a marca ocupa as três casas de alguma das oito linhas de vectorp.
export function hasLine(mark: string): boolean {
  for (const line of vectorp) {
    const first = mgame[line.v1.row][line.v1.col];
    const second = mgame[line.v2.row][line.v2.col];
    const third = mgame[line.v3.row][line.v3.col];
    if (first === mark && second === mark && third === mark) {
      return true;
    }
  }
  return false;
}

// Devolve o jogador que venceu, ou null se ninguém fechou uma linha.
export function verifyWinner(): Player | null {
  if (hasLine(pone.mark)) {
    return pone;
  }
  if (hasLine(ptwo.mark)) {
    return ptwo;
  }
  return null;
}

// A partida acaba quando alguém vence ou quando as nove casas estão marcadas.
export function isOver(): boolean {
  // Com menos de três marcas ninguém vence, então nem é preciso verificar.
  if (pone.moves < 3 && ptwo.moves < 3) {
    return false;
  }
  return verifyWinner() !== null || pone.moves + ptwo.moves === 9;
}

// Lê teclas até que o jogador da vez marque uma casa.
export async function playTurn(): Promise<void> {
  const player = currentPlayer();
  let warning = '';
  do {
    printGame();
    console.log(`Vez de ${player.name} (${player.mark}).`);
    console.log(warning);
    const code = await readKey();
    warning = fillGame(code);
  } while (warning !== '');
}

// Anuncia o resultado e o grava no ranking para cada uma das pessoas que jogaram.
export async function finishMatch(people: Player[]): Promise<void> {
  const winner = verifyWinner();
  printGame();
  if (winner === null) {
    console.log('Deu velha! A partida empatou.');
  } else {
    console.log(`${winner.name} venceu!`);
  }
  saveResults(people, winner);
  await waitForEnter();
}

// Uma partida entre duas pessoas, dos nomes ao resultado.
export async function startMultiplayer(): Promise<void> {
  printTitle('MULTIPLAYER');
  const nameOne = await askName('Nome do jogador 1 (X): ', '');
  const nameTwo = await askName('Nome do jogador 2 (O): ', nameOne);
  buildVars(nameOne, nameTwo);

  while (!isOver()) {
    await playTurn();
  }
  await finishMatch([pone, ptwo]);
}
