import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { openRecord } from '../../app/open-record.ts';
import { moveLine, moverOf, playedCells, slipLine, verdictLines } from '../../app/review.ts';
import { clamp } from '../../core/lists.ts';
import { fail, must } from '../../core/result.ts';
import { gameOf } from '../../games/registry.ts';
import { planOf } from '../../match/plan.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Review } from '../../match/review.ts';
import { reviewText } from '../../text/review.ts';
import { webText } from '../../text/web.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { Board } from '../board/board.tsx';
import { cellOf, steer } from '../board/grid.tsx';
import { laidOut } from '../board/layout.ts';
import { Seats } from '../board/seats.tsx';
import { host } from '../host/host.ts';
import { loadKit } from '../media/kit.ts';
import { readOrWarn } from '../state/library.ts';
import { keptHere } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { Button } from '../ui/button.tsx';
import { directionOf, useKeys } from '../ui/keys.ts';
import { announce } from '../ui/notices.tsx';
import { Empty, Missing, Page, TopBar } from '../ui/page.tsx';

function Steps({ review }: { review: Review }) {
  const lang = useLang();
  const [t, web] = [reviewText[lang], webRecordsText[lang]];
  const { steps, record } = review;
  const last = steps.length - 1;
  const [at, setAt] = useState(0);
  const [cursor, setCursor] = useState(0);
  const step = must(steps[at]);
  const slips = steps.flatMap(({ slip }, index) => (slip ? index : []));

  const goTo = (index: number) => setAt(clamp(index, 0, last));
  useKeys((event) => {
    const moved = cellOf(event.target) === null ? null : steer(event, cursor, step.view);
    const targets: Record<string, number> = { left: at - 1, right: at + 1, Home: 0, End: last };
    const target = targets[directionOf(event) ?? event.key];
    if (moved !== null) setCursor(moved);
    else if (target !== undefined) goTo(target);
    return moved !== null || target !== undefined;
  });

  const verdict = verdictLines(review, lang);
  const move = at === 0 ? verdict[0] : moveLine(step, review, lang);
  const slip = slipLine(step, review, lang);
  const comment =
    slip || (at === 0 || at === last ? verdict.slice(at === 0 ? 1 : 0).join(' ') : '');
  const said = `${t.step(at, last)}. ${move} ${comment}`;
  useLayoutEffect(() => announce(said), [said]);

  const moves = [
    ['first', web.first, 0],
    ['back', web.previous, at - 1],
    ['next', web.next, at + 1],
    ['last', web.last, last],
  ] as const;
  return (
    <main class="match over review" aria-labelledby="title" data-tone={4}>
      <TopBar title={webText[lang].actions.review}>
        {slips.length > 0 && (
          <Button
            icon="hint"
            label={web.nextSlip}
            repeats
            onPress={() => goTo(slips.find((index) => index > at) ?? must(slips[0]))}
          />
        )}
      </TopBar>
      <Seats view={step.view} players={record.players} lit={moverOf(step)} />
      <label class="about progress">
        {t.step(at, last)}
        <input
          type="range"
          max={last}
          value={at}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </label>
      <Board
        view={step.view}
        players={record.players}
        cursor={cursor}
        suggested={step.better}
        faulted={step.slip ? playedCells(step) : []}
        numbered
      />
      <div class="status">
        <p class="state">{move}</p>
        <p class={slip ? 'message warning' : 'message'}>{comment}</p>
      </div>
      <div class="tools">
        {moves.map(([icon, label, to]) => (
          <Button
            key={icon}
            look="round"
            icon={icon}
            label={label}
            repeats
            isFirst={icon === 'next'}
            off={clamp(to, 0, last) === at}
            onPress={() => goTo(to)}
          />
        ))}
      </div>
    </main>
  );
}

function Reviewing({ record }: { record: MatchRecord }) {
  const t = reviewText[useLang()];
  const [thought] = useState(() => host.think('review', { record }));
  useLayoutEffect(() => thought.cancel, [thought]);
  const review = useLoaded(() =>
    loadKit(gameOf(record).deckOf(planOf(record))).then(() => thought.answer),
  );
  const shown = useMemo(
    () =>
      review && {
        ...review,
        steps: review.steps.map((step) => ({ ...step, view: laidOut(record.id, step.view) })),
      },
    [review],
  );
  if (shown) return <Steps review={shown} />;
  return (
    <Page title={t.title}>
      <Empty art={ART.hourglass} text={t.working} />
    </Page>
  );
}

/** The match screen leaves its record in the history entry, so a review needs no storage. */
export function ReviewScreen({ id }: { id: string }) {
  const lang = useLang();
  const opened = useLoaded(async () => {
    const record =
      keptHere() ?? (await readOrWarn((shelves) => shelves.matches.get([id])))?.[0]?.record;
    return record ? openRecord(id, record, lang) : fail(webText[lang].noSuchMatch);
  });
  if (!opened) return null;
  if (!opened.ok) return <Missing text={opened.error} />;
  // A review shows every card, which would spoil a match that can go on.
  if (!opened.value.position.view().outcome) return <Missing text={webRecordsText[lang].notOver} />;
  return <Reviewing record={opened.value.record} />;
}
