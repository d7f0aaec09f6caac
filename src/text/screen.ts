import { translated } from './translated.ts';

export const screenText = translated(
  {
    /** The letters that the footer shows. Those of both languages always work. */
    keys: {
      hint: 'd',
      undo: 'v',
      resign: 'e',
      rematch: 'r',
      unseen: 'n',
      missed: 'm',
      step: 'n',
      claim: 'w',
      host: 'o',
      pairs: 'p',
      review: 'a',
      quit: 'q',
      yes: 's',
    },
    does: {
      choose: 'escolher',
      confirm: 'confirmar',
      back: 'voltar',
      goOn: 'continuar',
      scroll: 'rolar',
      move: 'mover',
      flip: 'virar',
      mark: 'marcar',
      hint: 'dica',
      undo: 'desfazer',
      resign: 'desistir',
      rematch: 'revanche',
      unseen: 'próxima rodada',
      missed: 'treinar os erros',
      answer: 'responder',
      host: 'opções da sala',
      pairs: 'pares',
      review: 'análise',
      help: 'ajuda',
      quit: 'sair',
    },
    arrows: 'setas',
    tooSmall: (columns: number, rows: number) =>
      `A janela é pequena demais. Ela precisa ter pelo menos ${columns}x${rows}.`,
    typing: (row: string, col: string | null) =>
      col === null ? `Linha ${row}_` : `Linha ${row}, coluna ${col}_`,
    unknownKey: (key: string) =>
      `A tecla "${key}" não escolhe nenhuma posição: use os números ou as setas (? mostra a ajuda).`,
    allPairs: (key: string) => `Aperte ${key} para ver todos os pares.`,
    pasteTooLong: 'O texto colado é longo demais.',
    pressAgain: (key: string) => `Aperte ${key} de novo para confirmar.`,
    confirmResign: (yes: string, next: string | null) =>
      `Aperte ${yes} para confirmar, ${next ? `a tecla "${next}" para trocar de pessoa, ` : ''}ou outra tecla para continuar.`,
    helpTitle: 'Como jogar',
    help: {
      menu: '8 ou a seta para cima sobe, 2 ou a seta para baixo desce, Enter confirma e Esc volta. Você também pode clicar.',
      cursor:
        'Mova o cursor com as setas ou com h, j, k, l e escolha com Enter ou Espaço. Você também pode clicar.',
      numpad:
        'As casas seguem o teclado numérico, sem Enter: 7 é o canto de cima à esquerda, e 1 é o de baixo.',
      typed: 'Ou digite o número da linha e o da coluna, sem Enter.',
      typedLong:
        'Ou digite o número da linha e o da coluna, terminando cada um com Espaço ou Enter.',
      leaving: 'Sair não conta como derrota: a partida fica salva.',
    },
  },
  {
    keys: {
      hint: 't',
      undo: 'u',
      resign: 'g',
      claim: 'w',
      host: 'o',
      rematch: 'r',
      unseen: 'n',
      missed: 'm',
      step: 'n',
      pairs: 'p',
      review: 'a',
      quit: 'q',
      yes: 'y',
    },
    does: {
      choose: 'choose',
      confirm: 'confirm',
      back: 'back',
      goOn: 'go on',
      scroll: 'scroll',
      move: 'move',
      flip: 'turn',
      mark: 'mark',
      hint: 'hint',
      undo: 'undo',
      resign: 'give up',
      rematch: 'rematch',
      unseen: 'next round',
      missed: 'practise the misses',
      answer: 'answer',
      host: 'room options',
      pairs: 'pairs',
      review: 'review',
      help: 'help',
      quit: 'quit',
    },
    arrows: 'arrows',
    tooSmall: (columns, rows) => `The window is too small. Make it at least ${columns}x${rows}.`,
    typing: (row, col) => (col === null ? `Row ${row}_` : `Row ${row}, column ${col}_`),
    unknownKey: (key) =>
      `The key "${key}" picks no place: use the numbers or the arrows (? shows help).`,
    allPairs: (key) => `Press ${key} to see every pair.`,
    pasteTooLong: 'The pasted text is too long.',
    pressAgain: (key) => `Press ${key} again to confirm.`,
    confirmResign: (yes, next) =>
      `Press ${yes} to confirm, ${next ? `${next} if it is someone else who gives up, ` : ''}or another key to play on.`,
    helpTitle: 'How to play',
    help: {
      menu: '8 or the up arrow moves up, 2 or the down arrow moves down, Enter confirms and Esc goes back. You can also click.',
      cursor:
        'Move the cursor with the arrows or h, j, k, l, and pick with Enter or Space. You can also click.',
      numpad:
        'The cells follow the numeric keypad, with no Enter: 7 is top left and 1 is bottom left.',
      typed: 'Or type the row number and then the column number, with no Enter.',
      typedLong:
        'Or type the row number and then the column number, ending each with Space or Enter.',
      leaving: 'Leaving is not a loss: the match is saved.',
    },
  },
);
