import { moverOf } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import type { VelhaParts, VelhaSlip, VelhaView } from '../../games/velha/rules.ts';
import { markOf } from '../../text/common.ts';
import type { Narrator } from '../activity.ts';
import { slipsLine } from '../coach-words.ts';
import { velhaText } from './words.ts';
/** Rules for a board of marks, and the exact line where it has one. */
export const withExactRule = (rules: string, { exact, line }: VelhaView, lang: Lang): string =>
  exact ? `${rules} ${velhaText[lang].exactRule(line)}` : rules;

/** Nothing "escaped" or "was lost" for someone who went on to win. */
function costOf({ kind, gaveWin, decisive }: VelhaSlip, won: boolean, lang: Lang): string[] {
  const t = velhaText[lang];
  if (decisive) return [kind === 'lost-win' ? t.lostBoth : t.lostMatch];
  return [
    ...(kind === 'lost-win' ? [won ? t.hadWin : t.lostWin] : []),
    ...(gaveWin ? [t.gaveChance] : []),
  ];
}

/** What holds for any board of marks. */
export const marksNarrator = {
  cells: ({ marks }) => marks.map((seat) => (seat === null ? null : markOf(seat))),
  blank: ({ marks }, cell) => (marks[cell] === null ? 'free' : null),
  line: (view) => view,
  turn: ({ turn }, { name }, turnOf) => turnOf(`${name(turn)} (${markOf(turn)})`),
  event: ({ seat, cell }, { lang, name, place }) =>
    velhaText[lang].marked(name(seat), markOf(seat), place(cell)),
  hint: ({ reason }, { lang }) => velhaText[lang].reasons[reason],
  outcome: ({ result }, lang) => (result === 'draw' ? velhaText[lang].draw : null),
} satisfies Partial<Narrator<VelhaParts>>;

export const velhaNarrator: Narrator<VelhaParts> = {
  ...marksNarrator,
  words: velhaText,
  rules: (view, lang) => withExactRule(velhaText[lang].rules, view, lang),
  slip(slip, step, final, { lang, place }) {
    const t = velhaText[lang];
    const isDecided = step.chance === 0 || step.chance === 1;
    const doubt = step.win?.wasMissed ? t.lossUnproven : t.estimate;
    return [
      ...costOf(slip, final.outcome?.winner === moverOf(step), lang),
      t.better(place(slip.better)),
      ...(slip.proven ? [] : [isDecided ? t.betterUnproven : doubt]),
    ].join(' ');
  },
  verdict: ({ steps }, outcome, _, { lang }) => [
    outcome,
    slipsLine(
      steps.map(({ slip }) => slip),
      lang,
      velhaText[lang].noSlips,
    ),
  ],
};
