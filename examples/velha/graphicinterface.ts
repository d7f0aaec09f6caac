// O desenho das telas.
import { mgame, pone, ptwo } from './globalvars.ts';

// Limpa a tela e escreve um título no alto.
export function printTitle(title: string): void {
  console.clear();
  console.log(`=== ${title} ===`);
  console.log();
}

// Limpa a tela e desenha o tabuleiro. Ao lado, mostra a tecla de cada casa.
export function printGame(): void {
  const keys = ['7 8 9', '4 5 6', '1 2 3'];

  printTitle('JOGO DA VELHA');
  console.log(`${pone.name} (${pone.mark}) contra ${ptwo.name} (${ptwo.mark})`);
  console.log();
  for (let row = 0; row < 3; row++) {
    console.log(` ${mgame[row][0]} | ${mgame[row][1]} | ${mgame[row][2]}       ${keys[row]}`);
    if (row < 2) {
      console.log('---+---+---');
    }
  }
  console.log();
}

// Limpa a tela e desenha um menu, com a seta na opção selecionada.
export function printMenu(title: string, options: string[], selected: number): void {
  printTitle(title);
  for (let i = 0; i < options.length; i++) {
    if (i === selected) {
      console.log(`--> ${options[i]}`);
    } else {
      console.log(`    ${options[i]}`);
    }
  }
  console.log();
  console.log('8 sobe, 2 desce, Enter escolhe.');
}
