import { range } from '../../../core/lists.ts';
import { must } from '../../../core/result.ts';
import { LANDS, type Land, STAGES, type Stage, stageAfter } from '../../../quests/trail.ts';
import { HEIGHT, PLACES, type Point, WIDTH } from './places.ts';

/** The road is a list of points about this far apart. */
const PACE = 4;

/** How many of them the animal keeps from a stage that it waits at. */
const DOORSTEP = 14;

export const topOf = (land: Land): number => LANDS.indexOf(land) * HEIGHT;

const onMap = (land: Land, [x, y]: [...Point, ...unknown[]]): Point => [x, y + topOf(land)];

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** From `b` to just short of `c`, on a Catmull-Rom curve. */
function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  const count = Math.round(distance(b, c) / PACE);
  return range(count).map((step) => {
    const t = step / count;
    const along = (i: 0 | 1) =>
      b[i] +
      (t / 2) * (c[i] - a[i]) +
      (t ** 2 / 2) * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i]) +
      (t ** 3 / 2) * (3 * (b[i] - c[i]) + d[i] - a[i]);
    return [along(0), along(1)];
  });
}

const WAY = [
  ...LANDS.flatMap((land) => PLACES[land].way.map((point) => onMap(land, point))),
  onMap('space', [200, HEIGHT - 10]),
];

export const ROAD = WAY.flatMap((from, at) => {
  const to = WAY[at + 1];
  return to ? curve(WAY[at - 1] ?? from, from, to, WAY[at + 2] ?? to) : [from];
});

function nearest(point: Point, from = 0, to = ROAD.length): number {
  const distances = ROAD.slice(from, to).map((each) => distance(each, point));
  return from + distances.indexOf(Math.min(...distances));
}

/** Its place among its land's side paths, or among the others. */
export const orderOf = ({ land, isSide, number }: Stage): number =>
  STAGES.filter((each) => each.land === land && each.isSide === isSide && each.number < number)
    .length;

export function spotOf(stage: Stage): Point {
  const { way, sides } = PLACES[stage.land];
  const spots = stage.isSide ? sides.map(([spot]) => spot) : way.filter((each) => each[2]);
  return onMap(stage.land, must(spots[orderOf(stage)]));
}

/** Where on the road it is, or where its side path leaves, which is between its neighbours. */
export const placeOf = (stage: Stage): number =>
  stage.isSide
    ? nearest(
        spotOf(stage),
        placeOf(must(STAGES[stage.number - 2])) + DOORSTEP,
        doorOf(must(stageAfter(stage))),
      )
    : nearest(spotOf(stage));

export const doorOf = (stage: Stage): number => placeOf(stage) - DOORSTEP;

export const gateOf = (land: Land): number => nearest(onMap(land, must(PLACES[land].way.at(-1))));

/** From a side path's stage back to the road. Empty for any other. */
export function sidePathOf(stage: Stage): Point[] {
  const [spot, fork] = [spotOf(stage), must(ROAD[placeOf(stage)])];
  return curve(spot, spot, fork, fork);
}

/** For an SVG `polyline`. */
export const pointsOf = (points: Point[]): string =>
  points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

/** Puts an element of the map at a point. */
export const styleAt = ([x, y]: Point) => ({ '--x': x - WIDTH / 2, '--y': y });
