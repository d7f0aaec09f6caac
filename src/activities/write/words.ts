import { asksByItself } from '../../core/question.ts';
import { translated } from '../../text/translated.ts';

export const writeText = translated(
  {
    task: 'Escreva o par de cada carta.',
    touch: 'Monte a palavra, e toque em Conferir.',
    rules:
      'Veja ou ouça a carta e escreva o par dela. Maiúsculas e espaços tanto faz; os acentos contam. Se você errar, ela volta no fim da rodada.',
    why: 'Cada aluno escreve o par da carta; com voz ou gravação, é um ditado. O relatório mostra o que escreveram.',
    right: 'De primeira',
    reportNote: 'Em Escrever, as confusões são o que os alunos escreveram.',
    question: (prompt: string) => (asksByItself(prompt) ? prompt : `Escreva o par de ${prompt}`),
    asks: {
      pair: 'Escreva o par',
      answer: 'Escreva a resposta',
      heard: 'Escreva o que você ouvir',
      read: 'Leia, guarde e escreva',
    },
    yours: 'Sua resposta',
    check: 'Conferir',
    pass: 'Não sei',
    erase: 'Apagar',
    space: 'espaço',
    writeWith: 'Escrever com',
    inputs: {
      keys: 'Teclado',
      letters: 'Letras',
      syllables: 'Sílabas',
      device: 'Teclado do aparelho',
    },
    howToType: 'Digite a resposta; uma linha vazia quer dizer "não sei".',
    enterToPass: 'Não sabe? Aperte Enter de novo para ver a resposta.',
    accent: 'acento',
  },
  {
    task: 'Write the pair of each card.',
    touch: 'Build the word, and tap Check.',
    rules:
      'See or hear the card and write its pair. Capitals and spaces make no difference; accents do. If you miss it, it comes back at the end of the round.',
    why: "Each pupil writes the card's pair; with a voice or a recording, it is a dictation. The report shows what they wrote.",
    right: 'First time',
    reportNote: 'In Write, what a word was taken for is what the pupils wrote.',
    question: (prompt) => (asksByItself(prompt) ? prompt : `Write the pair of ${prompt}`),
    asks: {
      pair: 'Write its pair',
      answer: 'Write the answer',
      heard: 'Write what you hear',
      read: 'Read, remember and write',
    },
    yours: 'Your answer',
    check: 'Check',
    pass: "I don't know",
    erase: 'Erase',
    space: 'space',
    writeWith: 'Write with',
    inputs: {
      keys: 'Keyboard',
      letters: 'Letters',
      syllables: 'Syllables',
      device: "The device's keyboard",
    },
    howToType: 'Type the answer; an empty line means "I don\'t know".',
    enterToPass: "Don't know? Press Enter again to see the answer.",
    accent: 'accent',
  },
);
