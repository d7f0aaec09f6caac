import { translated } from './translated.ts';

export const lessonText = translated(
  {
    oneScreen: 'Jogar numa tela só',
    whichClass: 'Chamar os alunos de',
    nobody: 'Nenhuma turma',
    counts: 'As respostas contam na linha de cada aluno.',
    whoIsAbsent: 'Quem faltou?',
    absent: (count: number) => (count === 0 ? 'ninguém' : `${count}`),
    tapAbsent: 'Toque em quem faltou.',
    tooFew: 'Há menos alunos presentes do que equipes.',
    roll: 'Chamada',
    away: 'Faltaram',
    turnOf: (name: string) => `Vez de ${name}`,
    pass: 'Passar a vez',
    notKept: 'As respostas desta aula não estão sendo salvas.',
  },
  {
    oneScreen: 'Play on one screen',
    whichClass: 'Call the pupils of',
    nobody: 'No class',
    counts: "Answers count in each pupil's row.",
    whoIsAbsent: 'Who is absent?',
    absent: (count) => (count === 0 ? 'nobody' : `${count}`),
    tapAbsent: 'Tap whoever is absent.',
    tooFew: 'There are fewer pupils here than teams.',
    roll: 'Roll',
    away: 'Absent',
    turnOf: (name) => `${name} to play`,
    pass: 'Pass the turn',
    notKept: "This lesson's answers are not being saved.",
  },
);
