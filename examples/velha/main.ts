// Jogo da Velha: o programa começa aqui.
// Para jogar: npm run example:velha
import { closeKeyboard, openKeyboard } from './keyboard.ts';
import { showPrincipalMenu } from './menu.ts';

openKeyboard();
await showPrincipalMenu();
closeKeyboard(0);
