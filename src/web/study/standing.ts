import { useEffect, useState } from 'preact/hooks';
import { dayOf } from '../../core/dates.ts';
import type { Deck } from '../../core/deck.ts';
import { builtInDeck } from '../../decks/built-in/decks.ts';
import { findBuiltIn } from '../../decks/built-in/names.ts';
import { inCapitals } from '../../decks/capitals.ts';
import { deckToStudy, playedBy } from '../../library/study.ts';
import type { Played } from '../../match/recall.ts';
import { playedWith } from '../../study/progress.ts';
import { useLibrary } from '../state/library.ts';
import { settings } from '../state/settings.ts';

export interface Standing {
  deck: Deck;
  name: string;
  /** The player's matches with this deck. */
  played: Played[];
}

/** Undefined until it has loaded, and null for a deck that is not there. With no storage, a built-in one is still played. */
export function useStanding(key: string, name: string): Standing | null | undefined {
  const builtIn = findBuiltIn(key);
  return useLibrary(
    function* (shelves) {
      const kept = yield* deckToStudy(shelves, key);
      const deck =
        kept?.builtIn && settings.get().choices['built-in.capitals'] === 'true'
          ? inCapitals(kept)
          : kept;
      return deck ? { deck, name, played: playedWith(deck, yield* playedBy(shelves, name)) } : null;
    },
    builtIn ? { deck: builtInDeck(builtIn), name, played: [] } : null,
    name,
  );
}

/** Follows midnight, and a tab that slept through it. */
export function useDay(): string {
  const [day, setDay] = useState(() => dayOf(Date.now()));
  useEffect(() => {
    const look = () => setDay(dayOf(Date.now()));
    const timer = setInterval(look, 60_000);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return day;
}
