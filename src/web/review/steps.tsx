import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ABOUT } from '../../activities/list.ts';
import { linesAt, playedCells } from '../../app/review.ts';
import type { Spot } from '../../app/review-walk.ts';
import {
  boardAt,
  branchAt,
  isCharted,
  nextSlip,
  retries,
  stepped,
  winToShow,
} from '../../app/review-walk.ts';
import { PACE_FACTORS } from '../../core/comfort.ts';
import { moverOf } from '../../core/game.ts';
import { same } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { Plan } from '../../match/plan.ts';
import type { Review } from '../../match/review.ts';
import { reviewText } from '../../text/review.ts';
import { webText } from '../../text/web.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { Board } from '../board/drawings.tsx';
import { cellOf, steer } from '../board/grid.tsx';
import { Seats } from '../board/seats.tsx';
import { startMatch } from '../match/start-match.ts';
import { comfort } from '../state/comfort.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { directionOf, useKeys } from '../ui/keys.ts';
import { announce } from '../ui/notices.tsx';
import { TopBar } from '../ui/page.tsx';
import { MoveList, Timeline } from './timeline.tsx';

/** Between the marks of a win that plays itself out. */
const MARK_MS = 650;

interface Props {
  review: Review;
  from: Spot | undefined;
  onLeave(spot: Spot): void;
}

export function Steps({ review, from, onLeave }: Props) {
  const lang = useLang();
  const [t, web] = [reviewText[lang], webRecordsText[lang]];
  const { steps, record } = review;
  // A round has no board to show before its first answer.
  const opening = ABOUT[must(steps[0]).view.activity].isRound ? steps.length - 1 : 0;
  const [{ spot, playsOut }, setPlace] = useState({
    spot: from ?? { at: opening },
    playsOut: false,
  });
  const goTo = (to: Spot, playsOut = false) => setPlace({ spot: to, playsOut });
  const by = (moves: number) => stepped(review, spot, moves);
  const [cursor, setCursor] = useState(0);
  const step = must(steps[spot.at]);
  const { view, imagined } = boardAt(review, spot);

  useEffect(() => {
    if (!playsOut || same(by(1), spot)) return undefined;
    const timer = setTimeout(() => goTo(by(1), true), MARK_MS * PACE_FACTORS[comfort.get().pace]);
    return () => clearTimeout(timer);
  }, [spot, playsOut]);

  const moves = [
    ['first', web.first, { at: 0 }, 'Home'],
    ['back', web.previous, by(-1), 'left'],
    ['next', web.next, by(1), 'right'],
    ['last', web.last, by(Infinity), 'End'],
  ] as const;
  useKeys((event) => {
    const moved = cellOf(event.target) === null ? null : steer(event, cursor, view);
    const isBackOut = event.key === 'Escape' && spot.into;
    const target = isBackOut
      ? { at: spot.at }
      : moves.find((move) => move[3] === (directionOf(event) ?? event.key))?.[2];
    if (moved !== null) setCursor(moved);
    else if (target) goTo(target);
    return moved !== null || target !== undefined;
  });

  const [move, comment] = linesAt(review, spot, lang);
  const said = `${spot.into ? t.forcedWin : t.step(spot.at, steps.length - 1)}. ${move} ${comment}`;
  useLayoutEffect(() => announce(said), [said]);

  const slip = nextSlip(review, spot);
  const win = winToShow(review, spot);
  const branch = branchAt(review, spot);
  const charted = isCharted(review);
  const playOn = (plan: Plan) => {
    onLeave({ at: spot.at });
    startMatch(plan);
  };
  return (
    <main
      class={`match over review ${charted ? 'charted' : ''}`}
      aria-labelledby="title"
      data-tone={4}
    >
      <TopBar title={webText[lang].actions.review}>
        {slip && <Button icon="hint" label={web.nextSlip} repeats onPress={() => goTo(slip)} />}
      </TopBar>
      <Seats view={step.view} players={record.players} lit={moverOf(step)} />
      <Timeline
        review={review}
        at={spot.at}
        isImagined={imagined.length > 0}
        onGo={(at) => goTo({ at })}
      />
      <Board
        view={view}
        players={record.players}
        cursor={cursor}
        suggested={spot.into ? [] : step.better}
        faulted={retries(review, spot) ? playedCells(step) : []}
        imagined={imagined}
        numbered
      />
      {charted && <MoveList review={review} at={spot.at} onGo={(at) => goTo({ at })} />}
      <div class="status">
        <p class="state">{move}</p>
        <p class={retries(review, spot) ? 'message warning' : 'message'}>{comment}</p>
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
            off={same(to, spot)}
            onPress={() => goTo(to)}
          />
        ))}
        {(win || charted) && (
          <div class="next">
            {win && (
              <Button
                look="tool"
                icon={spot.into ? 'undo' : 'lens'}
                label={spot.into ? t.backToMatch : t.showWin}
                onPress={() => (spot.into ? goTo({ at: spot.at }) : goTo(win, true))}
              />
            )}
            {charted && (
              <Button
                look="tool"
                icon="play"
                label={retries(review, spot) ? t.playAgain : t.playHere}
                off={!branch}
                onPress={() => playOn(must(branch))}
              />
            )}
          </div>
        )}
      </div>
    </main>
  );
}
