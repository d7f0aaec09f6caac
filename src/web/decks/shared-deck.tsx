import { useMemo } from 'preact/hooks';
import { decodeDeck } from '../../decks/link.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { SetUp } from '../set-up/set-up.tsx';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/notices.tsx';
import { Missing } from '../ui/page.tsx';
import { keepDeck } from './keep-deck.ts';

/** A link opens ready to play. The deck is kept only if the player asks. */
export function SharedDeck({ code }: { code: string }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const deck = useMemo(() => decodeDeck(code), [code]);
  if (!deck.ok) return <Missing text={t.linkProblems[deck.error]} />;

  return (
    <SetUp game="memory" deck={deck.value}>
      <Button
        icon="download"
        label={t.save}
        onPress={async () => notify((await keepDeck(deck.value)).message)}
      />
    </SetUp>
  );
}
