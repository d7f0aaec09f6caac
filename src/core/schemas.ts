import * as v from 'valibot';
import { cleanText, isLongerThan } from './clean-text.ts';
import { MAX_DECK_NAME_LENGTH, MAX_DECK_PAIRS, MAX_FACE_LENGTH } from './deck.ts';
import { parseName } from './names.ts';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Users' text, cleaned on the way in whoever wrote the file. */
const textUpTo = (limit: number) =>
  v.pipe(
    v.string(),
    v.transform(cleanText),
    v.check((text) => text !== '' && !isLongerThan(text, limit)),
  );

export const Name = v.pipe(
  v.string(),
  v.transform(cleanText),
  v.check((name) => parseName(name).ok),
);

export const Face = textUpTo(MAX_FACE_LENGTH);
export const PairSchema = v.strictTuple([Face, Face]);
export const DeckName = textUpTo(MAX_DECK_NAME_LENGTH);

export const DeckSchema = v.object({
  name: DeckName,
  pairs: v.pipe(v.array(PairSchema), v.minLength(1), v.maxLength(MAX_DECK_PAIRS)),
  leftOut: v.optional(v.array(v.pipe(v.string(), v.transform(cleanText)))),
});

export const fieldOf = (issue: v.BaseIssue<unknown>): string => v.getDotPath(issue) ?? '';
