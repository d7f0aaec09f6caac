import { counted, listed, translated } from './translated.ts';

export const studyText = translated(
  {
    title: 'Estudar',
    states: { new: 'Novas', learning: 'Aprendendo', known: 'Já sei' },
    state: { new: 'nova', learning: 'aprendendo', known: 'já sei' },
    today: (reviews: number, fresh: number, minutes: number) =>
      `Hoje: ${listed([reviews ? `${counted(reviews, 'carta')} para rever` : [], fresh ? counted(fresh, 'carta nova', 'cartas novas') : []].flat(), 'e')}. Cerca de ${counted(minutes, 'minuto')}.`,
    done: 'Por hoje é só!',
    underWay: 'Falta terminar a rodada.',
    nothingDue: 'Nada para estudar hoje.',
    nothingToWrite: 'Nenhuma carta para escrever hoje.',
    comeBack: (days: number, weekday: string, date: string) =>
      days === 1 ? 'Volte amanhã.' : `Volte daqui a ${days} dias: ${weekday}, ${date}.`,
    testIn: (days: number) =>
      days === 0
        ? 'A prova é hoje.'
        : days === 1
          ? 'A prova é amanhã.'
          : `Faltam ${days} dias para a prova.`,
    cannot:
      'Para estudar, o baralho precisa de cartas com dois lados diferentes, ou de palavras com voz ou gravação.',
    noDeck: 'Este baralho não está mais aqui.',

    goOn: 'Continuar',
    more: 'Estudar mais um pouco',
    seeProgress: 'Ver o progresso',

    todayMark: 'hoje',
    testMark: 'prova',

    asks: 'O que perguntar',
    both: 'Os dois sentidos',
    test: 'Data da prova',
    testNotKept:
      'A data da prova não foi guardada, pois você ainda não jogou: repita --test na próxima vez.',
    badTest: (typed: string) =>
      `"${typed}" não serve como data da prova: use uma de hoje em diante.`,
    everyCard: 'Carta por carta',
    andMore: (count: number) => `E mais ${counted(count, 'carta')}.`,
    due: (count: number) => `${counted(count, 'carta')} hoje`,
    help: {
      write: 'uma rodada de Escrever: as cartas do dia, e depois as novas',
      study: 'as rodadas de hoje de um baralho, uma após a outra',
      progress: 'o que alguém já sabe de um baralho, e quando cada carta volta',
      reverse: 'pergunta o segundo lado de cada par',
      both: 'pergunta nos dois sentidos',
      test: 'o dia da prova, como 2027-03-05, que fica lembrado; "nenhuma" apaga',
      needsDeck: 'Diga qual baralho com --deck, como em --deck palavras.',
    },
  },
  {
    title: 'Study',
    states: { new: 'New', learning: 'Learning', known: 'Known' },
    state: { new: 'new', learning: 'learning', known: 'known' },
    today: (reviews, fresh, minutes) =>
      `Today: ${listed([reviews ? `${counted(reviews, 'card')} to go over` : [], fresh ? counted(fresh, 'new card') : []].flat(), 'and')}. About ${counted(minutes, 'minute')}.`,
    done: "That's all for today!",
    underWay: 'There is a round to finish.',
    nothingDue: 'Nothing to study today.',
    nothingToWrite: 'No card to write today.',
    comeBack: (days, weekday, date) =>
      days === 1 ? 'Come back tomorrow.' : `Come back in ${days} days: ${weekday}, ${date}.`,
    testIn: (days) =>
      days === 0
        ? 'The test is today.'
        : days === 1
          ? 'The test is tomorrow.'
          : `${days} days to the test.`,
    cannot:
      'To be studied, a deck needs cards with two different sides, or words with a voice or a recording.',
    noDeck: 'This deck is no longer here.',

    goOn: 'Continue',
    more: 'Study a little more',
    seeProgress: 'See progress',

    todayMark: 'today',
    testMark: 'test',

    asks: 'What to ask',
    both: 'Both ways',
    test: 'Date of the test',
    testNotKept:
      "The test's date was not kept, since you have not played yet: give --test again next time.",
    badTest: (typed) => `"${typed}" will not do as the test's date: give one from today on.`,
    everyCard: 'Card by card',
    andMore: (count) => `And ${counted(count, 'more card')}.`,
    due: (count) => `${counted(count, 'card')} today`,
    help: {
      write: 'one round of Write: the cards that are due, then new ones',
      study: "today's rounds of a deck, one after another",
      progress: 'what someone knows of a deck, and when each card comes back',
      reverse: 'ask the second side of each pair',
      both: 'ask in both directions',
      test: 'the day of a test, such as 2027-03-05, which is remembered; "none" clears it',
      needsDeck: 'Say which deck with --deck, as in --deck words.',
    },
  },
);
