import { velha } from '../../src/games/velha/rules.ts';
import { Fault, Player } from './player.ts';

const NO_MATCH_LIMIT = 2 ** 31 - 1;

/**
 * Plays one game, each program in a new process. `sides` are in the order of their seats.
 * A fault after START loses the game; one in START stops the match.
 */
export async function playGame(sides, opening, { shape, ms, grace }) {
  const size = shape.cols;
  const named = (cell) => `${cell % size},${Math.floor(cell / size)}`;
  const players = sides.map(({ command }) => new Player(command));
  const moves = opening.map((cell) => ({ cell }));
  let state = velha.start(shape);
  for (const cell of opening) state = velha.play(state, cell).value.state;

  function question(seat) {
    if (moves.length === 0) return ['BEGIN'];
    if (moves.length >= opening.length + 2) return [`TURN ${named(moves.at(-1).cell)}`];
    const stones = moves.map(({ cell }, ply) => `${named(cell)},${ply % 2 === seat ? 1 : 2}`);
    return ['BOARD', ...stones, 'DONE'];
  }

  async function playMove(seat) {
    const player = players[seat];
    const answer = await player.ask(
      [`INFO time_left ${NO_MATCH_LIMIT}`, ...question(seat)],
      ms + grace,
    );
    const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(answer.reply)?.map(Number) ?? [];
    const cell = y * size + x;
    const played = x < size ? velha.play(state, cell) : null;
    if (!played?.ok) throw new Fault(`answered ${JSON.stringify(answer.reply)}`);
    moves.push({ cell, ms: answer.ms, remarks: player.remarks });
    state = played.value.state;
  }

  try {
    for (const [seat, { name, infos }] of sides.entries()) {
      const limits = [
        `timeout_turn ${ms}`,
        'timeout_match 0',
        `rule ${shape.exact ? 1 : 0}`,
        ...infos,
      ];
      await players[seat].start(size, limits).catch((fault) => {
        throw new Error(`${name} ${fault.message}.`);
      });
    }
    while (!state.outcome) await playMove(state.moves % 2);
    return { moves, winner: state.outcome.winner };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const seat = state.moves % 2;
    return { moves, winner: 1 - seat, fault: `${sides[seat].name} ${error.message}` };
  } finally {
    await Promise.all(players.map((player) => player.end()));
  }
}
