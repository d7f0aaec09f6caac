import { useMemo, useState } from 'preact/hooks';
import { ABOUT, ACTIVITIES, type ActivityName, activitiesWhere } from '../../activities/list.ts';
import { decksFor, forQuestions, takesDeck } from '../../app/decks.ts';
import type { Lineup } from '../../app/menus.ts';
import { isPracticeOnly, offers } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { must } from '../../core/result.ts';
import { listDecks } from '../../library/decks.ts';
import { webText } from '../../text/web.ts';
import { useLibrary } from '../state/library.ts';
import { useLang } from '../state/settings.ts';
import { Choice } from '../ui/fields.tsx';
import { DeckTiles } from './deck-tiles.tsx';
import {
  activityOption,
  deckOption,
  levelOptions,
  togetherOption,
  wayOptions,
} from './options.tsx';
import type { Form } from './use-form.ts';

/** What is played, with which deck and in which way. `given` fixes the deck, and offers whatever takes it. */
export function useLineup(
  form: Form,
  first: ActivityName,
  given: Deck | undefined,
  inRoom: boolean,
) {
  const lang = useLang();
  const t = webText[lang];
  const saved = useLibrary(listDecks, []);
  // Whoever has many matches has totals, which are far fewer to list.
  const hasPlayed = useLibrary(function* (shelves) {
    return (yield* shelves.totals.keys()).length || (yield* shelves.matches.ids({})).length;
  }, 0);

  const offered = given
    ? ACTIVITIES.filter((name) => takesDeck(name, given))
    : activitiesWhere(({ game, inRooms }) => game === first && (inRooms || !inRoom));
  const [picked, pick] = useState<string>(
    given ? (forQuestions(offered, given) ?? first) : (form.read(`${first}.activity`) ?? first),
  );
  const activity = offered.find((name) => name === picked) ?? must(offered[0]);
  const { game, deck: needs } = ABOUT[activity];

  const decks = useMemo(
    () =>
      (given
        ? [{ label: given.name, deck: given }]
        : decksFor(needs === 'none' ? 'memory' : activity, saved ?? [], lang)
      ).map(deckOption),
    [activity, saved, lang],
  );
  // Format 2 remembered a deck by its name.
  const named = decks.find(({ deck }) => form.read(`${game}.deck`) === `own ${deck.name}`);
  const cards = form.choice(`${game}.deck`, decks, named?.value);
  const { deck } = cards.chosen;
  const isSmall = useMemo(() => isPracticeOnly(activity, deck), [activity, deck]);

  const way = form.choice(
    `${game}.mode`,
    [
      ...wayOptions(activity, lang),
      ...(offers({ activity }, 'together') ? [togetherOption(lang)] : []),
    ]
      .filter(({ value }) => (inRoom ? value === 'people' : !given || value !== 'classic'))
      .map((option) => ({ ...option, disabled: option.value === 'solo' && isSmall })),
    isSmall || (hasPlayed === 0 && !given) ? 'practice' : 'solo',
  );
  const level = form.choice(`${activity}.level`, levelOptions(activity, lang));
  const lineup: Lineup = {
    activity,
    kind: way.value === 'together' ? 'people' : way.value,
    together: way.value === 'together',
    level: way.value === 'computer' ? level.value : undefined,
    inRoom,
  };

  return {
    isReady: needs === 'none' || (saved !== undefined && hasPlayed !== undefined),
    lineup,
    deck,
    level,
    /** What was shown is remembered as if chosen, unless a room or a deck narrowed the choice. */
    shown: {
      ...(!inRoom && !given && { [`${game}.activity`]: activity }),
      ...(!inRoom &&
        !given &&
        !isSmall &&
        way.options.length > 1 && { [`${game}.mode`]: way.value }),
    },
    activityField: offered.length > 1 && (
      <div class="activities">
        <Choice
          legend={t.whatToPlay}
          look="tiles"
          options={offered.map((name) => activityOption(name, lang))}
          value={activity}
          onChange={pick}
        />
      </div>
    ),
    wayField: way.options.length > 1 && <Choice legend={t.howToPlay} look="tiles" {...way} />,
    deckField: needs !== 'none' && way.value !== 'classic' && !given && <DeckTiles {...cards} />,
  };
}
