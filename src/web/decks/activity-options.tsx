import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Lineup } from '../../app/menus.ts';
import { boardPlan, dealProblem } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { must } from '../../core/result.ts';
import type { SentDeck } from '../../decks/activity.ts';
import { ACTIVITY_KINDS, writeActivity } from '../../decks/activity.ts';
import { MIN_PAIRS, pairsOn } from '../../games/memory/sizes.ts';
import { setUpText } from '../../text/set-up.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { boardOptions } from '../set-up/options.tsx';
import { changeSettings, settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Select, Switch } from '../ui/fields.tsx';

/** It has the small boards too. */
const LINEUP: Lineup = { game: 'memory', kind: 'people' };

/** The activity that a deck is sent as, if any, and the controls that set it. The choices are remembered. */
export function useActivity(deck: Deck): { sent: SentDeck; controls: ComponentChild } {
  const { lang, choices } = useSignal(settings);
  const t = webDecksText[lang].activity;
  const [picked, setPicked] = useState('');
  const [speaks, setSpeaks] = useState(true);
  const set = (key: string) => (value: string | boolean) =>
    changeSettings({ choices: { ...choices, [`activity.${key}`]: `${value}` } });
  const isOn = (key: string) => choices[`activity.${key}`] === 'true';

  const kind = ACTIVITY_KINDS.find((each) => each === choices['activity.kind']);
  const boards = useMemo(() => boardOptions(LINEUP, deck, lang), [deck, lang]);
  const offered = boards.options.filter(({ disabled }) => !disabled);
  const board = must(offered.find(({ value }) => value === (picked || boards.usual)));
  const mayLimit = pairsOn(board.size) >= MIN_PAIRS;
  const { rows, cols } = board.size;
  const isPlayable = useMemo(() => !dealProblem(boardPlan(LINEUP, board.size, deck)), [board]);
  const activity = isPlayable &&
    kind && {
      kind,
      rows,
      cols,
      hasLimit: mayLimit && isOn('limit'),
      needsName: isOn('name'),
    };
  const sent = useMemo(
    () => (activity ? { ...deck, voices: speaks ? deck.voices : undefined, activity } : deck),
    [deck, speaks, activity && writeActivity(activity)],
  );

  const controls = isPlayable && (
    <>
      <Select
        label={t.opensOn}
        options={[
          { value: '', label: t.setUp },
          ...ACTIVITY_KINDS.map((value) => ({ value, label: t.kinds[value] })),
        ]}
        value={kind ?? ''}
        onChange={set('kind')}
      />
      {activity && (
        <>
          <Select
            label={setUpText[lang].board}
            options={offered.map(({ value, label, detail }) => ({
              value,
              label: `${label} (${detail})`,
            }))}
            value={board.value}
            onChange={setPicked}
          />
          {mayLimit && <Switch label={t.limit} isOn={activity.hasLimit} onChange={set('limit')} />}
          {deck.voices && <Switch label={t.speaks} isOn={speaks} onChange={setSpeaks} />}
          <Switch label={t.askName} isOn={activity.needsName} onChange={set('name')} />
        </>
      )}
    </>
  );
  return { sent, controls };
}
