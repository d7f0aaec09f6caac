import type { DeckNote, DeckProblem } from '../decks/read/types.ts';
import { counted, translated } from './translated.ts';

export const deckText = translated(
  {
    untitled: 'lista',
    heading: (name: string, pairs: number) => `${name}: ${counted(pairs, 'par', 'pares')}`,
    pairs: (pairs: number) => counted(pairs, 'par', 'pares'),
    skipped: (lines: number) => `${counted(lines, 'linha ficou', 'linhas ficaram')} de fora:`,
    skippedInPlay: (lines: number, first: string) =>
      `${counted(lines, 'linha ficou', 'linhas ficaram')} de fora; veja com recreio deck show. ${first}.`,
    doubt: (question: string) => `Dúvida: ${question} Para escolher, repita o comando com:`,
    inUse: 'em uso',
    orYes: 'Ou aceite a primeira opção com --yes.',
    guessTaken: (question: string, others: string) =>
      `A leitura da lista pode estar errada. ${question} Outras leituras: ${others}; compare com recreio deck show.`,
    whichChoice: (count: number) =>
      `Digite um número de 1 a ${count}, ou deixe em branco para sair:`,
    unsettled: 'A dúvida ficou sem resposta, e a lista não foi usada.',
    wrongChoices: (faces: string) => `erradas: ${faces}`,
    openFile: 'Abrir um arquivo',
    askPath: 'Qual é o arquivo da lista? Digite o caminho, ou arraste-o para cá. Em branco, volta.',
    practiceOnly: (min: number) =>
      `Com menos de ${min} pares, este baralho é jogado como Treino, fora do ranking.`,
    oneAnswer: (face: string) =>
      `Todos os pares têm a mesma resposta, "${face}", e não há como errar.`,
    repeatedFaces: 'Há cartas repetidas: a mesa em que saírem juntas não conta para o ranking.',
    saved: (name: string, pairs: number) =>
      `O baralho "${name}" foi salvo, com ${counted(pairs, 'par', 'pares')}.`,
    replaced: 'Ele substitui o que tinha esse nome.',
    keptAs: (name: string) =>
      `O que tinha esse nome agora se chama "${name}"; para descartá-lo nas próximas vezes, use --replace.`,
    toAsk: (deck: string) => `Para jogar: recreio velha --deck ${deck}`,
    toPlay: (deck: string) => `Para jogar: recreio memoria --deck ${deck}`,
    removed: (name: string) =>
      `O baralho "${name}" foi apagado; as partidas com ele continuam. Para desfazer, use recreio undo.`,
    builtInDecks: 'Baralhos do Recreio',
    savedDecks: 'Seus baralhos',
    noneSaved: 'Nenhum ainda. Para salvar uma lista: recreio deck add ARQUIVO',

    notSaved: (name: string) =>
      `Não há baralho salvo com o nome "${name}"; veja os nomes com recreio deck list.`,
    needsXlsx: 'Diga em qual arquivo .xlsx gravar a planilha, como em --output baralho.xlsx.',
    exported: (name: string, path: string) => `O baralho "${name}" foi gravado em ${path}`,
    exportedNoMedia: 'Fotos e gravações não vão na planilha; recreio export leva tudo.',
    builtInStays: (name: string) => `O baralho "${name}" vem com o Recreio e não pode ser apagado.`,
    unknownDeck: (name: string, builtIn: string) =>
      `"${name}" não é um arquivo, nem um baralho salvo (veja recreio deck list), nem um destes: ${builtIn}.`,
    badName: (limit: number) => `O nome do baralho precisa ter de 1 a ${limit} caracteres.`,

    inputIsForMoves:
      'Em uma partida, a entrada padrão é das jogadas; salve a lista antes, com recreio deck add -.',
    typeTheList: 'Digite ou cole a lista, e termine com Ctrl+D (no Windows, Ctrl+Z e Enter).',
    missing: (path: string) => `O arquivo "${path}" não existe.`,
    folder: (path: string) => `"${path}" é uma pasta; indique o arquivo da lista.`,
    forbidden: (path: string) => `Não há permissão para ler "${path}".`,
    unreadable: (path: string, cause: string) => `Não foi possível ler "${path}" (${cause}).`,
  },
  {
    untitled: 'list',
    heading: (name, pairs) => `${name}: ${counted(pairs, 'pair')}`,
    pairs: (pairs) => counted(pairs, 'pair'),
    skipped: (lines) => `${counted(lines, 'line was', 'lines were')} left out:`,
    skippedInPlay: (lines, first) =>
      `${counted(lines, 'line was', 'lines were')} left out; see recreio deck show. ${first}.`,
    doubt: (question) => `In doubt: ${question} To choose, repeat the command with:`,
    inUse: 'in use',
    orYes: 'Or take the first choice with --yes.',
    guessTaken: (question, others) =>
      `The list may have been misread. ${question} Other readings: ${others}; compare them with recreio deck show.`,
    whichChoice: (count) => `Type a number from 1 to ${count}, or leave it blank to stop:`,
    unsettled: 'The doubt was not answered, so the list was not used.',
    wrongChoices: (faces) => `wrong: ${faces}`,
    openFile: 'Open a file',
    askPath:
      'Which file holds the list? Type its path, or drag it here. Leave it blank to go back.',
    practiceOnly: (min) => `With fewer than ${min} pairs, this deck plays as Practice, unranked.`,
    oneAnswer: (face) => `Every pair has the same answer, "${face}", so no pick can be wrong.`,
    repeatedFaces: 'Some cards repeat: a board that deals them together is unranked.',
    saved: (name, pairs) => `The deck "${name}" was saved, with ${counted(pairs, 'pair')}.`,
    replaced: 'It replaces the one that had this name.',
    keptAs: (name) =>
      `The one that had this name is now "${name}"; to discard it next time, use --replace.`,
    toAsk: (deck) => `To play: recreio tictactoe --deck ${deck}`,
    toPlay: (deck) => `To play: recreio memory --deck ${deck}`,
    removed: (name) =>
      `The deck "${name}" was deleted; the matches played with it remain. To undo that, use recreio undo.`,
    builtInDecks: "Recreio's decks",
    savedDecks: 'Your decks',
    noneSaved: 'None yet. To keep a list: recreio deck add FILE',

    notSaved: (name) => `No saved deck is called "${name}"; see the names with recreio deck list.`,
    needsXlsx: 'Name an .xlsx file to write the spreadsheet to, as in --output deck.xlsx.',
    exported: (name, path) => `The deck "${name}" was written to ${path}`,
    exportedNoMedia:
      'Photos and recordings do not go in a spreadsheet; recreio export takes everything.',
    builtInStays: (name) => `The deck "${name}" comes with Recreio and cannot be deleted.`,
    unknownDeck: (name, builtIn) =>
      `"${name}" is not a file, a saved deck (see recreio deck list) or one of these: ${builtIn}.`,
    badName: (limit) => `A deck's name needs 1 to ${limit} characters.`,

    inputIsForMoves:
      'In a match, standard input carries the moves; keep the list first, with recreio deck add -.',
    typeTheList: 'Type or paste the list, and end with Ctrl+D (on Windows, Ctrl+Z and Enter).',
    missing: (path) => `The file "${path}" does not exist.`,
    folder: (path) => `"${path}" is a folder; name the list's file.`,
    forbidden: (path) => `There is no permission to read "${path}".`,
    unreadable: (path, cause) => `"${path}" could not be read (${cause}).`,
  },
);

/** The flag that answers a note or a problem, to end its sentence with. */
export const flagAdvice = translated<Partial<Record<(DeckNote | DeckProblem)['code'], string>>>(
  {
    'extra-columns': 'escolha outras com --columns',
    'numbering-column': 'para usá-la, escolha as colunas com --columns',
    'other-sheets': 'escolha outra com --sheet',
    'no-sheets': 'tire --sheet',
    'no-encoding': 'tire --encoding',
    'guessed-encoding': 'escolha outra codificação com --encoding',
  },
  {
    'extra-columns': 'choose others with --columns',
    'numbering-column': 'to use it, choose the columns with --columns',
    'other-sheets': 'choose another with --sheet',
    'no-sheets': 'leave out --sheet',
    'no-encoding': 'leave out --encoding',
    'guessed-encoding': 'choose another encoding with --encoding',
  },
);
