import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { must } from '../../../core/result.ts';
import type { KeptAttempt } from '../../../library/history.ts';
import { starsOf } from '../../../quests/stars.ts';
import { LANDS, type Land, stageNamed, trailOf } from '../../../quests/trail.ts';
import { questText } from '../../../text/quests.ts';
import { sleep } from '../../host/page.ts';
import { settings } from '../../state/settings.ts';
import { tell } from '../../ui/notices.tsx';
import { play } from '../../ui/sound.ts';
import { isNews } from '../attempts.tsx';
import type { Point } from './places.ts';
import { doorOf, gateOf, placeOf, ROAD, sidePathOf, styleAt } from './road.ts';

const MS_A_POINT = 36;
const SHORTEST_MS = 1100;
const LONGEST_MS = 3200;
const START_MS = 350;
const PARTY_MS = 3000;

/** Points of the road, so that the animal does not hide the medal. */
const BEYOND_GATE = 11;

/** What has happened since the map was last shown: the stage to walk from, and a land that is now finished. */
function takeNews(attempts: KeptAttempt[]) {
  const news = attempts.filter((each) => isNews.get(each.match) && starsOf(each) > 0);
  for (const { match } of news) isNews.set(match, false);
  const before = trailOf(attempts.filter((each) => !news.includes(each))).finished;
  const land = trailOf(attempts).finished.findLast((each) => !before.includes(each));
  // A long walk would keep the party waiting.
  return { from: stageNamed(news.at(land ? -1 : 0)?.id ?? ''), land };
}

/**
 * Keeps the animal at the next stage. After a win it walks there, by way of the gate and the party of a land that was finished.
 * Nothing waits for it: a stage can be started at any moment.
 */
export function useWalk(attempts: KeptAttempt[]) {
  const walker = useRef<HTMLSpanElement>(null);
  // A gate keeps its colours back until the animal is there.
  const [awaited, setAwaited] = useState<Land>();
  const [party, setParty] = useState<Land>();
  const { next, finished } = trailOf(attempts);
  const isAllDone = finished.length === LANDS.length;
  useLayoutEffect(() => {
    const animal = must(walker.current);
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const leaving = new AbortController();
    const { signal } = leaving;
    // The page is not scrolled from under someone who types a name, or who looks around.
    let isFollowed = !document.activeElement?.matches('input');
    for (const sign of ['pointerdown', 'wheel', 'keydown'])
      addEventListener(sign, () => (isFollowed = false), { signal, passive: true });

    // Turning a phone lays the map out anew, and loses the place.
    matchMedia('(orientation: portrait)').addEventListener(
      'change',
      () => document.activeElement?.matches('input') || animal.scrollIntoView({ block: 'center' }),
      { signal },
    );

    function stand(point: Point | undefined): void {
      for (const [name, value] of Object.entries(styleAt(must(point))))
        animal.style.setProperty(name, `${value}`);
      if (isFollowed) animal.scrollIntoView({ block: 'nearest' });
    }
    async function walk(points: Point[]): Promise<void> {
      if (signal.aborted || points.length === 0) return;
      if (isStill || points.length === 1) return stand(points.at(-1));
      stand(points[0]);
      await sleep(START_MS);
      const ms = Math.min(Math.max(points.length * MS_A_POINT, SHORTEST_MS), LONGEST_MS);
      const start = performance.now();
      animal.classList.add('walking');
      for (let done = 0; done < 1 && !signal.aborted; await new Promise(requestAnimationFrame)) {
        done = Math.min(1, (performance.now() - start) / ms);
        stand(points[Math.round(done * (points.length - 1))]);
      }
      animal.classList.remove('walking');
    }
    async function travel(): Promise<void> {
      const { from, land } = takeNews(attempts);
      setAwaited(land);
      const door = doorOf(next);
      let at = from ? placeOf(from) : door;
      // So that where it is going is in sight as it sets off.
      if (!land) stand(ROAD[door]);
      if (land) {
        const gate = Math.min(gateOf(land) + BEYOND_GATE, ROAD.length - 1);
        await walk(ROAD.slice(Math.min(at, gate), gate + 1));
        if (signal.aborted) return;
        const t = questText[settings.get().lang];
        setAwaited(undefined);
        setParty(land);
        play('land');
        tell(isAllDone ? t.finished : t.landFinished(t.lands[land]));
        await sleep(PARTY_MS);
        setParty(undefined);
        at = gate;
        // There is nowhere left to go.
        if (isAllDone) return;
      }
      const back = from && !land ? sidePathOf(from) : [];
      await walk(at <= door ? [...back, ...ROAD.slice(at, door + 1)] : ROAD.slice(door, door + 1));
    }
    void travel();
    return () => leaving.abort();
  }, [next.id, attempts.filter(({ result }) => result).length]);
  return { walker, party, medals: finished.filter((land) => land !== awaited) };
}
