import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { deckOf } from '../../activities/registry.ts';
import { openRecord } from '../../app/open-record.ts';
import type { Spot } from '../../app/review-walk.ts';
import { fail } from '../../core/result.ts';
import { planOf } from '../../match/plan.ts';
import type { MatchRecord } from '../../match/record.ts';
import { reviewText } from '../../text/review.ts';
import { webText } from '../../text/web.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { laidOut } from '../board/drawings.tsx';
import { host } from '../host/host.ts';
import { preloadDeck } from '../media/files.ts';
import { readOrWarn } from '../state/library.ts';
import { keepHere, keptHere, type Route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { Empty, Missing, Page } from '../ui/page.tsx';
import { Steps } from './steps.tsx';

function Reviewing({ record }: { record: MatchRecord }) {
  const t = reviewText[useLang()];
  const [thought] = useState(() => host.think('review', { record }));
  useLayoutEffect(() => thought.cancel, [thought]);
  const review = useLoaded(() => preloadDeck(deckOf(planOf(record))).then(() => thought.answer));
  const shown = useMemo(
    () =>
      review && {
        ...review,
        steps: review.steps.map((step) => ({ ...step, view: laidOut(record.id, step.view) })),
      },
    [review],
  );
  if (shown)
    return (
      <Steps
        review={shown}
        from={keptHere<Partial<Kept>>()?.spot}
        onLeave={(spot) => keepHere({ record, spot } satisfies Kept)}
      />
    );
  return (
    <Page title={t.title}>
      <Empty art={ART.hourglass} text={t.working} />
    </Page>
  );
}

/** In the history entry: the match, and where the reader was before playing on from it. */
interface Kept {
  record: MatchRecord;
  spot?: Spot;
}

/** The match screen leaves its record in the history entry, so a review needs no storage. */
export function ReviewScreen({ argument: id }: Route) {
  const lang = useLang();
  const opened = useLoaded(async () => {
    const record =
      keptHere<Partial<Kept>>()?.record ??
      (await readOrWarn((shelves) => shelves.matches.get([id])))?.[0]?.record;
    return record ? openRecord(id, record, lang) : fail(webText[lang].noSuchMatch);
  });
  if (!opened) return null;
  if (!opened.ok) return <Missing text={opened.error} />;
  // A review shows every card, which would spoil a match that can go on.
  if (!opened.value.position.view().outcome) return <Missing text={webRecordsText[lang].notOver} />;
  return <Reviewing record={opened.value.record} />;
}
