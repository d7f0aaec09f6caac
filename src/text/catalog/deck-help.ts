import { translated } from './translated.ts';

/** The little that every start needs in order to declare the deck commands and flags. */
export const deckHelp = translated(
  {
    deck: 'confere e guarda baralhos feitos com suas listas de palavras',
    show: 'mostra os pares de uma lista (.xlsx, .csv, .txt, ou - para a entrada padrão)',
    add: 'guarda uma lista como baralho',
    list: 'lista os baralhos',
    remove: 'apaga um baralho guardado',
    name: 'o nome do baralho; por padrão, o título da lista ou o nome do arquivo',
    replace: 'descarta o baralho de mesmo nome, em vez de guardá-lo com outro',
    sheet: 'a aba da planilha; por padrão, a primeira com dados',
    columns: 'as duas colunas dos pares, como 2,3 ou B,C',
    header: 'a primeira linha tem os nomes das colunas',
    noHeader: 'a primeira linha já é um par',
    anyDeck: (builtIn: string) => `um arquivo, um baralho guardado ou ${builtIn}`,
    badColumns: (typed: string) =>
      `"${typed}" não serve para --columns; use duas colunas, como 2,3 ou B,C.`,
  },
  {
    deck: 'preview and keep decks made from your word lists',
    show: 'show the pairs of a list (.xlsx, .csv, .txt, or - for standard input)',
    add: 'keep a list as a deck',
    list: 'list the decks',
    remove: 'delete a saved deck',
    name: "the deck's name; by default the list's title or the file's name",
    replace: 'discard the deck of the same name, instead of keeping it under another',
    sheet: 'the sheet of a spreadsheet; by default the first with data',
    columns: 'the two columns of the pairs, such as 2,3 or B,C',
    header: 'the first row names the columns',
    noHeader: 'the first row is already a pair',
    anyDeck: (builtIn) => `a file, a saved deck, or ${builtIn}`,
    badColumns: (typed) => `"${typed}" is not valid for --columns; use two, such as 2,3 or B,C.`,
  },
);
