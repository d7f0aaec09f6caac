import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunks, range, sum } from '../../src/core/lists.ts';
import { seededRandom, shuffle } from '../../src/core/random.ts';
import { asTable } from '../../src/decks/table.ts';
import { ARCHIVE_END, archiveLine, archiveList, archiveStart } from '../../src/library/archive.ts';
import { student, wordsDeck } from '../../test/support/studying.ts';
import { visit } from '../../test/web/support/actions.ts';
import { importInto, tapUntil, withBrowser } from '../browser.ts';
import { LEARNERS, learner } from '../learners.ts';
import { BINARY, bareEnvironment, median, report, scratchFolder } from '../measure.ts';

const [CARDS, DAYS, PEOPLE] = [100, 30, 10];
const GUESS = 0.25;

/** Returns the cards answered on each day. */
async function withEstudar(mind, deck) {
  const [ana, daily] = [student(deck), []];
  for (const day of range(DAYS)) {
    daily.push([]);
    await ana.on(day).study((pair, how) => {
      daily[day].push(pair[0]);
      return mind.answers(pair, how === 'written' ? 0 : GUESS);
    });
    mind.sleeps(1);
  }
  return daily;
}

/** As a sitting went before Estudar: eight cards not yet seen in it, then their misses once more, and so on. */
function withRounds(mind, deck, daily, random) {
  for (let { length: left } of daily) {
    const missed = (pairs) => pairs.filter((pair) => left-- > 0 && !mind.answers(pair, GUESS));
    while (left > 0)
      for (const round of chunks(shuffle(deck.pairs, random), 8)) missed(missed(round));
    mind.sleeps(1);
  }
}

/** The whole deck in a ring, so that no card is repeated sooner than it must be. No game goes like this. */
function inRotation(mind, { pairs }, daily) {
  let at = 0;
  for (const answers of daily) {
    for (const _ of answers) mind.answers(pairs[at++ % pairs.length]);
    mind.sleeps(1);
  }
}

async function learning() {
  const deck = wordsDeck(CARDS);
  for (const [kind, decay] of Object.entries(LEARNERS)) {
    const runs = [];
    for (const person of range(PEOPLE)) {
      const minds = range(3).map(() => learner(decay, deck, seededRandom(`${kind} ${person}`)));
      const daily = await withEstudar(minds[0], deck);
      withRounds(minds[1], deck, daily, seededRandom(`rounds ${person}`));
      inRotation(minds[2], deck, daily);
      for (const mind of minds) mind.sleeps(6);
      const answers = daily.flat();
      const repeats = 1 - sum(daily.map((cards) => new Set(cards).size)) / answers.length;
      runs.push([
        ...minds.map((mind) => mind.recalls()),
        answers.length / DAYS,
        new Set(answers).size,
        100 * repeats,
      ]);
    }
    const [study, rounds, rotation, answers, met, repeats] = range(6).map(
      (at) => sum(runs.map((run) => run[at])) / PEOPLE,
    );
    report(`recalled a week later, Estudar / rounds: ${kind}`, study / rounds, 'x', {
      atLeast: 1.3,
      note: `${study.toFixed(0)} and ${rounds.toFixed(0)} cards, at ${answers.toFixed(0)} answers a day; Estudar met ${met.toFixed(0)} cards, and ${repeats.toFixed(0)}% of its answers were a day's repeats; a rotation with none gives ${(rotation / rounds).toFixed(2)}x`,
    });
  }
}

/** An export with 2,000 cards, studied on each of the 365 days before today. */
async function yearOfStudy() {
  const deck = wordsDeck(2000);
  const [ana, random] = [student(deck), seededRandom('year')];
  const today = Math.floor((Date.now() - new Date(2027, 2, 1)) / 86_400_000);
  for (const day of range(365)) await ana.on(today - 365 + day).study(() => random(100) < 85);
  const file = join(scratchFolder(), 'year.json');
  const lists = [
    archiveStart([asTable(deck)]),
    archiveList('matches'),
    ana.records().map(archiveLine).join(),
  ];
  writeFileSync(file, [...lists, ARCHIVE_END].join(''));
  return { file, count: ana.records().length };
}

async function inTerminal(file) {
  const env = bareEnvironment(scratchFolder());
  spawnSync(process.execPath, [BINARY, 'import', file], { env });
  const times = [];
  for (const _ of range(7)) {
    const start = performance.now();
    const child = spawn(
      process.execPath,
      [BINARY, ...'study --deck Words --player Ana --json'.split(' ')],
      { env },
    );
    await once(child.stdout, 'data');
    times.push(performance.now() - start);
    child.stdin.end();
    await once(child, 'close');
  }
  return median(times);
}

async function inBrowser(file, url, page) {
  await page.addInitScript(() =>
    localStorage.setItem('recreio-settings', '{"here":{"name":"Ana"}}'),
  );
  await importInto(page, url, file, 'partidas novas');
  const times = [];
  for (const _ of range(7)) {
    await visit(page, url);
    times.push([
      await tapUntil(page.locator('.due'), '.garden'),
      await tapUntil(page.locator('.start button'), '.match .stage'),
    ]);
  }
  return [0, 1].map((at) => median(times.map((each) => each[at])));
}

await learning();
const { file, count } = await yearOfStudy();
const limit = { atMost: 300, note: `${count} records` };
report("terminal: start to today's round", await inTerminal(file), 'ms', limit);
await withBrowser(async (url, newPage) => {
  const [picture, round] = await inBrowser(file, url, await newPage('desktop'));
  report('browser: tap to the picture of the deck', picture, 'ms', limit);
  report("browser: tap to today's round", round, 'ms', limit);
});
process.exit();
