import { translated } from './translated.ts';

export const lineText = translated(
  {
    how: {
      cell: 'Digite a linha e a coluna, como "2 3".',
      numpad:
        'Digite o número da casa (7 é o canto de cima à esquerda) ou a linha e a coluna, como "2 3".',
      memory: 'Digite a linha e a coluna de uma carta, como "2 3", ou das duas, como "1 1 2 3".',
    },
    words: (hint: boolean, undo: boolean) =>
      `Outras opções: ${hint ? 'dica, ' : ''}${undo ? 'desfazer, ' : ''}desistir, sair, ajuda.`,
    resignByName: 'Desiste quem está na vez; para outra pessoa, digite "desistir NOME".',
    noSuchPlayer: (names: string) => `Depois dessa palavra vem o nome de quem joga: ${names}.`,
    unreadable: (typed: string) => `Não entendi "${typed}".`,
    answer: (count: number) => `Digite o número da resposta, de 1 a ${count}.`,
    tooLong: 'Essa linha é longa demais.',
    noSuchKey: 'As casas vão de 1 a 9.',
    inputEnded: 'A entrada terminou no meio da partida.',
    choose: (count: number) => `Digite um número de 1 a ${count}, ou 0 para voltar.`,
    enterTo: (what: string) => `Aperte Enter para ${what}.`,
    howToClaim: 'Digite "encerrar".',
    howToHost: (words: string) => `Você pode digitar ${words}.`,
    hostWords: { start: '"começar"', free: '"liberar NOME"', cancel: '"cancelar"' },
    askRematch: 'Jogar de novo',
    score: 'Placar',
  },
  {
    how: {
      cell: 'Type the row and the column, such as "2 3".',
      numpad: 'Type the number of the cell (7 is top left), or its row and column, such as "2 3".',
      memory: 'Type the row and column of one card, such as "2 3", or of both, such as "1 1 2 3".',
    },
    words: (hint, undo) =>
      `Other choices: ${hint ? 'hint, ' : ''}${undo ? 'undo, ' : ''}resign, quit, help.`,
    resignByName: 'Whoever is on turn resigns; for someone else, type "resign NAME".',
    noSuchPlayer: (names) => `After that word comes a player's name: ${names}.`,
    unreadable: (typed) => `I could not read "${typed}".`,
    answer: (count) => `Type the number of the answer, from 1 to ${count}.`,
    tooLong: 'That line is too long.',
    noSuchKey: 'The cells go from 1 to 9.',
    inputEnded: 'The input ended in the middle of the match.',
    choose: (count) => `Type a number from 1 to ${count}, or 0 to go back.`,
    enterTo: (what) => `Press Enter to ${what}.`,
    howToClaim: 'Type "claim".',
    howToHost: (words) => `You can type ${words}.`,
    hostWords: { start: '"start"', free: '"free NAME"', cancel: '"cancel"' },
    askRematch: 'Play again',
    score: 'Score',
  },
);
