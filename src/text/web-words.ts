import type { PairKind } from '../decks/words/kinds.ts';
import type { PickBy } from '../decks/words/primer.ts';
import { counted, listed, translated } from './translated.ts';

const kinds = translated<Record<PairKind, string>>(
  {
    'picture-word': 'Figura e palavra',
    'first-letter': 'Letra inicial',
    'first-syllable': 'Sílaba inicial',
    syllables: 'Separar sílabas',
    'missing-syllable': 'Sílaba que falta',
    case: 'Maiúsculas e minúsculas',
    rhymes: 'Rimas',
  },
  {
    'picture-word': 'Picture and word',
    'first-letter': 'First letter',
    'first-syllable': 'First syllable',
    syllables: 'Syllables',
    'missing-syllable': 'Missing syllable',
    case: 'Capitals and lower case',
    rhymes: 'Rhymes',
  },
);

type Names = Record<PickBy, (topics: string[]) => string>;

export const wordsText = translated(
  {
    title: 'Alfabetização',
    pickBy: 'Palavras por',
    picks: {
      family: 'Família',
      letter: 'Letra',
      count: 'Nº de sílabas',
      rhyme: 'Rima',
      own: 'As minhas',
    },
    topics: {
      family: 'Famílias silábicas: uma ou mais',
      letter: 'Letra inicial: uma ou mais',
      count: 'Número de sílabas',
      rhyme: 'Rimas: uma ou mais',
    },
    own: 'Suas palavras, uma em cada linha ou com vírgulas',
    example: 'bola, bala, bule',
    ownNote: 'Uma palavra que você escreve com hifens, como ri-o, fica com a sua separação.',
    words: (count: number) => `Palavras: ${counted(count, 'marcada')}`,
    moreWords: 'Mais palavras',
    fewerWords: 'Menos palavras',
    kind: 'Tipo de par',
    kinds: kinds.pt,
    asTyped: 'Palavras iguais',
    pictures: 'Figura no lugar da palavra',
    correct: 'Corrigir as sílabas',
    badSplit: (word: string) =>
      `A separação de "${word}" precisa ter as mesmas letras, com hifens entre as sílabas.`,
    leftOut: (count: number) => `${counted(count, 'palavra fica', 'palavras ficam')} sem par:`,
    tooFew: {
      any: 'Um jogo precisa de pelo menos 2 pares. Escolha mais palavras, ou outro tipo de par.',
      rhymes: 'Cada rima dá um só par, e um jogo precisa de pelo menos 2. Escolha mais rimas.',
    },
    otherStarts: 'Escolha também palavras com outro começo, ou outro tipo de par.',
    names: {
      family: (topics) => `${topics.length > 1 ? 'Famílias' : 'Família'} ${topics.join(', ')}`,
      letter: (topics) => `${topics.length > 1 ? 'Letras' : 'Letra'} ${listed(topics, 'e')}`,
      count: (topics) =>
        `Palavras de ${listed(topics, 'e')} ${topics.join() === '1' ? 'sílaba' : 'sílabas'}`,
      rhyme: (topics) => `Palavras em ${listed(topics, 'e')}`,
    } as Names,
    saveAndPrint: 'Salvar e imprimir',
    saveAndPlay: 'Salvar e jogar',
    notKept: 'O navegador não deixou salvar este baralho. Dá para usá-lo assim mesmo.',
    makePairs: 'Fazer pares',
    made: (pairs: number) => `${counted(pairs, 'par feito', 'pares feitos')}. Dá para desfazer.`,
  },
  {
    title: 'Learning to read',
    pickBy: 'Words by',
    picks: {
      family: 'Family',
      letter: 'Letter',
      count: 'Syllables',
      rhyme: 'Rhyme',
      own: 'My own',
    },
    topics: {
      family: 'Syllable families: one or more',
      letter: 'First letter: one or more',
      count: 'Number of syllables',
      rhyme: 'Rhymes: one or more',
    },
    own: 'Your words, one to a line or with commas',
    example: 'ball, ta-ble, rab-bit',
    ownNote:
      'Only Portuguese is split into syllables for you. Type other words with hyphens, as in ta-ble.',
    words: (count) => `Words: ${count} ticked`,
    moreWords: 'More words',
    fewerWords: 'Fewer words',
    kind: 'Kind of pair',
    kinds: kinds.en,
    asTyped: 'Equal words',
    pictures: 'A picture in place of the word',
    correct: 'Correct the syllables',
    badSplit: (word) =>
      `The split of "${word}" needs the same letters, with hyphens between its syllables.`,
    leftOut: (count) => `${counted(count, 'word gets', 'words get')} no pair:`,
    tooFew: {
      any: 'A game needs at least 2 pairs. Choose more words, or another kind of pair.',
      rhymes: 'Each rhyme gives one pair, and a game needs at least 2. Choose more rhymes.',
    },
    otherStarts: 'Add words that start otherwise, or choose another kind of pair.',
    names: {
      family: (topics) => `${topics.length > 1 ? 'Families' : 'Family'} ${topics.join(', ')}`,
      letter: (topics) => `${topics.length > 1 ? 'Letters' : 'Letter'} ${listed(topics, 'and')}`,
      count: (topics) =>
        `Words of ${listed(topics, 'and')} ${topics.join() === '1' ? 'syllable' : 'syllables'}`,
      rhyme: (topics) => `Words in ${listed(topics, 'and')}`,
    },
    saveAndPrint: 'Save and print',
    saveAndPlay: 'Save and play',
    notKept: 'The browser would not save this deck. You can use it all the same.',
    makePairs: 'Make pairs',
    made: (pairs) => `${counted(pairs, 'pair')} made. You can undo that.`,
  },
);
