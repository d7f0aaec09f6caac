import { useMemo } from 'preact/hooks';
import { dayOf } from '../../core/dates.ts';
import type { Deck } from '../../core/deck.ts';
import { asTable } from '../../decks/table.ts';
import { studyKey } from '../../library/study.ts';
import { namesOf } from '../../match/record.ts';
import type { Referee } from '../../match/referee.ts';
import { optionsFor, progressIn } from '../../study/progress.ts';
import { nextRound, todayIn } from '../../study/today.ts';
import { studyText } from '../../text/study.ts';
import { keepDecks } from '../decks/keep-deck.ts';
import { startMatch } from '../match/start-match.ts';
import { readOrWarn } from '../state/library.ts';
import { go, goBack, pathTo, swap } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { useStanding } from './standing.ts';

/** Progress needs the deck tomorrow too, so one that came in a link is kept. */
export function StudyButton({ deck }: { deck: Deck }) {
  const t = studyText[useLang()];
  async function open(): Promise<unknown> {
    const key = deck.builtIn ? deck.name : asTable(deck).id;
    const study = () => go(pathTo('study', key));
    const isKept = deck.builtIn || (await readOrWarn((shelves) => shelves.decks.get(key)));
    return isKept ? study() : keepDecks([asTable(deck)], study);
  }
  return <Button icon="sprout" label={t.title} onPress={open} />;
}

/** What a round of Estudar ends on: the next, or the picture of the deck. */
export function AfterRound({ match, isFromStudy }: { match: Referee; isFromStudy: boolean }) {
  const t = studyText[useLang()];
  const { deck, players, startedAt } = match.record;
  const [key, name = ''] = [studyKey(deck ?? { name: '' }), ...namesOf(players)];
  const standing = useStanding(key, name);
  const next = useMemo(() => {
    const day = dayOf(Date.now());
    // A round that was not stored would be dealt again and again.
    if (!standing || match.frame().unsaved || dayOf(Date.parse(startedAt)) !== day) return null;
    const progress = progressIn(
      standing.deck,
      standing.played,
      day,
      optionsFor(standing.played, day),
    );
    return nextRound(progress, todayIn(progress), name);
  }, [standing]);
  if (standing === undefined) return null;
  return (
    <>
      {next && (
        <Button
          look="primary"
          icon="play"
          isFirst
          label={t.goOn}
          onPress={() => startMatch(next, { replaces: true, isFromQuest: isFromStudy })}
        />
      )}
      <Button
        look={next ? 'tool' : 'primary'}
        icon="sprout"
        isFirst={!next}
        label={t.seeProgress}
        onPress={() => (isFromStudy ? goBack() : swap(pathTo('study', key)))}
      />
    </>
  );
}
