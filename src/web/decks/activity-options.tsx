import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ABOUT, type ActivityName, ASSIGNABLE } from '../../activities/list.ts';
import { teachingWords } from '../../app/class-report.ts';
import { forQuestions, takesDeck } from '../../app/decks.ts';
import { asDealt } from '../../app/pupil.ts';
import { problemLine } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import { type SentDeck, writeActivity } from '../../decks/activity.ts';
import { hasSmallLetters, inCapitals } from '../../decks/capitals.ts';
import { MIN_PRACTICE_PAIRS, pairsOn } from '../../games/memory/sizes.ts';
import { setUpText } from '../../text/set-up.ts';
import { teacherText } from '../../text/web-classes.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { activityOption, boardOptions } from '../set-up/options.tsx';
import { remember, settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Choice, Problem, Select, Switch } from '../ui/fields.tsx';

const MOST_PAIRS_ON_A_PHONE = 12;

/** The boards that a deck fills, and the one to start on. A phone shows few words at once, and rounds bring the rest. */
function boardsOf(activity: ActivityName, deck: Deck, isForClass: boolean, lang: Lang) {
  const { options, usual } = boardOptions({ activity, kind: 'people' }, deck, lang, 'class');
  const offered = options.filter(({ disabled }) => !disabled);
  const find = (wanted: string) => offered.find(({ value }) => value === wanted);
  const isCrowded = isForClass && pairsOn(must(find(usual)).size) > MOST_PAIRS_ON_A_PHONE;
  return { offered, find, first: must((isCrowded && find('4x4')) || find(usual)) };
}

/**
 * The activity that a deck is sent as, if any, and the controls that set it. The choices are remembered.
 * For a class there always is one, and it asks who is playing.
 */
export function useActivity(
  given: Deck,
  isForClass = false,
): { sent: SentDeck; controls: ComponentChild } {
  const { lang, choices } = useSignal(settings);
  const t = webDecksText[lang].activity;
  const [capitals, setCapitals] = useState(false);
  const deck = useMemo(() => (capitals ? inCapitals(given) : given), [given, capitals]);
  const [picked, setPicked] = useState('');
  const [speaks, setSpeaks] = useState(true);
  const kindKey = isForClass ? 'class.kind' : 'activity.kind';
  const set = (key: string) => (value: string | boolean) => remember(key, value);

  const possible = ASSIGNABLE.filter((each) => takesDeck(each, deck));
  // A miss tells most about the word where the deck's two sides are in sight.
  const usual =
    forQuestions(possible, deck) ??
    possible.find((each) => ABOUT[each].deck === 'two-sided') ??
    must(possible[0]);
  const kind =
    possible.find((each) => each === choices[kindKey]) ?? (isForClass ? usual : undefined);
  const boards = useMemo(() => boardsOf(kind ?? usual, deck, isForClass, lang), [deck, kind, lang]);
  const board = boards.find(picked) ?? boards.first;
  const { rows, cols } = board.size;
  const trial = useMemo(
    () =>
      kind && asDealt({ deck, activity: { kind, rows, cols, hasLimit: true, needsName: true } }),
    [deck, kind, rows, cols],
  );
  const mayLimit = trial?.ok === true && trial.value.hasLimit;
  const activity = trial?.ok
    ? {
        ...{ kind: trial.value.kind, rows, cols },
        hasLimit: mayLimit && choices['activity.limit'] === 'true',
        needsName: isForClass,
      }
    : undefined;
  const sent = useMemo(
    () => (activity ? { ...deck, voices: speaks ? deck.voices : undefined, activity } : deck),
    [deck, speaks, activity && writeActivity(activity)],
  );

  const kinds = possible.map((name) => ({
    ...activityOption(name, lang),
    note: teachingWords(name, lang).why,
  }));
  const controls = (
    <>
      {isForClass ? (
        <Choice
          legend={teacherText[lang].activity}
          look="tiles"
          options={kinds}
          value={must(kind)}
          onChange={set(kindKey)}
        />
      ) : (
        <Select
          label={t.opensOn}
          options={[{ value: '', label: t.setUp }, ...kinds]}
          value={kind ?? ''}
          onChange={set(kindKey)}
        />
      )}
      <Problem text={trial?.ok === false ? problemLine(trial.error, lang) : null} />
      {activity && (
        <>
          <Select
            label={setUpText[lang].board}
            options={boards.offered}
            value={board.value}
            onChange={setPicked}
          />
          {mayLimit && (
            <Switch label={t.limit} isOn={activity.hasLimit} onChange={set('activity.limit')} />
          )}
          {deck.voices && <Switch label={t.speaks} isOn={speaks} onChange={setSpeaks} />}
        </>
      )}
      {hasSmallLetters(given) && (
        <Switch label={setUpText[lang].aids.capitals} isOn={capitals} onChange={setCapitals} />
      )}
    </>
  );
  return {
    sent,
    controls: isForClass || deck.pairs.length >= MIN_PRACTICE_PAIRS ? controls : null,
  };
}
