import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../app/presenter.ts';
import { type Animal, type Mood, moodOf } from '../../app/rivals.ts';
import type { Cell } from '../../core/grid.ts';
import { must } from '../../core/result.ts';
import { cellButton } from '../board/grid.tsx';
import { aim } from '../host/host.ts';
import { useAfterTurn, wayBetween } from '../match/after-turn.ts';
import { HEADS } from './heads.tsx';
import { Paw, Portrait } from './portrait.tsx';

interface Pose {
  mood: Mood;
  /** From the animal to what it looks at, in pixels. */
  to: [x: number, y: number] | null;
}

function Posed({ animal, pose: { mood, to } }: { animal: Animal; pose: Pose }) {
  const [x, y] = to ?? [0, 0];
  const far = Math.hypot(x, y) || 1;
  return (
    <span style={{ '--look-x': x / far, '--look-y': y / far, '--x': `${x}px`, '--y': `${y}px` }}>
      <Portrait animal={animal} mood={mood} />
      {mood === 'looking' && to && (
        <svg key={`${to}`} class="reach" viewBox="0 0 13 13" aria-hidden="true">
          <Paw head={HEADS[animal]} x={6.5} y={6.5} />
        </svg>
      )}
    </span>
  );
}

/** The computer at the table. It follows the play with its eyes, and reaches for the cell that it will take. */
export function Rival({ animal, scene }: { animal: Animal; scene: Scene }) {
  const place = useRef<HTMLSpanElement>(null);
  const [pose, setPose] = useState<Pose>(() => ({ mood: moodOf(scene), to: null }));

  function take(mood: Mood, cell: Cell | null): void {
    const target = cell === null ? null : cellButton(cell);
    setPose({ mood, to: target ? wayBetween(must(place.current), target) : null });
  }

  // On a slow phone, the look at its next cell may come before its reaction to the last.
  const isAiming = useRef(false);
  useLayoutEffect(() => {
    isAiming.current = false;
    return aim.follow(() => {
      isAiming.current = true;
      take('looking', aim.get());
    });
  }, [scene.frame]);
  useAfterTurn(() => {
    if (isAiming.current) return;
    const mood = moodOf(scene);
    take(mood, mood === 'calm' || mood === 'amazed' ? scene.played : null);
  }, scene.frame);

  // The same element is not drawn again, so a move costs the face nothing.
  const posed = useMemo(() => <Posed animal={animal} pose={pose} />, [animal, pose]);
  return (
    <span class="rival" ref={place}>
      {posed}
    </span>
  );
}
