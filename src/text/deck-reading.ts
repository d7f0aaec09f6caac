import { MAX_FACE_LENGTH } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import type {
  DeckNote,
  DeckProblem,
  ForeignKind,
  Skipped,
  SkipReason,
} from '../decks/read/types.ts';
import { listed, translated, type Wording } from './translated.ts';

// Nothing here names a flag or a button, so that every front end can show it.

export const skipReasons = translated<Record<SkipReason, string>>(
  {
    header: 'nomes das colunas',
    heading: 'título de seção',
    'above-list': 'texto acima da lista',
    prose: 'texto fora da lista',
    'lone-cell': 'falta o outro lado do par',
    'other-columns': 'nada nas colunas usadas',
    'too-long': `um lado passa de ${MAX_FACE_LENGTH} caracteres`,
    'no-picture': 'não há figura certa para a palavra',
    'no-syllables': 'não parece português; escreva-a já separada, como piz-za',
    'one-syllable': 'só tem uma sílaba',
    'no-gap': 'sem uma sílaba, seria confundida com outra palavra da lista',
    'no-rhyme': 'não foi achada uma rima em português',
    'rhyme-taken': 'outro par já tem essa rima',
    'no-text': 'um lado só tem imagem ou som',
    cloze: 'cartão de lacunas do Anki',
    comment: 'comentário',
    'cell-error': 'fórmula com erro ou sem resultado',
    equation: 'equação ou símbolo que não cabe em uma linha de texto',
    hidden: 'linha oculta na planilha',
    total: 'total da tabela',
    'no-key': 'pergunta aberta, ou sem resposta certa indicada',
    'several-keys': 'pergunta com mais de uma resposta certa',
    'other-table': 'outra tabela, com colunas diferentes',
  },
  {
    header: 'column names',
    heading: 'a section heading',
    'above-list': 'text above the list',
    prose: 'text outside the list',
    'lone-cell': 'the other side of the pair is missing',
    'other-columns': 'nothing in the columns used',
    'too-long': `one side is over ${MAX_FACE_LENGTH} characters`,
    'no-picture': 'no picture is sure for the word',
    'no-syllables': 'only Portuguese is split; type it in syllables, as in ta-ble',
    'one-syllable': 'it has only one syllable',
    'no-gap': 'with a syllable missing, it would be taken for another word of the list',
    'no-rhyme': 'no rhyme in Portuguese was found',
    'rhyme-taken': 'another pair has that rhyme',
    'no-text': 'one side is only a picture or a sound',
    cloze: 'an Anki cloze card',
    comment: 'a comment',
    'cell-error': 'a formula with an error or no result',
    equation: 'an equation or a symbol that a line of text cannot show',
    hidden: 'a hidden row',
    total: "the table's total",
    'no-key': 'an open question, or one with no right answer marked',
    'several-keys': 'a question with several right answers',
    'other-table': 'another table, with different columns',
  },
);

const LINE = translated('Linha', 'Line');

export const skippedLine = ({ line, reason, text }: Skipped, lang: Lang): string =>
  `${LINE[lang]} ${line}: ${skipReasons[lang][reason]}${text && ` (${text})`}`;

const TITLE = translated(
  'virou o nome do baralho, e não um par',
  "became the deck's name, not a pair",
);

export const titleLine = ({ line, text }: { line: number; text: string }, lang: Lang): string =>
  `${LINE[lang]} ${line}: ${TITLE[lang]} (${text})`;

