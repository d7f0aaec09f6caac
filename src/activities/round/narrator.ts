import type { Lang } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import type { Letter } from '../../core/spelling.ts';
import { differences } from '../../core/spelling.ts';
import { translated } from '../../text/translated.ts';
import type { Narrator } from '../activity.ts';
import { coachText } from '../coach-words.ts';
import { answerLine, pairLine, quizText } from '../quiz/narrator.ts';
import type { RoundParts, RoundSetup, RoundView } from './rules.ts';

export const roundText = translated(
  {
    card: (number: number, of: number) => `Carta ${number} de ${of}`,
    again: 'Esta carta voltou',
    states: {
      waiting: 'por vir',
      first: 'certa de primeira',
      later: 'certa depois de errar',
      missed: 'errada',
    },
    is: (pair: string) => `É ${pair}`,
    near: (given: string, meant: string) => `Quase! Você escreveu ${given}, e o certo é ${meant}`,
    verdicts: { near: 'Quase! Veja a diferença.', wrong: 'Ainda não. Veja a resposta.' },
    hint: (start: string) => `Dica: ${start}`,
    passed: (name: string, prompt: string) => `${name} não sabia ${prompt}.`,
    done: (label: string, right: number, of: number) =>
      right === of ? 'Tudo certo de primeira!' : `Pronto! ${label}: ${right} de ${of}.`,
    stopped: 'Paramos por aqui.',
  },
  {
    card: (number, of) => `Card ${number} of ${of}`,
    again: 'This card is back',
    states: {
      waiting: 'to come',
      first: 'right first time',
      later: 'right after a miss',
      missed: 'missed',
    },
    is: (pair) => `It is ${pair}`,
    near: (given, meant) => `Nearly! You wrote ${given}, and it is ${meant}`,
    verdicts: { near: 'Nearly! See the difference.', wrong: 'Not yet. See the answer.' },
    hint: (start) => `Hint: ${start}`,
    passed: (name, prompt) => `${name} did not know ${prompt}.`,
    done: (label, right, of) =>
      right === of ? 'All right first time!' : `Done! ${label}: ${right} of ${of}.`,
    stopped: 'We stop here.',
  },
);

/** Where there is no colour, the letters that differ are in brackets: `ca[z]a`. */
export const bracketed = (letters: readonly Letter[]): string =>
  letters
    .map(({ text, differs }) => (differs ? `[${text}]` : text))
    .join('')
    .replaceAll('][', '');

type Words = Record<Lang, { task: string; touch: string; rules: string; right: string }>;

export const roundNarrator = (words: Words): Narrator<RoundParts<RoundSetup, RoundView>> => ({
  words,
  rules: (_, lang) => words[lang].rules,
  cells: ({ shown }) => shown.map((faces) => faces?.[0] ?? null),
  blank: ({ shown }, cell) => (shown[cell] ? null : 'closed'),
  found: ({ scores, cols }) => [scores?.[0] ?? 0, cols],
  turn: ({ at, states, cols }, { lang }) =>
    states[must(at)] === 'missed'
      ? roundText[lang].again
      : roundText[lang].card(must(at) + 1, cols),
  event(event, say) {
    const t = roundText[say.lang];
    const { given, meant } = event;
    if (!meant) return given ? answerLine(event, say) : t.is(pairLine(event, say));
    const [typed, right] = differences(given, meant);
    return t.near(bracketed(typed), bracketed(right));
  },
  caption: ({ ok, near }, lang) => (ok ? null : roundText[lang].verdicts[near ? 'near' : 'wrong']),
  hint: ({ start }, { lang }) => roundText[lang].hint(start),
  outcome({ result }, lang, { states }) {
    const right = states.filter((state) => state === 'first').length;
    const t = roundText[lang];
    return result === 'win' ? t.done(words[lang].right, right, states.length) : t.stopped;
  },
  move: (events, { lang, name, face }) =>
    events
      .map(({ seat, prompt, given }) =>
        given
          ? quizText[lang].answered(name(seat), face(prompt), face(given))
          : roundText[lang].passed(name(seat), face(prompt)),
      )
      .join(' '),
  slip: ({ prompt, right }, _step, _final, { lang, face }) =>
    coachText[lang].pairsWith(face(prompt), face(right)),
  verdict: (_, outcome) => [outcome],
});
