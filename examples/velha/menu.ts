// Os menus: 8 sobe a seta, 2 desce e Enter escolhe.
import { printMenu } from './graphicinterface.ts';
import { ENTER, ESC, readKey } from './keyboard.ts';
import { startMultiplayer } from './multiplayer.ts';
import { showRanking } from './ranking.ts';
import { LEVELS, startSinglePlayer } from './singleplayer.ts';

const UP = 56; // código da tecla 8
const DOWN = 50; // código da tecla 2
const BACK = -1;

// Mostra um menu e devolve o índice da opção escolhida, ou BACK se a tecla for Esc.
async function chooseOption(title: string, options: string[]): Promise<number> {
  let selected = 0;
  while (true) {
    printMenu(title, options, selected);
    const code = await readKey();
    if (code === ENTER) {
      return selected;
    } else if (code === ESC) {
      return BACK;
    } else if (code === UP) {
      selected--;
    } else if (code === DOWN) {
      selected++;
    }

    // Quando passa de uma ponta, a seta aparece na outra.
    if (selected < 0) {
      selected = options.length - 1;
    } else if (selected === options.length) {
      selected = 0;
    }
  }
}

// O menu principal, que se repete até alguém escolher Sair.
export async function showPrincipalMenu(): Promise<void> {
  const options = ['Singleplayer', 'Multiplayer', 'Ranking', 'Sair'];
  while (true) {
    const option = await chooseOption('JOGO DA VELHA', options);
    switch (option) {
      case 0:
        await showSinglePlayerMenu();
        break;
      case 1:
        await startMultiplayer();
        break;
      case 2:
        await showRanking();
        break;
      case 3:
        return;
    }
  }
}

// O menu dos níveis do computador.
export async function showSinglePlayerMenu(): Promise<void> {
  const level = await chooseOption('SINGLEPLAYER (Esc volta)', LEVELS);
  if (level !== BACK) {
    await startSinglePlayer(level);
  }
}
