import * as v from 'valibot';
import { range } from '../../core/lists.ts';
import { mediaShown } from '../../core/media.ts';
import { must, ok } from '../../core/result.ts';
import { memoryFeats } from '../../games/memory/feats.ts';
import { type MemoryParts, memory } from '../../games/memory/rules.ts';
import { memoryLesson, memoryRecalled } from '../../games/memory/slips.ts';
import type { Activity } from '../activity.ts';
import { slipsLine } from '../coach-words.ts';
import { activity as base } from '../memory/activity.ts';
import { cardsNarrator } from '../memory/narrator.ts';
import { openText } from './words.ts';

/** Memória with every card face up from the start, so that a miss is about the word and not about luck. */
export const activity: Activity<MemoryParts> = {
  rules: {
    ...memory,
    deal(options, random) {
      const dealt = memory.deal({ ...options, backs: false, peek: false, assigned: false }, random);
      return dealt.ok ? ok({ ...dealt.value, open: true }) : dealt;
    },
    start: (setup) => ({ ...memory.start(setup), seen: range(setup.cards.length) }),
    view: (state) => ({
      ...memory.view(state),
      faces: state.setup.cards,
      ...mediaShown(state.setup, state.setup.cards),
      open: true,
    }),
  },
  mind: async () => (await import('./coach.ts')).mind,

  record: {
    isIt: ({ open }) => open,
    schema: v.pipe(
      base.record.schema,
      v.check(({ mode, backs }) => mode !== 'classic' && !backs),
    ),
    seatsOf: base.record.seatsOf,
    optionsOf: base.record.optionsOf,
    rotated: must(base.record.rotated),
    featsOf(setup, events, seat) {
      const { pairs, run } = memoryFeats(setup, events, seat);
      return { pairs, run };
    },
  },
  boards: {
    ...base.boards,
    optionsFor: (choices) => ({ ...base.boards.optionsFor(choices), open: true }),
  },
  teaching: {
    ...must(base.teaching),
    lessonOf: (setup, events, seats) => memoryLesson(setup, events, seats, true),
    recalledIn: (setup, events) => memoryRecalled(setup, events, true),
    words: openText,
  },
  pace: {
    ...base.pace,
    withMissDown: (view) =>
      view.outcome || view.missed.length === 0 ? view : { ...view, missed: [] },
  },
  narrator: {
    ...cardsNarrator(openText),
    rules: (_, lang) => openText[lang].rules,
    verdict: ({ steps }, outcome, _, { lang }) => [
      outcome,
      slipsLine(
        steps.map(({ slip }) => slip),
        lang,
      ),
    ],
  },
};
