import { useMemo } from 'preact/hooks';
import type { Deck } from '../../core/deck.ts';
import { decodeDeck } from '../../decks/link.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { pageDeck } from '../host/page.ts';
import { SetUp } from '../set-up/set-up.tsx';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/notices.tsx';
import { Missing } from '../ui/page.tsx';
import { keepDeck } from './keep-deck.ts';

/** A deck that came from someone else opens ready to play, and is kept only if the player asks. */
function Gift({ deck }: { deck: Deck }) {
  const t = webDecksText[useLang()];
  return (
    <SetUp game="memory" deck={deck}>
      <Button
        icon="download"
        label={t.save}
        onPress={async () => notify((await keepDeck(deck)).message)}
      />
    </SetUp>
  );
}

export function SharedDeck({ code }: { code: string }) {
  const t = webDecksText[useLang()];
  const deck = useMemo(() => decodeDeck(code), [code]);
  return deck.ok ? <Gift deck={deck.value} /> : <Missing text={t.linkProblems[deck.error]} />;
}

export function PageDeck() {
  const t = webDecksText[useLang()];
  return pageDeck ? <Gift deck={pageDeck} /> : <Missing text={t.noDeckInPage} />;
}
