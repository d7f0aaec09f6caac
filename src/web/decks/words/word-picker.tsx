import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cleanText } from '../../../core/clean-text.ts';
import { MAX_CELL_LENGTH } from '../../../core/deck.ts';
import { must } from '../../../core/result.ts';
import { wordsOfList } from '../../../decks/words/pairs.ts';
import { type PickBy, picksIn, topicsOf, wordsFor } from '../../../decks/words/primer.ts';
import { wordsText } from '../../../text/web-words.ts';
import { Art } from '../../media/art.tsx';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';

export interface WordChoices {
  by?: PickBy | 'own';
  topics: string[];
  /** The words that she ticked or unticked, by which they differ from the usual ones. */
  ticks: Record<string, boolean>;
  typed: string;
}

interface TickProps {
  label?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
  children: ComponentChildren;
}

const Tick = ({ label, isOn, onChange, children }: TickProps) => (
  <label class={isOn ? 'checked' : undefined}>
    <input type="checkbox" aria-label={label} checked={isOn} onChange={() => onChange(!isOn)} />
    {children}
  </label>
);

/** Spaces part them only where nothing else does, so that `Ana Clara` can be one. */
function typedWords(typed: string): string[] {
  const parts = typed.trim().split(/[\n,;]/.test(typed.trim()) ? /[\n,;]/ : /\s/);
  const words = parts.map((part) => cleanText(part).replace(/^(?:\d+[.)]|[-•*]) ?|\.$/g, ''));
  return [...new Set(words)];
}

/** With the usual eight, three rows on a phone. */
const FIRST_SHOWN = 12;
const WORDS_IN_A_NAME = 3;

/** The words of a lesson, a name for them, and the fields that pick them. */
export function useWordPicker(choices: WordChoices, onChange: (choices: WordChoices) => void) {
  const lang = useLang();
  const t = wordsText[lang];
  const ways = [...picksIn(lang), 'own' as const];
  const by = ways.find((way) => way === choices.by) ?? must(ways[0]);
  const [showsAll, setShowsAll] = useState(false);
  const all = useMemo(() => (by === 'own' ? [] : topicsOf(by, lang)), [by, lang]);
  const topics = all.filter(({ id }) => choices.topics.includes(id));
  const { offered, usual } = useMemo(() => wordsFor(topics), [all, choices.topics]);
  const words = useMemo(
    () =>
      by === 'own'
        ? wordsOfList(
            typedWords(choices.typed).map((word) => [word, word]),
            lang,
          )
        : offered.filter((word) => choices.ticks[word.text] ?? usual.includes(word)),
    [offered, choices.ticks, choices.typed],
  );
  const shown = offered.filter((word, at) => showsAll || at < FIRST_SHOWN || words.includes(word));
  const first = words.slice(0, WORDS_IN_A_NAME).map(({ text }) => text);
  const name =
    by === 'own'
      ? first.join(', ') + (words.length > WORDS_IN_A_NAME ? '...' : '')
      : t.names[by](topics.map(({ label, title }) => (topics.length > 1 ? label : title)));

  const fields = (
    <>
      <Choice
        legend={t.pickBy}
        options={ways.map((value) => ({ value, label: t.picks[value] }))}
        value={by}
        onChange={(by) => onChange({ ...choices, by, topics: [], ticks: {} })}
      />
      {by === 'own' ? (
        <div>
          <label class="field">
            <span>{t.own}</span>
            <textarea
              rows={4}
              autocapitalize="off"
              maxLength={MAX_CELL_LENGTH}
              placeholder={t.example}
              value={choices.typed}
              onInput={({ currentTarget }) => onChange({ ...choices, typed: currentTarget.value })}
            />
          </label>
          <p class="note">{t.ownNote}</p>
        </div>
      ) : (
        <fieldset class={`choice topics ${by}`}>
          <legend>{t.topics[by]}</legend>
          <div class="options">
            {all.map(({ id, label, title, words }) => (
              <Tick
                key={id}
                label={by === 'rhyme' ? `${label} ${words[0]?.text}` : title}
                isOn={choices.topics.includes(id)}
                onChange={(isOn) => {
                  const others = choices.topics.filter((each) => each !== id);
                  onChange({ ...choices, topics: isOn ? [...others, id] : others });
                }}
              >
                <span class="label">
                  {label} {by === 'rhyme' && <small>{words[0]?.text}</small>}
                </span>
              </Tick>
            ))}
          </div>
        </fieldset>
      )}
      {shown.length > 0 && (
        <fieldset class="choice tiles offered">
          <legend>{t.words(words.length)}</legend>
          <div class="options">
            {shown.map((word) => (
              <Tick
                key={word.text}
                isOn={words.includes(word)}
                onChange={(isOn) =>
                  onChange({ ...choices, ticks: { ...choices.ticks, [word.text]: isOn } })
                }
              >
                <span class="art" aria-hidden="true">
                  <Art face={word.face} />
                </span>
                <span class="label">{word.text}</span>
              </Tick>
            ))}
          </div>
          {offered.length > FIRST_SHOWN && (
            <Button
              label={showsAll ? t.fewerWords : t.moreWords}
              onPress={() => setShowsAll(!showsAll)}
            />
          )}
        </fieldset>
      )}
    </>
  );
  return { words, name, fields };
}
