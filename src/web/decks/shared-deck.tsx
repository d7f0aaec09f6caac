import { useMemo } from 'preact/hooks';
import type { Deck } from '../../core/deck.ts';
import { decodeDeck } from '../../decks/link.ts';
import { deckText } from '../../text/deck-commands.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { SetUp } from '../set-up/set-up.tsx';
import { useLang } from '../state/settings.ts';
import { keepDeck } from '../storage/keep-deck.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/notices.tsx';
import { Missing } from '../ui/page.tsx';

/** A link opens ready to play. The deck is kept only if the player asks. */
export function SharedDeck({ code }: { code: string }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const deck = useMemo(() => decodeDeck(code), [code]);
  if (!deck.ok) return <Missing text={t.linkProblems[deck.error]} />;

  const keep = async (shared: Deck) => {
    const kept = await keepDeck(shared);
    notify(kept ? deckText[lang].saved(kept.name, kept.pairs.length) : t.notSaved);
  };
  return (
    <SetUp game="memory" deck={deck.value}>
      <Button icon="download" label={t.save} onPress={() => keep(deck.value)} />
    </SetUp>
  );
}
