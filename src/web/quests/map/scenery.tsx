import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { must } from '../../../core/result.ts';
import { LANDS, type Land, STAGES } from '../../../quests/trail.ts';
import { pictureId } from '../../ui/art.ts';
import { GROUNDS, strewn } from './grounds.tsx';
import { HEIGHT, PLACES, type Prop, WIDTH, WING } from './places.ts';
import { gateOf, pointsOf, ROAD, sidePathOf, topOf } from './road.ts';

const drawn = ([face, x, y, size]: Prop) => (
  <use href={`#${pictureId(face)}`} x={x - size / 2} y={y - size} width={size} height={size} />
);

/** A loose grid, so that no two pictures cover each other. */
function wingsOf(land: Land): Prop[] {
  const random = seededRandom(land);
  return PLACES[land].wings.flatMap((faces, side) =>
    range(12).flatMap((at): Prop[] => {
      const [row, out] = [Math.floor(at / 2), 45 + (at % 2) * 130 + random(85)];
      const face = must(faces[at % faces.length]);
      const size = /🌳|🌴|🌲|🛖|🐳|🏝/u.test(face) ? 70 + random(30) : 38 + random(14);
      // The forest's river runs between the third row and the fourth.
      const y = 175 + row * 88 + (row > 2 ? 80 : 0) + random(20);
      return face ? [[face, side ? WIDTH + out : -out, y, size]] : [];
    }),
  );
}

const inLand = (land: Land) => ({ key: land, transform: `translate(0 ${topOf(land)})` });

const EARTH = LANDS.filter((land) => land !== 'space');
const ACROSS = { x: -WING, width: WIDTH + 2 * WING };

function roadIn(land: Land) {
  const [from, to] = [topOf(land), topOf(land) + HEIGHT];
  const points = pointsOf(
    ROAD.slice(0, gateOf('space') + 1).filter(([, y]) => y > from && y < to + 30),
  );
  return (
    <g key={land} class="road" data-land={land}>
      {STAGES.filter((stage) => stage.land === land && stage.isSide).map((stage) => (
        <polyline key={stage.id} class="stones" points={pointsOf(sidePathOf(stage).reverse())} />
      ))}
      {land === 'forest' && <path class="bridge" d={`M165 ${from + 372}l12 66`} />}
      <polyline class="verge" points={points} />
      <polyline class="paving" points={points} />
      <polyline class="steps" points={points} />
    </g>
  );
}

/** All that never changes, made once so that no render compares it. Night is a tint over the day's colours. */
export const SCENERY = (
  <svg
    class="scenery"
    viewBox={`${-WING} 0 ${ACROSS.width} ${LANDS.length * HEIGHT}`}
    aria-hidden="true"
  >
    <rect {...ACROSS} height="140" fill="#b5e7fc" />
    {EARTH.map((land) => (
      <g {...inLand(land)}>{GROUNDS[land]}</g>
    ))}
    <rect class="night tint" {...ACROSS} height={topOf('space') + 60} />
    <g {...inLand('space')}>{GROUNDS.space}</g>
    {LANDS.map(roadIn)}
    <g class="day">{drawn(['🌞', 318, 66, 56])}</g>
    {[-220, -70, 100, 450, 590].map((x, at) => (
      <g key={x} class="day">
        {drawn(['☁', x, 48 + (at % 2) * 20, 50])}
      </g>
    ))}
    <g class="night" fill="none" stroke="#fff3a0">
      {drawn(['🌛', 318, 62, 48])}
      <path d={`M-290 20${'h0m47 32h0m38-38h0m29 24h0m41-18'.repeat(6)}`} stroke-width="2.5" />
      {(['garden', 'forest'] as const).map((land) => (
        <g {...inLand(land)}>
          <path d={strewn('h0', 70, 150)} stroke-width="13" opacity="0.2" />
          <path d={strewn('h0', 70, 150)} stroke-width="4" />
        </g>
      ))}
    </g>
    {LANDS.map((land) => (
      <g {...inLand(land)}>{[...wingsOf(land), ...PLACES[land].things].map(drawn)}</g>
    ))}
  </svg>
);
