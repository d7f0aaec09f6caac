import type { ComponentChildren } from 'preact';
import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Land } from '../../../quests/trail.ts';
import { HEIGHT, type Point, WIDTH, WING } from './places.ts';

const SPAN = WIDTH + 2 * WING;

/** A line across the whole map, of swells so long and so high. */
const wave = (y: number, length: number, height: number) =>
  `M${-WING - 20} ${y}q${length / 2} ${-2 * height} ${length} 0${`t${length} 0`.repeat(SPAN / length + 1)}`;

/** The same, of round tops: bushes, or clouds. */
const puffs = (y: number, size: number) =>
  `M${-WING - 20} ${y}${`a${size} ${size} 0 0 1 ${size * 1.7} 6a${size * 0.7} ${size * 0.7} 0 0 1 ${size * 1.1} -6`.repeat(SPAN / size / 2.8 + 2)}`;

/** Fills from a line down, far enough to lie under the next land's edge. */
const Below = ({ line, fill }: { line: string; fill: string }) => (
  <path d={`${line}V${HEIGHT + 60}H${-WING - 20}z`} fill={fill} />
);

const Line = ({ d, stroke, width }: { d: string; stroke: string; width: number }) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);

/** One small stroke, many times over, from a height down and from the left up to `right`. */
export function strewn(shape: string, count: number, top: number, right = WIDTH + WING): string {
  const random = seededRandom(`${shape} ${count}`);
  const between = (from: number, to: number) => from + random(to - from);
  return range(count)
    .map(() => `M${between(-WING, right)} ${between(top, HEIGHT - 30)}${shape}`)
    .join('');
}

const TUFT = 'l-3-6m6 6v-9m3 9l3-6';

const peak = (x: number, y: number, size: number) => (
  <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
    <path d="M-75 0L-6-96q6-8 12 0L75 0Q0 14-75 0" fill="#9d94c9" />
    <path d="M3-99l3 3L75 0Q50 5 22 6L4-34l10-24z" fill="#7f75b3" />
    <path d="M-31-61L-6-96q6-8 12 0l25 35-14-5-9 14-11-14-13 12-5-11z" fill="#fff" />
  </g>
);

/** Round leaves in two greens, with a few berries. */
const bushes = (dark: string, light: string, berry: string, ...spots: Point[]) =>
  spots.map(([x, y]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
      <path d="M-34 0a15 15 0 0 1 8-27 21 21 0 0 1 40-6 17 17 0 0 1 20 33z" fill={dark} />
      <path d="M-22 0a11 11 0 0 1 10-17 14 14 0 0 1 26 1 9 9 0 0 1 8 16z" fill={light} />
      <Line d="M-22-20h0M2-34h0M22-22h0M0-12h0" stroke={berry} width={5} />
    </g>
  ));

const SHORE =
  'M-320 70Q-120 30 10 88T118 200Q128 260 112 330T118 470Q104 540 108 610T20 715Q-120 745-320 715';

