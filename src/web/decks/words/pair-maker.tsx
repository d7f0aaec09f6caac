import { useMemo } from 'preact/hooks';
import { cleanText } from '../../../core/clean-text.ts';
import type { Pair } from '../../../core/deck.ts';
import { inCapitals } from '../../../decks/capitals.ts';
import type { Making, PairKind } from '../../../decks/words/kinds.ts';
import { pairsOfWords } from '../../../decks/words/pairs.ts';
import { isSplitOf, type Word } from '../../../decks/words/word.ts';
import { skipReasons } from '../../../text/deck-reading.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { wordsText } from '../../../text/web-words.ts';
import { useLang } from '../../state/settings.ts';
import { Field } from '../../ui/fields.tsx';
import { Pairs } from '../pair-list.tsx';
import { KindFields } from './kind-fields.tsx';

export interface PairChoices extends Making {
  /** Each corrected word, with its split as it is being typed. */
  splits: [word: string, typed: string][];
}

export const FIRST_CHOICES: PairChoices = { make: 'picture-word', splits: [] };

const BY_SYLLABLE: (PairKind | undefined)[] = ['first-syllable', 'syllables', 'missing-syllable'];
const MOST_SHOWN = 60;

const tidy = (split: string) => cleanText(split).replace(/ ?- ?/g, '-');

/** The pairs that some words make, and the fields that choose, show and correct them. */
export function usePairMaker(
  words: readonly Word[],
  choices: PairChoices,
  onChange: (choices: PairChoices) => void,
  capitals = false,
) {
  const lang = useLang();
  const t = wordsText[lang];
  const hasSplits = BY_SYLLABLE.includes(choices.make);
  const splits = new Map(hasSplits ? choices.splits : []);
  const made = useMemo(() => {
    const corrected = words.map((word) => {
      const split = tidy(splits.get(word.text) ?? '');
      return isSplitOf(word.text, split) ? { ...word, split } : word;
    });
    return pairsOfWords(corrected, choices);
  }, [words, choices]);
  const pairs = made.filter((each): each is Pair => Array.isArray(each));
  const unpaired = made.flatMap((why, at) =>
    typeof why === 'string' ? `${words[at]?.text}: ${skipReasons[lang][why]}` : [],
  );
  const mistyped = words.find(
    ({ text }) => splits.has(text) && !isSplitOf(text, tidy(splits.get(text) ?? '')),
  );
  const shown = { name: '', pairs: pairs.slice(0, MOST_SHOWN) };
  const andMore = ({ length }: unknown[]) =>
    length > MOST_SHOWN && <p class="note">{webDecksText[lang].andMore(length - MOST_SHOWN)}</p>;

  const fields = (
    <>
      <KindFields making={choices} onChange={(making) => onChange({ ...choices, ...making })} />
      <div class="pairs made">
        <Pairs pairs={(capitals ? inCapitals(shown) : shown).pairs} />
      </div>
      {andMore(pairs)}
      {unpaired.length > 0 && (
        <div class="warning skipped">
          <strong>{t.leftOut(unpaired.length)}</strong>
          <ul>
            {unpaired.slice(0, MOST_SHOWN).map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
          {andMore(unpaired)}
        </div>
      )}
      {hasSplits && (
        <details>
          <summary>{t.correct}</summary>
          <div class="fields">
            {words.slice(0, MOST_SHOWN).map(({ text, split }, at) => (
              <Field
                key={at}
                label={text}
                value={splits.get(text) ?? split ?? text}
                onType={(typed) => onChange({ ...choices, splits: [...splits.set(text, typed)] })}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
  return { made, pairs, fields, problem: mistyped && t.badSplit(mistyped.text) };
}
