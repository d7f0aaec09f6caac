import type { ComponentChild } from 'preact';
import type { Animal } from '../../app/rivals.ts';

/** An animal without its expression, on a square of 64. */
export interface Head {
  paw: string;
  brow: string;
  /** For shut eyes, where ink would not show. */
  lash?: string;
  /** Half the distance between the eyes, their height, and the mouth's. */
  apart: number;
  eyes: number;
  mouth: number;
  skull: ComponentChild;
  /** What lies on the face, and so moves further as the head turns. */
  snout: ComponentChild;
}

export const INK = '#3a2420';

/** Draws the left side again on the right. */
export const both = (left: ComponentChild) => (
  <>
    {left}
    <g transform="matrix(-1 0 0 1 64 0)">{left}</g>
  </>
);

export const line = (d: string, stroke: string, width: number) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);

export const HEADS: Record<Animal, Head> = {
  sloth: {
    paw: '#8a6f57',
    brow: '#6d4534',
    lash: '#fff4de',
    apart: 10.5,
    eyes: 28,
    mouth: 40,
    skull: (
      <>
        <path fill="#a58a70" d="M24 10q-1-5 2-8 2 2 3 5 1-4 5-6 1 3 1 6 2-3 6-3 0 4-2 7z" />
        <ellipse cx="32" cy="30" rx="27" ry="23.5" fill="#a58a70" />
        <path
          fill="#f8e7c9"
          d="M32 15c13-5 23 4 23 17 0 12-11 18-23 18S9 44 9 32c0-13 10-22 23-17z"
        />
      </>
    ),
    snout: (
      <>
        {both(
          <path
            fill="#6d4534"
            d="M20 20.5c6-1 10 3 9.5 8C29 35 21 37 13 39.5c-3 .5-4-3-3.5-6 1-6 5-12 10.5-13z"
          />,
        )}
        <path fill={INK} d="M27.5 35q4.5-3 9 0 0 3.5-4.5 3.5T27.5 35z" />
      </>
    ),
  },
  capybara: {
    paw: '#8d5a3b',
    brow: '#6d4534',
    apart: 12,
    eyes: 25,
    mouth: 44,
    skull: (
      <>
        {both(
          <>
            <ellipse cx="13" cy="12" rx="5" ry="5.5" fill="#8d5a3b" />
            <ellipse cx="13.5" cy="12.5" rx="2.3" ry="2.8" fill="#5d3a2a" />
          </>,
        )}
        <path
          fill="#c4844f"
          d="M22 10h20c8 0 11 6 12 14l2 14c1 11-9 16-24 16S7 49 8 38l2-14c1-8 4-14 12-14z"
        />
        <ellipse cx="32" cy="7.5" rx="6" ry="5" fill="#ff8a1f" />
        <path fill="#5fb53a" d="M32 3.5q2-4 7-2.5-2 4-7 2.5z" />
      </>
    ),
    snout: (
      <>
        <path
          fill="#9c6542"
          d="M28 30h8c6 0 8.5 5 8.5 12S40 53 32 53s-12.5-4-12.5-11S22 30 28 30z"
        />
        <path
          fill="#5d3a2a"
          d="M27 32.5h10q3.5 0 3 3.5c-.5 3-4 4.5-8 4.5s-7.5-1.5-8-4.5q-.5-3.5 3-3.5z"
        />
        {line('M27.5 35l1.5 1.7M36.5 35L35 36.7M32 40.5v3', INK, 1.5)}
      </>
    ),
  },
  jaguar: {
    paw: '#f59a1b',
    brow: '#6d3a1f',
    apart: 10.5,
    eyes: 27,
    mouth: 42,
    skull: (
      <>
        {both(
          <>
            <circle cx="12.5" cy="12" r="8.5" fill="#e88a12" />
            <circle cx="13" cy="12.5" r="4.8" fill="#ffe3b8" />
          </>,
        )}
        <path
          fill="#ffb02e"
          d="M32 7c16 0 25 10 26.5 26C59 46 46 53 32 53S5 46 5.5 33C7 17 16 7 32 7z"
        />
        {both(
          <>
            <path fill="#e07b12" d="M8.5 32a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0" />
            {line(
              'M9.5 29.6q-2 2-.5 4.4M12.5 29.6q2 2.5 0 5M23 12.5l1.5-.7M12 22.5l.6-1.2M13 43l1.2 1M28.5 18.5h0',
              '#6d3a1f',
              2,
            )}
          </>,
        )}
        <circle cx="32" cy="12.5" r="2.6" fill="#e07b12" />
        {line('M30.5 10.2q-2.2 2.3 0 4.6M33.5 10.2q2.2 2.3 0 4.6', '#6d3a1f', 1.8)}
      </>
    ),
    snout: (
      <>
        <path fill="#fff4de" d="M32 33c7 0 13 4 13 10s-6 9.5-13 9.5S19 49 19 43s6-10 13-10z" />
        <path fill="#e5645a" d="M28.5 34.5h7q2 .5.8 2.2L32 40l-4.3-3.3q-1.2-1.7.8-2.2z" />
        {line('M32 40v2', INK, 1.4)}
        {both(line('M22 39.5l-7-1M22 42l-5 1.5', '#fff', 0.9))}
      </>
    ),
  },
  tamarin: {
    paw: '#c9520f',
    brow: '#8a4a2b',
    apart: 8.5,
    eyes: 28,
    mouth: 41,
    skull: (
      <>
        {both(
          <>
            <path
              fill="#f2701d"
              d="M33 2q-7-3-11 3-8-1-10 6-8 2-7 10-6 5-2 12-3 7 3 11 0 8 9 8 7 6 18 3z"
            />
            <path fill="#ff9d3b" d="M33 8q-6-2-9 3-7 0-8 6-6 3-5 9-4 6 0 11-1 7 6 9 5 7 16 6z" />
          </>,
        )}
        <path
          fill="#ffdcb5"
          d="M32 19c7-7 18-2 18 8 0 5-2 8-4 10 1 9-6 14-14 14s-15-5-14-14c-2-2-4-5-4-10 0-10 11-15 18-8z"
        />
      </>
    ),
    snout: line('M29.8 36.5l.7.7M34.2 36.5l-.7.7', '#8a4a2b', 1.8),
  },
};
