import { useState } from 'preact/hooks';
import {
  activityLineup,
  activityPlan,
  namesOrDefaults,
  problemLine,
  readNames,
  seatPlayers,
} from '../../app/set-up.ts';
import { cleanText } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import type { Activity } from '../../decks/activity.ts';
import { setUpText } from '../../text/set-up.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { startMatch } from '../match/local-match.tsx';
import { changeSettings, settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { Button, Icon } from '../ui/button.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';

interface Props {
  deck: Deck;
  activity: Activity;
  /** Leaves the activity for the usual set-up. */
  onOther(): void;
}

/** Open cards must all be read at once, which on a phone takes the fewer columns. */
function upright(activity: Activity): Activity {
  const { kind, rows, cols } = activity;
  return kind === 'open' && cols > rows && innerHeight > innerWidth
    ? { ...activity, rows: cols, cols: rows }
    : activity;
}

/** What a pupil sees: the deck's name and one large button. */
export function ActivityStart({ deck, activity, onOther }: Props) {
  const { lang, names } = useSignal(settings);
  const t = webDecksText[lang].activity;
  // On a shared tablet, the last name given is another pupil's.
  const [typed, setTyped] = useState(activity.needsName ? '' : (names[0] ?? ''));
  const [problem, setProblem] = useState('');

  function start(event: Event): void {
    event.preventDefault();
    const people = readNames(namesOrDefaults([typed], 1, lang));
    if (activity.needsName && !cleanText(typed)) setProblem(t.needsName);
    else if (!people.ok) setProblem(problemLine(people.error, lang));
    else {
      changeSettings({ names: [typed, ...names.slice(1)] });
      const players = seatPlayers(activityLineup(activity), people.value);
      const invalid = startMatch({ ...activityPlan(upright(activity), deck), players, seed: null });
      if (invalid) setProblem(problemLine(invalid, lang));
    }
  }

  return (
    <Page title={t.kinds[activity.kind]} kind="activity">
      <form class="panel" onSubmit={start}>
        <Picture face={ART.gift} />
        <h2 dir="auto">{deck.name}</h2>
        <p>{t.tasks[activity.kind]}</p>
        {activity.needsName && (
          <Field
            label={t.yourName}
            value={typed}
            onType={(name) => {
              setTyped(name);
              setProblem('');
            }}
          />
        )}
        <Problem text={problem} />
        <button type="submit" class="button primary large" data-first>
          <Icon name="play" />
          {setUpText[lang].play}
        </button>
      </form>
      <Button label={t.otherWays} onPress={onOther} />
    </Page>
  );
}
