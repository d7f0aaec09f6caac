import { appendFileSync, existsSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { playGame } from './game.ts';
import { openingFor, readOpenings } from './openings.ts';
import { mean, scoreOf, scoreText } from './score.ts';

const USAGE = `Usage: node bench/match.js FIRST SECOND --openings FILE [--games N] [--time MS] [--size N]
         [--exact] [--grace MS] [--first-info "KEY VALUE"] [--second-info "KEY VALUE"] [--log FILE]`;

function settings() {
  const text = { type: 'string' };
  const list = { type: 'string', multiple: true, default: [] };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...Object.fromEntries(
        ['openings', 'games', 'time', 'size', 'grace', 'log'].map((flag) => [flag, text]),
      ),
      exact: { type: 'boolean' },
      'first-info': list,
      'second-info': list,
    },
  });
  if (positionals.length !== 2 || !values.openings) throw new Error(USAGE);
  const whole = (flag, usual) => {
    if (/^[1-9]\d*$/.test(values[flag] ?? usual)) return Number(values[flag] ?? usual);
    throw new Error(`--${flag} must be a whole number above 0.`);
  };
  const size = whole('size', 15);
  const shape = { rows: size, cols: size, line: 5, exact: values.exact };
  const openings = readOpenings(values.openings, shape);
  const games = whole('games', 2 * openings.length);
  if (games % 2 !== 0) throw new Error('--games must be even, since colours are swapped.');
  const sides = ['first', 'second'].map((order, index) => {
    const typed = positionals[index];
    const command = existsSync(typed) ? [typed] : typed.trim().split(/\s+/);
    const name = `${command.map((word) => basename(word)).join(' ')} (${order})`;
    return { name, command, infos: values[`${order}-info`], times: [] };
  });
  const rules = { shape, ms: whole('time', 100), grace: whole('grace', 1000) };
  return { sides, openings, games, rules, log: values.log };
}

async function match({ sides, openings, games, rules, log }) {
  const points = [];
  let faults = 0;
  for (let game = 0; game < games; game++) {
    const seated = game % 2 === 0 ? sides : sides.toReversed();
    const opening = openingFor(game >> 1, openings, rules.shape);
    const { moves, winner, fault } = await playGame(seated, opening, rules);
    points.push(winner === null ? 0.5 : Number(seated[winner] === sides[0]));
    for (const [ply, { ms }] of moves.entries()) if (ms) seated[ply % 2].times.push(ms);
    if (fault) faults++;
    const players = seated.map(({ name }) => name);
    if (log) appendFileSync(log, `${JSON.stringify({ players, winner, fault, moves })}\n`);
    const end = winner === null ? 'a draw' : `${players[winner]} wins`;
    console.log(`Game ${game + 1}: ${end} after ${moves.length} moves${fault ? `: ${fault}` : ''}`);
  }

  const [won, drawn, lost] = [1, 0.5, 0].map((n) => points.filter((got) => got === n).length);
  console.log(`\n${sides[0].name} scores ${scoreText(scoreOf(points))}`);
  console.log(`${won} won, ${drawn} drawn, ${lost} lost; ${faults} ended by a fault`);
  for (const { name, times } of sides.filter((side) => side.times.length > 0)) {
    const slowest = times.reduce((a, b) => Math.max(a, b)).toFixed(0);
    const over = times.filter((ms) => ms > rules.ms).length;
    console.log(
      `${name}: ${mean(times).toFixed(0)} ms a move, slowest ${slowest}, ${over} of ${times.length} over ${rules.ms}`,
    );
  }
}

try {
  await match(settings());
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