const foreignFiles = translated<Record<ForeignKind, string>>(
  {
    pdf: 'Este arquivo é um PDF; copie a lista dele para uma planilha ou um arquivo .txt.',
    document:
      'Este documento está em outro formato (.rtf ou .pages); salve-o como .docx, .odt ou .txt.',
    slides: 'Este arquivo é uma apresentação; copie a lista para uma planilha ou um arquivo .txt.',
    'old-office':
      'Este arquivo é do Office antigo (.xls ou .doc); abra-o e salve como .xlsx ou .docx.',
    'other-spreadsheet':
      'Esta planilha está em outro formato (.numbers ou .xlsb); salve-a como .xlsx ou .csv.',
    'anki-package':
      'Este arquivo é um pacote do Anki (.apkg); no Anki, exporte as notas como texto simples (.txt).',
    picture: 'Este arquivo é uma imagem; digite a lista em uma planilha ou um arquivo .txt.',
    media: 'Este arquivo é de áudio ou vídeo; use uma lista em .xlsx, .csv ou .txt.',
    archive: 'Este arquivo está compactado; extraia a lista que está dentro dele.',
    markup:
      'Este arquivo é HTML, XML ou JSON. Se foi baixado do Recreio, use Importar; se não, salve a lista como .xlsx, .csv ou .txt.',
    binary: 'Este arquivo não é texto nem planilha; salve a lista como .xlsx, .csv ou .txt.',
  },
  {
    pdf: 'This file is a PDF; copy its list into a spreadsheet or a .txt file.',
    document:
      'This document is in another format (.rtf or .pages); save it as .docx, .odt or .txt.',
    slides: 'This file is a presentation; copy the list into a spreadsheet or a .txt file.',
    'old-office':
      'This is an old Office file (.xls or .doc); open it and save it as .xlsx or .docx.',
    'other-spreadsheet':
      'This spreadsheet is in another format (.numbers or .xlsb); save it as .xlsx or .csv.',
    'anki-package':
      'This file is an Anki package (.apkg); in Anki, export the notes as plain text (.txt).',
    picture: 'This file is a picture; type the list into a spreadsheet or a .txt file.',
    media: 'This file is audio or video; use a list in .xlsx, .csv or .txt.',
    archive: 'This file is a compressed archive; extract the list that is inside it.',
    markup:
      'This file is HTML, XML or JSON. If it was downloaded from Recreio, use Import; if not, save the list as .xlsx, .csv or .txt.',
    binary: 'This file is neither text nor a spreadsheet; save the list as .xlsx, .csv or .txt.',
  },
);

const quoted = (names: readonly string[], and: string) =>
  listed(
    names.map((name) => `"${name}"`),
    and,
  );

