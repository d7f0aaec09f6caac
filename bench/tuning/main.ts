import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '../../src/core/random.ts';
import { fitWeights } from './fit.ts';
import { selfPlay } from './self-play.ts';

const WEIGHTS_FILE = 'src/games/velha/search/weights.ts';
const USAGE = `Usage: node bench/tune.js play FILE GAMES MS   adds games, seeded by the file's name
       node bench/tune.js fit FILE...           rewrites ${WEIGHTS_FILE}`;

const [command, ...rest] = process.argv.slice(2);
if (command === 'play' && rest.length === 3 && Number(rest[1]) > 0 && Number(rest[2]) > 0) {
  const [file, games, ms] = rest;
  const random = seededRandom(file);
  for (let game = 0; game < Number(games); game++) {
    appendFileSync(file, `${JSON.stringify(selfPlay(Number(ms), random))}\n`);
  }
} else if (command === 'fit' && rest.length > 0 && rest.every((file) => existsSync(file))) {
  const lines = rest.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
  const weights = fitWeights(lines.map((line) => JSON.parse(line)));
  const source = readFileSync(WEIGHTS_FILE, 'utf8');
  const head = source.slice(0, source.indexOf('export const'));
  writeFileSync(WEIGHTS_FILE, `${head}export const WEIGHTS = ${JSON.stringify(weights)};\n`);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
