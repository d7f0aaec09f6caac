import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { homeworkIn } from '../../classes/slip.ts';
import { DeckSchema } from '../../core/schemas.ts';
import { readActivity, type SentDeck } from '../../decks/activity.ts';
import { decodeDeck } from '../../decks/link.ts';
import { asTable } from '../../decks/table.ts';
import { canStudy } from '../../study/progress.ts';
import { pupilText } from '../../text/classes.ts';
import { linkProblems } from '../../text/joining.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { Homework, SharedWork } from '../classes/pupil/entrance.tsx';
import { pageActivity, pageSlip, saved } from '../host/page.ts';
import { SetUp } from '../set-up/set-up.tsx';
import type { Route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { StudyButton } from '../study/buttons.tsx';
import { Button } from '../ui/button.tsx';
import { Missing } from '../ui/page.tsx';
import { keepDecks } from './keep-deck.ts';

/** A deck that came from someone else opens ready to play, and is kept only if the player asks. */
function Gift({ sent }: { sent: SentDeck }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const [{ activity, slip, deck }] = useState(() => {
    const { activity, slip, ...deck } = sent;
    return { activity, slip, deck };
  });
  const [isLeft, setLeft] = useState(false);
  if (activity && !isLeft) {
    const work = { deck, activity };
    const offer = homeworkIn(work, slip);
    const otherWays = <Button label={pupilText[lang].otherWays} onPress={() => setLeft(true)} />;
    return offer ? (
      <Homework offer={offer}>{otherWays}</Homework>
    ) : (
      <SharedWork work={work}>{otherWays}</SharedWork>
    );
  }
  return (
    <SetUp activity={activity?.kind ?? 'memory'} deck={deck}>
      {canStudy(deck) && <StudyButton deck={deck} />}
      <Button icon="download" label={t.save} onPress={() => keepDecks([asTable(deck)])} />
    </SetUp>
  );
}

export function SharedDeck({ argument: code }: Route) {
  const t = linkProblems[useLang()];
  const deck = useMemo(() => decodeDeck(code), [code]);
  return deck.ok ? <Gift sent={deck.value} /> : <Missing text={t[deck.error]} />;
}

export function PageDeck() {
  const t = webDecksText[useLang()];
  const [deck] = useState(() => v.safeParse(DeckSchema, saved));
  return deck.success ? (
    <Gift sent={{ ...deck.output, activity: readActivity(pageActivity), slip: pageSlip }} />
  ) : (
    <Missing text={t.noDeckInPage} />
  );
}