export const deckProblems = translated<Wording<DeckProblem>>(
  {
    'file-too-large': ({ megabytes }) =>
      `O arquivo passa do limite de ${megabytes} MB; salve só a lista em um arquivo novo.`,
    'unpacked-too-large': ({ megabytes }) =>
      `Descompactado, o arquivo passa do limite de ${megabytes} MB; salve só a lista em um arquivo novo.`,
    'too-many-pairs': ({ limit }) =>
      `A lista passa do limite de ${limit.toLocaleString('pt-BR')} pares; divida-a em listas menores.`,
    'not-a-list': ({ kind }) => foreignFiles.pt[kind],
    'damaged-file': () => 'O arquivo está danificado ou incompleto; salve-o ou baixe-o de novo.',
    'locked-file': () => 'O arquivo está protegido por senha; salve uma cópia sem senha.',
    empty: () => 'A lista está vazia; escreva um par em cada linha, como "gato - cat".',
    'no-pairs': ({ first }) =>
      `A lista não tem nenhum par (linha ${first.line}: ${skipReasons.pt[first.reason]}); ${first.reason === 'no-key' ? 'indique a resposta de cada pergunta, como em "Resposta: b"' : 'escreva um par em cada linha, como "gato - cat"'}.`,
    'no-such-reading': () =>
      'A lista não pode ser lida do jeito pedido; deixe que o Recreio escolha como ler.',
    'no-such-encoding': ({ encoding }) =>
      `"${encoding}" não é uma codificação conhecida; use um nome como utf-8 ou windows-1250.`,
    'no-pictures': ({ first }) =>
      `Nenhuma palavra da lista tem figura (a primeira é "${first.text}"); use nomes de coisas, como "bola".`,
    'none-made': ({ first }) =>
      `Nenhuma palavra da lista forma esse tipo de par ("${first.text}": ${skipReasons.pt[first.reason]}).`,
    'no-encoding': () => 'Só arquivos de texto têm codificação a escolher.',
    'no-such-sheet': ({ sheet, sheets }) =>
      `A planilha não tem a aba "${sheet}"; ela tem ${quoted(sheets, 'e')}.`,
    'no-sheets': () => 'Só planilhas têm abas, e esta lista é de texto.',
    'no-such-column': ({ column, filled }) =>
      `A coluna ${column} está vazia; colunas com dados: ${listed(filled.map(String), 'e')}.`,
  },
  {
    'file-too-large': ({ megabytes }) =>
      `The file is over the limit of ${megabytes} MB; save just the list in a new file.`,
    'unpacked-too-large': ({ megabytes }) =>
      `Unpacked, the file is over the limit of ${megabytes} MB; save just the list in a new file.`,
    'too-many-pairs': ({ limit }) =>
      `The list is over the limit of ${limit.toLocaleString('en')} pairs; split it into smaller lists.`,
    'not-a-list': ({ kind }) => foreignFiles.en[kind],
    'damaged-file': () => 'The file is damaged or incomplete; save it or download it again.',
    'locked-file': () => 'The file is protected by a password; save a copy without one.',
    empty: () => 'The list is empty; write one pair on each line, such as "gato - cat".',
    'no-pairs': ({ first }) =>
      `The list has no pairs (line ${first.line}: ${skipReasons.en[first.reason]}); ${first.reason === 'no-key' ? 'give each question its key, as in "Answer: b"' : 'write one pair on each line, such as "gato - cat"'}.`,
    'no-such-reading': () =>
      'The list cannot be read in the way that was asked; let Recreio choose how to read it.',
    'no-such-encoding': ({ encoding }) =>
      `"${encoding}" is not a known encoding; use a name such as utf-8 or windows-1250.`,
    'no-pictures': ({ first }) =>
      `No word of the list has a picture (the first is "${first.text}"); use names of things, such as "ball".`,
    'none-made': ({ first }) =>
      `No word of the list makes that kind of pair ("${first.text}": ${skipReasons.en[first.reason]}).`,
    'no-encoding': () => 'Only text files have an encoding to choose.',
    'no-such-sheet': ({ sheet, sheets }) =>
      `The spreadsheet has no sheet "${sheet}"; it has ${quoted(sheets, 'and')}.`,
    'no-sheets': () => 'Only spreadsheets have sheets, and this list is text.',
    'no-such-column': ({ column, filled }) =>
      `Column ${column} is empty; columns with data: ${listed(filled.map(String), 'and')}.`,
  },
);

export const deckNotes = translated<Wording<DeckNote>>(
  {
    'extra-columns': ({ used: [a, b], line }) =>
      `Há mais de duas colunas (veja a linha ${line}); os pares vêm das colunas ${a} e ${b}.`,
    'numbering-column': ({ column }) => `A coluna ${column} só numera as linhas e ficou de fora.`,
    'other-sheets': ({ used, others }) =>
      `Os pares vêm da aba "${used}"; a planilha também tem ${quoted(others, 'e')}.`,
    'no-single-words': () =>
      'A lista ficou como estava: figuras e novos pares só entram em linhas de uma palavra só, sem par.',
    'guessed-encoding': ({ encoding }) => `O texto foi lido como ${encoding}; confira os acentos.`,
    'garbled-text': ({ line }) =>
      `A linha ${line} parece ter acentos estragados no próprio arquivo; corrija-os e salve como UTF-8.`,
  },
  {
    'extra-columns': ({ used: [a, b], line }) =>
      `There are more than two columns (see line ${line}); the pairs come from columns ${a} and ${b}.`,
    'numbering-column': ({ column }) => `Column ${column} only numbers the rows and was left out.`,
    'other-sheets': ({ used, others }) =>
      `The pairs come from the sheet "${used}"; the spreadsheet also has ${quoted(others, 'and')}.`,
    'no-single-words': () =>
      'The list stayed as it was: pictures and new pairs go only to lines with a single word and no pair.',
    'guessed-encoding': ({ encoding }) => `The text was read as ${encoding}; check the accents.`,
    'garbled-text': ({ line }) =>
      `Line ${line} seems to have broken accents in the file itself; fix them and save it as UTF-8.`,
  },
);
