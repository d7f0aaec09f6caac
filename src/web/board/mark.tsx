import type { Seat } from '../../core/game.ts';

/** X or O, a little crooked, as a hand draws them. Each stroke has length 1, for the animation. */
export const Mark = ({ seat }: { seat: Seat }) => (
  <svg class="mark" data-tone={seat} viewBox="0 0 100 100" aria-hidden="true">
    {seat === 0 ? (
      <>
        <path pathLength={1} d="M26 25Q48 47 75 76" />
        <path pathLength={1} d="M75 24Q47 50 25 76" />
      </>
    ) : (
      <path pathLength={1} d="M54 22C36 20 22 34 22 51S35 79 51 79 79 66 78 49 66 23 47 23" />
    )}
  </svg>
);
