import { deckLabel } from '../../app/labels.ts';
import type { Deck } from '../../core/deck.ts';
import type { Shelves } from '../../library/shelves.ts';
import { deckToStudy, playedBy, studyKey } from '../../library/study.ts';
import { optionsFor, playedWith, progressIn } from '../../study/progress.ts';
import { isInStudy, todayIn } from '../../study/today.ts';
import { studyText } from '../../text/study.ts';
import { useLibrary } from '../state/library.ts';
import { pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';
import { useDay } from './standing.ts';

/** More would crowd the first screen. The next takes the place of one that is done. */
const MOST_SHOWN = 2;

function* decksInStudy(shelves: Shelves, name: string, day: string) {
  const all = yield* playedBy(shelves, name);
  const keys = new Set(all.flatMap(({ deck, study }) => (study ? studyKey(deck) : [])).reverse());
  const due: { deck: Deck; count: number }[] = [];
  for (const key of keys) {
    const deck = due.length < MOST_SHOWN && (yield* deckToStudy(shelves, key));
    const played = deck ? playedWith(deck, all) : [];
    if (!deck || !isInStudy(played, day)) continue;
    const { reviews, fresh } = todayIn(progressIn(deck, played, day, optionsFor(played, day)));
    const count = reviews.length + fresh.length;
    if (count > 0) due.push({ deck, count });
  }
  return due;
}

/** The decks that this player is studying, while they have cards for today. */
export function DueDecks({ name }: { name: string }) {
  const [lang, day] = [useLang(), useDay()];
  const due = useLibrary((shelves) => decksInStudy(shelves, name, day), [], `${name} ${day}`);
  return due?.map(({ deck, count }) => (
    <a key={studyKey(deck)} class="button due" href={pathTo('study', studyKey(deck))}>
      <Picture face={ART.seedling} />
      {studyText[lang].title}
      <small>
        {studyText[lang].due(count)} · <bdi>{deckLabel(deck, lang)}</bdi>
      </small>
    </a>
  ));
}
