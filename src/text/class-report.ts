import { counted, translated } from './translated.ts';

export const reportText = translated(
  {
    none: 'Ainda não há turma nem atividade aqui.',
    homework: 'Por mensagem',
    missing: 'Não está mais no servidor',
    dueOn: (day: string) => `Para ${day}`,
    numbered: (number: number) => `nº ${number}`,
    late: 'Terminou com atraso',
    notFinished: 'Ainda não terminaram',
    reminder: (deck: string, className: string) =>
      `Lembrete para a turma ${className}: atividade "${deck}".`,
    reminderDue: (day: string) => `O prazo é ${day}.`,
    reminderLate: (day: string) => `O prazo era ${day}, mas ainda dá para entregar.`,
    hasLeft: 'saiu',
    notPlayed: 'Ninguém jogou ainda.',
    reminderLeft: (left: number, all: number) =>
      `${left === 1 ? 'Falta' : 'Faltam'} ${left} de ${all}. Quem já entregou não precisa fazer de novo.`,
    unplacedWhy: {
      'second-device': 'outra pessoa ou outro aparelho já jogou com este número',
      'has-left': 'quem tinha este número já havia saído da turma',
      'unknown-number': 'este número não estava na chamada',
      'no-number': 'veio sem número',
      'set-aside': 'você disse que o número está errado',
    },
    inTray: (count: number) =>
      `${counted(count, 'resultado espera', 'resultados esperam')} em "Quem é?".`,
    ofRemoved: (count: number) =>
      `${counted(count, 'resultado que você apagou ficou', 'resultados que você apagou ficaram')} de fora.`,
    badChat: {
      'too-large': ({ text, zip }: { text: number; zip: number }) =>
        `A conversa passa do limite de ${text} MB de texto, ou de ${zip} MB em ZIP; exporte-a sem a mídia.`,
      'not-a-chat': () => 'Esse arquivo não é o texto de uma conversa, nem um ZIP que o contenha.',
    },
    openUntil: (date: string) => `Aberta até ${date}`,
    closed: 'Encerrada',
    finishedOf: (finished: number, all: number) =>
      `${finished} de ${all} ${finished === 1 ? 'terminou' : 'terminaram'}`,
    nobody: 'Ninguém entrou ainda.',
    pupils: 'Alunos',
    pupil: (number: number) => `Aluno ${number}`,
    name: 'Nome',
    state: 'Situação',
    aloud: 'Em voz alta, numa tela só',
    aloudNote:
      'Conta cada resposta dada em voz alta. Quem veio e não chegou a responder não aparece.',
    rightAloud: 'Acertos',
    timesCalled: 'Vezes chamado',
    away: 'Faltou',
    states: {
      absent: 'Não entregou',
      waiting: 'Entrou',
      playing: 'Jogando',
      stopped: 'Desistiu',
      finished: 'Terminou',
    },
    attempts: 'Tentativas',
    moves: 'Jogadas',
    time: 'Tempo',
    seconds: 'Tempo (s)',

    outOf: 'De',
    hints: 'Dicas',
    missedWords: 'Palavras erradas',
    words: 'Palavras',
    pair: 'Par',
    sides: ['Palavra', 'Par'],
    missedBy: 'Alunos que erraram',
    seenBy: 'Alunos que viram',
    misses: 'Erros',
    takenFor: 'Confundida com',
    noMisses: 'Nenhum erro.',
    neverMissed: (count: number) =>
      `${counted(count, 'par foi achado', 'pares foram achados')} sem nenhum erro.`,
    figuresNote:
      'Cada rodada ou treino é uma tentativa. Os outros números são da primeira tentativa terminada, ou então da última.',

    hardestName: (deck: string) => `${deck}: as mais difíceis`,
    filed: (added: number, repeated: number) =>
      `${counted(added, 'resultado novo', 'resultados novos')}${repeated > 0 ? `; ${counted(repeated, 'já estava', 'já estavam')} no relatório` : ''}.`,
    noResults: 'Não há nenhum resultado do Recreio nesse texto.',
    unread: (label: string, line: number, why: string) =>
      `Não contado (linha ${line})${label && `, ${label}`}: ${why}.`,
    unreadWhy: {
      cut: 'a mensagem veio cortada',
      altered: 'a mensagem foi alterada',
      newer: 'vem de uma versão mais nova do Recreio',
      elsewhere: 'é de uma atividade que não está salva aqui',
    },
    refused: (name: string) => `Não contado, ${name}: as cartas não são desta atividade.`,
    keptCopy: (why: string) => `${why} Esta é a cópia salva aqui.`,
  },
  {
    none: 'There is no class or assignment here yet.',
    homework: 'By message',
    missing: 'No longer on the server',
    dueOn: (day) => `Due ${day}`,
    numbered: (number) => `no. ${number}`,
    late: 'Finished late',
    notFinished: 'Not finished yet',
    reminder: (deck, className) => `A reminder for class ${className}: the assignment "${deck}".`,
    reminderDue: (day) => `The due date is ${day}.`,
    reminderLate: (day) => `It was due on ${day}, and can still be handed in.`,
    hasLeft: 'left',
    notPlayed: 'Nobody has played yet.',
    reminderLeft: (left, all) =>
      `${left} of ${all} ${left === 1 ? 'is' : 'are'} still to come. Whoever has handed it in need not do it again.`,
    unplacedWhy: {
      'second-device': 'another person or device has already played with this number',
      'has-left': 'whoever had this number had already left the class',
      'unknown-number': 'this number was not on the roll',
      'no-number': 'it came with no number',
      'set-aside': 'you said that the number is wrong',
    },
    inTray: (count) => `${counted(count, 'result waits', 'results wait')} in "Who is it?".`,
    ofRemoved: (count) =>
      `${counted(count, 'result that you deleted was', 'results that you deleted were')} left out.`,
    badChat: {
      'too-large': ({ text, zip }) =>
        `The chat is over the limit of ${text} MB of text, or ${zip} MB as a ZIP; export it without its media.`,
      'not-a-chat': () => "That file is neither a chat's text nor a ZIP that holds it.",
    },
    openUntil: (date) => `Open until ${date}`,
    closed: 'Closed',
    finishedOf: (finished, all) => `${finished} of ${all} finished`,
    nobody: 'Nobody has joined yet.',
    pupils: 'Pupils',
    pupil: (number) => `Pupil ${number}`,
    name: 'Name',
    state: 'State',
    aloud: 'Aloud, on one screen',
    aloudNote:
      'Every answer that was given aloud counts. Whoever came and did not get to answer is not listed.',
    rightAloud: 'Right',
    timesCalled: 'Times called',
    away: 'Absent',
    states: {
      absent: 'Not handed in',
      waiting: 'Joined',
      playing: 'Playing',
      stopped: 'Gave up',
      finished: 'Finished',
    },
    attempts: 'Attempts',
    moves: 'Moves',
    time: 'Time',
    seconds: 'Time (s)',

    outOf: 'Out of',
    hints: 'Hints',
    missedWords: 'Words missed',
    words: 'Words',
    pair: 'Pair',
    sides: ['Word', 'Match'],
    missedBy: 'Pupils who missed it',
    seenBy: 'Pupils who saw it',
    misses: 'Misses',
    takenFor: 'Taken for',
    noMisses: 'No misses.',
    neverMissed: (count) =>
      `${counted(count, 'pair')} ${count === 1 ? 'was' : 'were'} got right and never missed.`,
    figuresNote:
      'Each round or practice is an attempt. The other figures are of the first finished attempt, or else of the latest.',

    hardestName: (deck) => `${deck}: the hardest`,
    filed: (added, repeated) =>
      `${counted(added, 'new result')}${repeated > 0 ? `; ${repeated} already in the report` : ''}.`,
    noResults: 'There is no Recreio result in that text.',
    unread: (label, line, why) => `Not counted (line ${line})${label && `, ${label}`}: ${why}.`,
    unreadWhy: {
      cut: 'the message was cut short',
      altered: 'the message was altered',
      newer: 'it comes from a newer version of Recreio',
      elsewhere: 'its assignment is not saved here',
    },
    refused: (name) => `Not counted, ${name}: the cards are not this activity's.`,
    keptCopy: (why) => `${why} This is the copy kept here.`,
  },
);
