import * as v from 'valibot';
import { Count, Face } from '../../core/schemas.ts';
import { writablePairs } from '../../core/spelling.ts';
import type { Activity } from '../activity.ts';
import { roundNarrator } from '../round/narrator.ts';
import {
  isWholeRound,
  packCards,
  ROUND_SETUP,
  roundBoards,
  roundMind,
  roundPace,
  roundRecord,
  roundTeaching,
  unpackCards,
} from '../round/parts.ts';
import { MOST_IN_ROUND } from '../round/rules.ts';
import type { WriteParts } from './rules.ts';
import { MOST_ALSO, writeRules, writingOf } from './rules.ts';
import { writeText } from './words.ts';

export const activity: Activity<WriteParts> = {
  rules: writeRules,
  mind: roundMind,
  boards: roundBoards('write', writablePairs),
  pace: roundPace,
  narrator: roundNarrator(writeText),
  record: {
    ...roundRecord('write'),
    schema: v.pipe(
      v.object({
        ...ROUND_SETUP,
        round: v.literal('write'),
        also: v.array(v.pipe(v.array(Face), v.maxLength(MOST_ALSO))),
        spaced: v.pipe(v.array(Count), v.maxLength(MOST_IN_ROUND)),
      }),
      v.check((setup) => isWholeRound(setup, setup.also)),
    ),
  },
  teaching: {
    ...roundTeaching('written'),
    words: writeText,
    pack: packCards,
    unpack: (lists, deck) => writingOf(unpackCards(lists, deck), deck),
  },
};
