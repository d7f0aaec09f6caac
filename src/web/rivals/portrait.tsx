import type { Animal, Mood } from '../../app/rivals.ts';
import { both, HEADS, type Head, INK, line } from './heads.tsx';

interface Expression {
  /** Both brows around the point between the eyes, and the mouth around its own middle. */
  brows: string;
  mouth: string;
  isOpen?: true;
  /** The eyes are shut in a smile. */
  beams?: true;
  paws?: [x: number, y: number][];
}

const RAISED = 'M-14-9q3-2.5 7-1.5M14-9q-3-2.5-7-1.5';
const SMILE = 'M-6 1q6 6 12 0';
const LAUGH = 'M-7 .5q7 2 14 0Q6 9 0 9T-7 .5z';

const EXPRESSIONS: Record<Mood, Expression> = {
  calm: { brows: '', mouth: SMILE },
  thinking: { brows: 'M-14-8.5h7M14-10q-3-3-7-1.5', mouth: 'M-3 3.5q3-2 7-1', paws: [[42, 52]] },
  looking: { brows: RAISED, mouth: 'M-4 2q4 4 8 0' },
  pleased: {
    brows: RAISED,
    mouth: LAUGH,
    isOpen: true,
    beams: true,
    paws: [
      [6, 46],
      [58, 46],
    ],
  },
  amazed: {
    brows: RAISED,
    mouth: 'M0 .5c5 0 5 8.5 0 8.5S-5 .5 0 .5z',
    isOpen: true,
    paws: [
      [13, 46],
      [51, 46],
    ],
  },
  oops: { brows: 'M-14-8q4 0 7-3M14-8q-4 0-7-3', mouth: 'M-6 3q2-2 4 0t4 0 4 0', paws: [[53, 13]] },
  waving: { brows: RAISED, mouth: SMILE, paws: [[6, 42]] },
  applauding: {
    brows: RAISED,
    mouth: SMILE,
    beams: true,
    paws: [
      [24, 54],
      [40, 54],
    ],
  },
};

export const Paw = ({ head, x, y }: { head: Head; x: number; y: number }) => (
  <g class="paw">
    <g transform={`translate(${x} ${y})`}>
      <circle r="5.8" fill={head.paw} stroke="#0003" stroke-width=".6" />
      <ellipse cy="1.5" rx="2.5" ry="2" fill="#ffe3c9" />
      {line('M-3-1.5h0M0-3h0M3-1.5h0', '#ffe3c9', 2)}
    </g>
  </g>
);

function Eyes({ head, beams }: { head: Head; beams: boolean | undefined }) {
  const x = 32 - head.apart;
  const y = head.eyes;
  if (beams) return both(line(`M${x - 4.5} ${y + 2}q4.5-7 9 0`, head.lash ?? INK, 2.4));
  return (
    <>
      {both(<circle cx={x} cy={y} r="6.6" fill="#fff" stroke="#0003" stroke-width=".5" />)}
      <g class="pupils">
        {[x, 64 - x].map((cx) => (
          <g key={cx}>
            <circle cx={cx} cy={y} r="4.2" fill={INK} />
            <circle cx={cx + 1.2} cy={y - 1.3} r="1.4" fill="#fff" />
          </g>
        ))}
      </g>
    </>
  );
}

/** An opponent's face. It looks along `--look-x` and `--look-y`. Whatever holds it says in words who it is. */
export function Portrait({ animal, mood = 'calm' }: { animal: Animal; mood?: Mood }) {
  const head = HEADS[animal];
  const { brows, mouth, isOpen, beams, paws = [] } = EXPRESSIONS[mood];
  return (
    <svg
      class={`picture portrait ${mood}`}
      data-animal={animal}
      viewBox="0 0 64 64"
      aria-hidden="true"
    >
      <path fill={head.paw} d="M13 64q0-18 19-18t19 18z" />
      <g class="head">
        {head.skull}
        <g class="features">
          {head.snout}
          {beams && both(<ellipse cx="15" cy="38" rx="3.6" ry="2.4" fill="#ff8687" />)}
          <Eyes head={head} beams={beams} />
          <g transform={`translate(32 ${head.eyes})`}>{line(brows, head.brow, 1.8)}</g>
          <g transform={`translate(32 ${head.mouth})`}>
            <path d={mouth} fill={isOpen ? INK : 'none'} stroke={INK} stroke-width="1.7" />
            {isOpen && <ellipse cy="7" rx="2.6" ry="1.7" fill="#ff8687" />}
          </g>
        </g>
      </g>
      {paws.map(([x, y]) => (
        <Paw key={x} {...{ head, x, y }} />
      ))}
      {mood === 'thinking' && (
        <g class="thought" fill="#fff" stroke="#96806f" stroke-width=".7">
          <circle cx="7" cy="19" r="1.8" />
          <circle cx="2" cy="13" r="2.8" />
          <circle cx="-2" cy="4" r="4.5" />
        </g>
      )}
      {mood === 'applauding' && (
        <path class="heart" fill="#f8312f" d="M2 18C-9 11-3 2 2 8c5-6 11 3 0 10z" />
      )}
    </svg>
  );
}
