import { dayOf } from '../../src/core/dates.ts';
import { same } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { dailyPlan } from '../../src/quests/daily.ts';
import { faultsIn, MEMORY_LIMITS, starsOf } from '../../src/quests/stars.ts';
import { STAGES, stagePlan } from '../../src/quests/trail.ts';
import { attemptsAt, MEMORIES } from '../../test/support/rememberers.ts';
import { median, percentile, report, timed } from '../measure.ts';

const GAMES = 400;

/** The most faults at which no more than `share` of these attempts would pass. */
const limitFor = (attempts, share) => Math.max(0, percentile(attempts.map(faultsIn), share) - 1);

const boards = new Map(
  STAGES.filter(({ task }) => task.kind === 'pairs').map((stage) => [
    attemptsAt(stage, 'everything', 1, '')[0].table,
    stage,
  ]),
);
console.log('  Limits, and on other deals the percentage with 1, 2 and 3 stars by memory:');
let stale = 0;
for (const [table, stage] of boards) {
  const three = limitFor(attemptsAt(stage, 'some', GAMES, 'fit'), 0.1);
  const two = Math.max(three + 1, limitFor(attemptsAt(stage, 'little', GAMES, 'fit'), 0.15));
  const shares = Object.keys(MEMORIES).map((memory) => {
    const stars = attemptsAt(stage, memory, GAMES, 'check').map(starsOf);
    const share = (count) =>
      Math.round((100 * stars.filter((got) => got === count).length) / GAMES);
    return `${memory} ${[1, 2, 3].map(share).join('/')}`;
  });
  console.log(`  '${table}': [${three}, ${two}],`.padEnd(32) + shares.join(', '));
  stale += Number(!same(MEMORY_LIMITS[table], [three, two]));
}
report('boards whose limits in stars.ts differ', stale, 'boards', { atMost: 0 });

const random = seededRandom('puzzles');
const DAY_MS = 86_400_000;
const days = Array.from({ length: 365 }, (_, n) => dayOf(Date.UTC(2027, 0, 1, 12) + n * DAY_MS));
const times = [
  ...days.map((day) => timed(() => dailyPlan(day, 'velha', 'Ana'))),
  ...STAGES.filter(({ task }) => task.kind === 'puzzle').flatMap((stage) =>
    Array.from({ length: 50 }, () => timed(() => stagePlan(stage, 'Ana', 'pt', random))),
  ),
];
report(`slowest of ${times.length} puzzles to make`, Math.max(...times), 'ms', {
  atMost: 250,
  note: `median ${median(times).toFixed(0)} ms`,
});
