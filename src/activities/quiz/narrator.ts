import { kindOfFace } from '../../core/faces.ts';
import { moverOf } from '../../core/game.ts';
import type { Correction, Question } from '../../core/question.ts';
import { asksByItself } from '../../core/question.ts';
import { translated } from '../../text/translated.ts';
import type { Naming, Narrator } from '../activity.ts';
import { coachText, slipsLine } from '../coach-words.ts';
import { marksNarrator, withExactRule } from '../velha/narrator.ts';
import type { QuizParts } from './rules.ts';
export const quizText = translated(
  {
    task: 'Acerte as perguntas e faça uma linha.',
    touch: 'Toque em uma casa livre, e depois na resposta.',
    rules:
      'Escolha uma casa e responda à pergunta. Quem acerta marca a casa; quem erra vê a resposta e passa a vez. Vence quem fizer primeiro uma linha.',
    pickCell: 'escolha uma casa',
    pickAnswer: 'escolha a resposta',
    question: (prompt: string) => (asksByItself(prompt) ? prompt : `Qual é o par de ${prompt}?`),
    whichPair: 'Qual é o par?',
    whichAnswer: 'Qual é a resposta?',
    asked: (name: string, place: string) => `${name} quer a casa da ${place}.`,
    isRight: (pair: string) => `Certo! ${pair}`,
    isWrong: (given: string, pair: string) => `Não é ${given}. O certo é ${pair}`,
    answered: (name: string, prompt: string, given: string) =>
      `${name} respondeu ${given} para ${prompt}.`,
    why: 'Cada aluno joga contra o computador, e responde a uma carta para marcar uma casa.',
    right: 'Acertos',
  },
  {
    task: 'Answer the questions and make a line.',
    touch: 'Tap an empty square, and then the answer.',
    rules:
      'Pick a square and answer its question. A right answer takes the square; a wrong one shows the right one and passes the turn. The first to make a line wins.',
    pickCell: 'pick a square',
    pickAnswer: 'pick the answer',
    question: (prompt) => (asksByItself(prompt) ? prompt : `What pairs with ${prompt}?`),
    whichPair: 'Which is its pair?',
    whichAnswer: 'Which is the answer?',
    asked: (name, place) => `${name} wants the square at ${place}.`,
    isRight: (pair) => `Right! ${pair}`,
    isWrong: (given, pair) => `Not ${given}. It is ${pair}`,
    answered: (name, prompt, given) => `${name} answered ${given} for ${prompt}.`,
    why: 'Each pupil plays the computer, and answers a card to take a square.',
    right: 'Right',
  },
);

/** A question with its numbered choices, as one line. */
export function questionLine(
  { prompt, choices }: Question,
  { lang, face }: Pick<Naming, 'lang' | 'face'>,
): string {
  const numbered = choices.map((choice, at) => `${at + 1}: ${face(choice)}`);
  return `${quizText[lang].question(face(prompt))} ${numbered.join('; ')}`;
}

/** A picture's name may be the answer itself, so only a written card is repeated. */
export const pairLine = ({ prompt, right }: Correction, { face }: Naming): string =>
  (kindOfFace(prompt) === 'text' && prompt !== right ? `${prompt} = ` : '') + face(right);

export const answerLine = (answer: Correction & { ok: boolean }, say: Naming): string =>
  answer.ok
    ? quizText[say.lang].isRight(pairLine(answer, say))
    : quizText[say.lang].isWrong(say.face(answer.given), pairLine(answer, say));

export const quizNarrator: Narrator<QuizParts> = {
  ...marksNarrator,
  words: quizText,
  rules: (view, lang) => withExactRule(quizText[lang].rules, view, lang),
  turn: (view, say, turnOf) =>
    `${marksNarrator.turn(view, say, turnOf)}: ${quizText[say.lang][view.asking ? 'pickAnswer' : 'pickCell']}`,

  event(event, say) {
    const t = quizText[say.lang];
    if (event.type === 'mark') return marksNarrator.event(event, say);
    if (event.type === 'ask')
      return `${t.asked(say.name(event.seat), say.place(event.cell))} ${questionLine(event, say)}`;
    return answerLine(event, say);
  },

  move: (events, say) =>
    events
      .flatMap((event) => {
        if (event.type !== 'answer')
          return event.type === 'mark' ? marksNarrator.event(event, say) : [];
        return quizText[say.lang].answered(
          say.name(event.seat),
          say.face(event.prompt),
          say.face(event.given),
        );
      })
      .join(' '),
  slip: ({ prompt, right }, _step, _final, { lang, face }) =>
    coachText[lang].pairsWith(face(prompt), face(right)),
  verdict: ({ steps }, outcome, people, { lang }) => [
    outcome,
    slipsLine(
      steps.map((step) => step.slip && people.includes(moverOf(step) ?? 0)),
      lang,
    ),
  ],
};
