import { moverOf } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import { finderOf, type MemoryParts, type MemoryView } from '../../games/memory/rules.ts';
import type { Narrator } from '../activity.ts';
import { coachText } from '../coach-words.ts';
import { memoryText, type PickingWords } from './words.ts';
/** The cards to spell out at reading size: those in play, else the pair or the card at `focus`. */
export function cellsToRead(view: MemoryView, focus: Cell | null): Cell[] {
  if (view.first !== null)
    return view.open ? [...new Set([view.first, focus ?? view.first])] : [view.first];
  if (view.missed.length > 0 && !view.outcome) return view.missed;
  const pair = view.found.find(({ cells }) => focus !== null && cells.includes(focus));
  return pair?.cells ?? ((view.outcome || view.open) && focus !== null ? [focus] : []);
}

/** Tells a match of cards, with `picking` for the words that differ when they are face up. */
export const cardsNarrator = (picking: Record<Lang, PickingWords>): Narrator<MemoryParts> => {
  const event: Narrator<MemoryParts>['event'] = (told, { lang, name, place, face }) => {
    if (told.type === 'flip')
      return picking[lang].picked(name(told.seat), place(told.cell), face(told.face));
    if (told.type === 'out') return memoryText[lang].out(name(told.seat));
    return memoryText[lang][told.ok ? 'matched' : 'missed'];
  };
  return {
    words: picking,
    event,
    rules: ({ mode, together }, lang) =>
      memoryText[lang][
        together ? 'togetherRules' : mode === 'practice' ? 'practiceRules' : 'rules'
      ],
    forStars: (most, lang) => memoryText[lang].forStars(most),
    cells: ({ faces }) => faces,
    blank: (view, cell) =>
      finderOf(view, cell) !== undefined ? 'done' : view.faces[cell] === null ? 'closed' : null,
    pairs: ({ outcome, pairs, found, faces }) =>
      outcome ? pairs : found.map(({ cells }) => cells.map((cell) => faces[cell] ?? '')),
    listsPairs: ({ numeric }) => !numeric,
    found: ({ found, faces }) => [found.length, faces.length / 2],

    turn({ first, scores, turn }, { lang, name }, turnOf) {
      const card = Number(first !== null);
      return scores.length === 1
        ? must(picking[lang].alone[card])
        : `${turnOf(name(turn))}: ${memoryText[lang].cards[card]}`;
    },

    hint: ({ reason, mate, cell }, { lang, place }) =>
      reason === 'seen-pair' || reason === 'seen-mate'
        ? memoryText[lang].seenMate(place(mate ?? cell))
        : memoryText[lang].reasons[reason],

    move(events, say) {
      const [first, second] = events.filter((each) => each.type === 'flip');
      const said = events.flatMap((each) => {
        if (each.type !== 'flip' || !first || !second) return event(each, say);
        return each === first
          ? []
          : picking[say.lang].pickedBoth(
              say.name(each.seat),
              say.face(first.face),
              say.face(second.face),
            );
      });
      return said.join(' ');
    },

    slip(slip, { view }, _, { lang, place, face }) {
      const t = memoryText[lang].slips;
      if (slip.kind === 'nothing-new') return t[slip.kind](place(slip.better[0]));
      const [a, b] = slip.better;
      if (slip.kind === 'wrong-mate')
        return coachText[lang].pairsWith(face(view.faces[a] ?? ''), face(view.faces[b] ?? ''));
      return slip.kind === 'forgot-pair'
        ? t[slip.kind](place(a), place(b))
        : t[slip.kind](place(b));
    },

    verdict({ steps, final, perfectRecall }, outcome, people, { lang, name }) {
      const t = memoryText[lang];
      const misses = steps.filter(({ events }) =>
        events.some((each) => each.type === 'pair' && !each.ok),
      );
      const counts = people.map((seat) => {
        const own = misses.filter((step) => moverOf(step) === seat);
        const count = t.outOf(own.filter(({ slip }) => slip).length, own.length);
        return final.scores.length > 1 ? `${name(seat)}, ${count}` : count;
      });
      return [
        outcome,
        t.recall(final.moves, must(perfectRecall)),
        misses.length > 0 ? t.avoidable(counts.join('; ')) : coachText[lang].noMisses,
      ];
    },
  };
};

export const memoryNarrator = cardsNarrator(memoryText);
