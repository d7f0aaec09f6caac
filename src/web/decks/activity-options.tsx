import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { titleOf } from '../../app/activities.ts';
import { activityBoard, dealProblem, problemLine } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { hasTwoSides } from '../../core/pairs.ts';
import { must } from '../../core/result.ts';
import type { SentDeck } from '../../decks/activity.ts';
import { ACTIVITY_KINDS, writeActivity } from '../../decks/activity.ts';
import { MIN_PAIRS, MIN_PRACTICE_PAIRS, pairsOn } from '../../games/memory/sizes.ts';
import { setUpText } from '../../text/set-up.ts';
import { teacherText } from '../../text/web-classes.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { boardOptions } from '../set-up/options.tsx';
import { remember, settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Choice, Problem, Select, Switch } from '../ui/fields.tsx';

const MOST_PAIRS_ON_A_PHONE = 12;

/** These have the small boards too. */
const LINEUPS = {
  memory: { game: 'memory', kind: 'people' },
  velha: { game: 'velha', kind: 'people' },
} as const;

/**
 * The activity that a deck is sent as, if any, and the controls that set it. The choices are remembered.
 * For a class there always is one, and it always asks for a name.
 */
export function useActivity(
  deck: Deck,
  isForClass = false,
): { sent: SentDeck; controls: ComponentChild } {
  const { lang, choices } = useSignal(settings);
  const t = webDecksText[lang].activity;
  const [picked, setPicked] = useState('');
  const [speaks, setSpeaks] = useState(true);
  const kindKey = isForClass ? 'class.kind' : 'activity.kind';
  const set = (key: string) => (value: string | boolean) => remember(key, value);

  // With equal faces in sight there would be nothing to know.
  const possible = ACTIVITY_KINDS.filter((each) => each === 'memory' || hasTwoSides(deck.pairs));
  const kind =
    possible.find((each) => each === choices[kindKey]) ?? (isForClass ? possible[0] : undefined);
  const game = kind === 'quiz' ? 'velha' : 'memory';
  const boards = useMemo(() => boardOptions(LINEUPS[game], deck, lang), [deck, game, lang]);
  const offered = boards.options.filter(
    ({ disabled, size }) => !disabled && (game === 'memory' || size.rows <= 5),
  );
  const find = (wanted: string) => offered.find(({ value }) => value === wanted);
  // A phone shows few words at once, and rounds bring the rest.
  const isCrowded =
    isForClass &&
    game === 'memory' &&
    pairsOn(must(find(boards.usual)).size) > MOST_PAIRS_ON_A_PHONE;
  const board = must(find(picked) ?? (isCrowded ? find('4x4') : null) ?? find(boards.usual));
  const mayLimit = game === 'memory' && pairsOn(board.size) >= MIN_PAIRS;
  const { rows, cols } = board.size;
  const asked = kind && {
    ...{ kind, rows, cols },
    hasLimit: mayLimit && choices['activity.limit'] === 'true',
    needsName: isForClass || choices['activity.name'] === 'true',
  };
  const written = asked && writeActivity(asked);
  const problem = useMemo(
    () => (asked ? dealProblem(activityBoard(asked, deck)) : null),
    [deck, written],
  );
  const activity = problem ? undefined : asked;
  const sent = useMemo(
    () => (activity ? { ...deck, voices: speaks ? deck.voices : undefined, activity } : deck),
    [deck, speaks, written],
  );

  const kinds = possible.map((value) => ({
    value,
    label: titleOf(value, lang),
    note: teacherText[lang].kinds[value],
  }));
  const controls = (
    <>
      {isForClass ? (
        <Choice
          legend={teacherText[lang].activity}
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
      <Problem text={problem && problemLine(problem, lang)} />
      {activity && (
        <>
          <Select
            label={setUpText[lang].board}
            options={offered}
            value={board.value}
            onChange={setPicked}
          />
          {mayLimit && (
            <Switch label={t.limit} isOn={activity.hasLimit} onChange={set('activity.limit')} />
          )}
          {deck.voices && <Switch label={t.speaks} isOn={speaks} onChange={setSpeaks} />}
          {!isForClass && (
            <Switch label={t.askName} isOn={activity.needsName} onChange={set('activity.name')} />
          )}
        </>
      )}
    </>
  );
  return {
    sent,
    controls: isForClass || deck.pairs.length >= MIN_PRACTICE_PAIRS ? controls : null,
  };
}
