// A leitura do teclado. Para entender o jogo, basta saber que readKey lê uma tecla
// (como o getch da linguagem C) e que readName lê um nome.
import { on } from 'node:events';
import { clearLine, cursorTo, emitKeypressEvents, type Key } from 'node:readline';

// Códigos das teclas, na tabela ASCII.
export const ENTER = 13;
export const ESC = 27;
const BACKSPACE = 8;
const DELETE = 127; // é o que a tecla Backspace envia na maioria dos terminais

const NAME_LIMIT = 20;

// A fila das teclas que já foram apertadas e ainda não foram lidas.
let keys: AsyncIterator<unknown[]>;

// No modo "raw", o terminal entrega cada tecla na hora, sem esperar pelo Enter.
export function openKeyboard(): void {
  if (process.stdin.isTTY) {
    process.stdin.setRawMode(true);
  }
  emitKeypressEvents(process.stdin);
  keys = on(process.stdin, 'keypress', { close: ['end'] });
}

// Devolve o terminal ao modo normal e encerra o programa.
export function closeKeyboard(exitCode: number): void {
  if (process.stdin.isTTY) {
    process.stdin.setRawMode(false);
  }
  console.log();
  console.log('Até a próxima!');
  process.exit(exitCode);
}

// Espera uma tecla e devolve o texto dela: 'a', '7', 'ç'...
// Teclas sem texto, como as setas, devolvem ''.
async function readCharacter(): Promise<string> {
  const event = await keys.next();
  if (event.done) {
    closeKeyboard(0); // a entrada acabou
  }

  // No modo "raw", é o próprio programa que precisa tratar o Ctrl+C e o Ctrl+D.
  const key: Key = event.value[1];
  if (key.ctrl && key.name === 'c') {
    closeKeyboard(130);
  }
  if (key.ctrl && key.name === 'd') {
    closeKeyboard(0);
  }

  if (key.name === 'return' || key.name === 'enter') {
    return String.fromCharCode(ENTER);
  }
  if (key.name === 'escape') {
    return String.fromCharCode(ESC);
  }
  if (event.value[0] === undefined) {
    return '';
  }
  return event.value[0];
}

// Espera uma tecla e devolve o código dela, ou 0 se for uma tecla sem texto.
export async function readKey(): Promise<number> {
  const character = await readCharacter();
  if (character === '') {
    return 0;
  }
  return character.charCodeAt(0);
}

// Segura a tela até que alguém aperte Enter.
export async function waitForEnter(): Promise<void> {
  console.log();
  console.log('Aperte Enter para voltar ao menu.');
  let code = await readKey();
  while (code !== ENTER) {
    code = await readKey();
  }
}

// Diz se o texto está livre de caracteres de controle, que bagunçariam a tela.
export function isPrintable(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 32 || (code >= 127 && code < 160)) {
      return false;
    }
  }
  return true;
}

// Faz uma pergunta e lê a resposta, letra por letra, até o Enter.
export async function readName(question: string): Promise<string> {
  let letters: string[] = [];
  process.stdout.write(question);

  let character = await readCharacter();
  while (character.charCodeAt(0) !== ENTER) {
    const code = character.charCodeAt(0);
    if (code === BACKSPACE || code === DELETE) {
      letters.pop();
    } else if (isPrintable(character) && letters.length < NAME_LIMIT) {
      // A letra e o acento podem chegar separados: normalize junta os dois em um só caractere.
      const text = letters.join('') + character;
      letters = Array.from(text.normalize());
    }

    // Reescreve a linha, para mostrar como o nome ficou.
    if (process.stdout.isTTY) {
      cursorTo(process.stdout, 0);
      clearLine(process.stdout, 0);
      process.stdout.write(question + letters.join(''));
    }
    character = await readCharacter();
  }
  console.log();
  return letters.join('').trim();
}
