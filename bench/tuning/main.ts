import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../../src/core/random.ts';
import { scoreOf, scoreText } from '../match/score.ts';
import { playPair } from './duel.ts';
import { fitAppeal, fitValue } from './fit.ts';
import { newPlayer } from './player.ts';
import { GOMOKU, randomOpening, selfPlay } from './self-play.ts';
import { spsa } from './spsa.ts';

const USAGE = `Usage: node bench/tune.js play FILE GAMES MS   adds games, seeded by the file's name
       node bench/tune.js fit FILE...           rewrites weights.ts; oldest games first
       node bench/tune.js spsa GAMES MS         rewrites the numbers in selection.ts
       node bench/tune.js keep FILE.mjs         saves the search as it is now
       node bench/tune.js duel FILE.mjs GAMES MS   plays the saved search, by the clock`;

/** Replaces the object that a file of the search exports under `name`. */
function rewrite(file, name, value) {
  const path = `src/games/velha/search/${file}`;
  const object = new RegExp(`(?<=export const ${name} = )[^;]+`);
  writeFileSync(path, readFileSync(path, 'utf8').replace(object, JSON.stringify(value)));
}

function play(file, games, ms) {
  const random = seededRandom(basename(file));
  for (let game = 0; game < games; game++) {
    appendFileSync(file, `${JSON.stringify(selfPlay(ms, random))}\n`);
  }
}

function fit(files) {
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
  const games = lines.map((line) => JSON.parse(line));
  rewrite('weights.ts', 'WEIGHTS', { ...fitValue(games), ...fitAppeal(games) });
}

function keep(outfile) {
  const { buildSync } = createRequire(import.meta.url)('esbuild');
  buildSync({ entryPoints: ['bench/tuning/player.ts'], outfile, bundle: true, format: 'esm' });
}

async function duel(file, games, ms) {
  const random = seededRandom(basename(file));
  const saved = await import(pathToFileURL(file));
  const sides = [newPlayer, saved.newPlayer].map(
    (make) => () => make(ms, () => performance.now(), random),
  );
  const pair = () => playPair(GOMOKU, randomOpening(random), ...sides);
  // The first games are played while the code is still being compiled.
  pair();
  const points = [];
  while (points.length < games) points.push(...pair());
  console.log(`The search scores ${scoreText(scoreOf(points))} against ${file}`);
}

const [command, ...rest] = process.argv.slice(2);
const [file] = rest;
const [games, ms] = rest.slice(-2).map(Number);
const counted = (length) => rest.length === length && games > 0 && ms > 0;
if (command === 'play' && counted(3)) play(file, games, ms);
else if (command === 'fit' && file && rest.every((path) => existsSync(path))) fit(rest);
else if (command === 'spsa' && counted(2)) {
  rewrite('selection.ts', 'SELECTION', spsa(games / 2, ms, seededRandom('spsa')));
} else if (command === 'keep' && rest.length === 1) keep(file);
else if (command === 'duel' && counted(3) && existsSync(file)) await duel(file, games, ms);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