/** What lies under each land's road and pictures. */
export const GROUNDS: Record<Land, ComponentChildren> = {
  garden: (
    <>
      <Below line={wave(100, 170, 22)} fill="#8fd16a" />
      <Below line={wave(128, 250, -14)} fill="#b4e57c" />
      <Below line={wave(400, 290, 26)} fill="#a8de70" />
      <Below line={wave(590, 230, -22)} fill="#b4e57c" />
      <Line d={strewn(TUFT, 90, 160)} stroke="#86c453" width={2} />
      <Line d={strewn('h0', 80, 160)} stroke="#fff" width={5} />
      <Line d={strewn('h0', 50, 160)} stroke="#ff9ec7" width={5} />
      <path
        d="M22 290c0-30 40-36 70-30s58 10 54 32-44 30-76 28-48-10-48-30z"
        fill="#74d2f7"
        stroke="#e6f6d3"
        stroke-width="6"
      />
      {bushes('#66b447', '#86c95a', '#ff7b8a', [362, 215], [-4, 560], [368, 372], [365, 750])}
      <Line d="M45 305q6 4 12 0t12 0M108 282q5 4 10 0t10 0" stroke="#d8f2fd" width={2.5} />
    </>
  ),
  beach: (
    <>
      <Below line={wave(6, 70, 7)} fill="#86c453" />
      <Below line={wave(14, 70, 7)} fill="#ffe6a3" />
      <Line d={strewn('h0', 220, 40)} stroke="#eec674" width={3.5} />
      <Line d={SHORE} stroke="#f5d385" width={36} />
      <path d={SHORE} fill="#4fd0e6" />
      <Line d={SHORE} stroke="#fff" width={12} />
      <path d={SHORE} fill="none" stroke="#93e8f0" stroke-width="18" transform="translate(-9 2)" />
      <Line d={strewn('q5 5 10 0q5 5 10 0', 46, 130, 60)} stroke="#b9ecfd" width={2.5} />
      {[212, 572].map((y) => (
        <ellipse
          key={y}
          cx="48"
          cy={y}
          rx="46"
          ry="52"
          fill="#ffe6a3"
          stroke="#b9ecfd"
          stroke-width="6"
        />
      ))}
    </>
  ),
  forest: (
    <>
      <Below line={puffs(4, 30)} fill="#2b8a57" />
      <Below line={puffs(42, 22)} fill="#4fb56a" />
      <Below line={wave(250, 210, 20)} fill="#5cc073" />
      <Below line={wave(590, 260, -20)} fill="#45aa63" />
      <Line d={strewn(TUFT, 130, 70)} stroke="#2f9158" width={2} />
      {bushes(
        '#23804f',
        '#37a062',
        '#ffc933',
        [0, 235],
        [352, 185],
        [20, 362],
        [305, 368],
        [5, 500],
        [365, 490],
        [300, 610],
        [355, 700],
        [-2, 750],
        [165, 92],
        [-150, 330],
        [520, 350],
        [-220, 560],
        [560, 580],
      )}
      <Line d={wave(405, 165, 9)} stroke="#c9a56a" width={58} />
      <Line d={wave(405, 165, 9)} stroke="#4cc3ee" width={48} />
      <g stroke-dasharray="16 38">
        <Line d={`${wave(395, 165, 9)}${wave(416, 165, 8)}`} stroke="#c6f0fd" width={2.5} />
      </g>
    </>
  ),
  mountain: (
    <>
      <Below line={`M-320 25${'l45-40 40 34 30-22 45 28'.repeat(7)}`} fill="#7f75b3" />
      <Below line={`M-350 52${'l60-34 50 30 35-18 45 22'.repeat(6)}`} fill="#c4bde4" />
      <Below line={wave(300, 240, 24)} fill="#d5d0ee" />
      <Below line={wave(465, 110, 12)} fill="#f4f9ff" />
      <Below line={wave(640, 200, -16)} fill="#e1eefc" />
      <Line d={strewn('h0', 150, 70)} stroke="#fff" width={4} />
      <ellipse cx="265" cy="530" rx="66" ry="30" fill="#b5e4fa" />
      <Line d="M300 520l12-8M296 532l22-14" stroke="#fff" width={2.5} />
      {peak(300, 250, 115)}
      {peak(52, 305, 100)}
      {peak(-170, 260, 190)}
      {peak(520, 300, 210)}
      {peak(-130, 560, 150)}
      {peak(540, 600, 140)}
    </>
  ),
  space: (
    <>
      <Below line={puffs(0, 26)} fill="#a99ae8" />
      <Below line={puffs(26, 34)} fill="#5b45b0" />
      <Below line={puffs(58, 24)} fill="#2a1f66" />
      <Line d={wave(330, 330, 50)} stroke="#35287c" width={150} />
      <Line d={wave(330, 330, 50)} stroke="#41308f" width={60} />
      <Below line={wave(640, 280, -26)} fill="#211852" />
      <Line d={strewn('h0', 240, 80)} stroke="#fff" width={2} />
      <Line d={strewn('h8m-4-4v8', 50, 80)} stroke="#ffe38a" width={1.6} />
      <Below line="M-320 765Q180 640 680 765" fill="#d9d3f2" />
      <Line
        d="M85 738h16M285 735h22M-40 748h14M390 750h18M130 752h4M252 752h5"
        stroke="#b9b0e0"
        width={9}
      />
    </>
  ),
};
