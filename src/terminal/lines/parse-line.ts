import type { View } from '../../activities/registry.ts';
import { plainWord } from '../../core/clean-text.ts';
import { cellAt, hasNumpad, numpadCell, type Place, type Size } from '../../core/grid.ts';
import { chunks } from '../../core/lists.ts';
import { playerKey } from '../../core/names.ts';
import { choiceCell } from '../../core/question.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { placeNamed } from '../../games/velha/notation.ts';
import type { Command } from '../../match/live-match.ts';
import { drawingOf } from '../drawings.ts';

import { MAX_LINE_LENGTH } from './input.ts';

export type LineCommand = Command | { type: 'quit' } | { type: 'help' };

export type BadLine = 'too-long' | 'unreadable' | 'off-board' | 'no-such-key' | 'no-such-player';

const WORDS = new Map<string, Exclude<LineCommand['type'], 'pick' | 'write'>>([
  ['hint', 'hint'],
  ['dica', 'hint'],
  ['undo', 'undo'],
  ['desfazer', 'undo'],
  ['resign', 'withdraw'],
  ['desistir', 'withdraw'],
  ['claim', 'claim'],
  ['encerrar', 'claim'],
  ['start', 'start'],
  ['comecar', 'start'],
  ['cancel', 'cancel'],
  ['cancelar', 'cancel'],
  ['free', 'free'],
  ['liberar', 'free'],
  ['quit', 'quit'],
  ['sair', 'quit'],
  ['help', 'help'],
  ['ajuda', 'help'],
  ['?', 'help'],
]);

const WHILE_WRITING = ['hint', 'withdraw', 'quit', 'help'];

/** Seat by seat. Null where no person sits. */
type Names = readonly (string | null)[];

/** "desistir Bia" and "liberar Bia". */
function aboutPlayer(
  type: 'withdraw' | 'free',
  typed: string,
  names: Names,
): Result<LineCommand, BadLine> {
  const seatBy = (key: (name: string) => string) =>
    names.findIndex((name) => name !== null && key(name) === key(typed));
  const seat = seatBy(playerKey) >= 0 ? seatBy(playerKey) : seatBy(plainWord);
  return seat < 0 ? fail('no-such-player') : ok({ type, seat });
}

function picking(places: Place[], board: Size): Result<LineCommand, BadLine> {
  const cells = places.map((place) => cellAt(place, board));
  return cells.every((cell) => cell !== null) ? ok({ type: 'pick', cells }) : fail('off-board');
}

export function parseLine(line: string, board: View, names: Names): Result<LineCommand, BadLine> {
  if (line.length > MAX_LINE_LENGTH) return fail('too-long');
  const text = plainWord(line);
  const [word = '', ...rest] = line.trim().split(/\s+/);
  const type = WORDS.get(plainWord(word));
  // Any other word, such as "start" or "free", is an answer.
  if (board.writing && !(rest.length === 0 && WHILE_WRITING.includes(type ?? '')))
    return ok({ type: 'write', text: line });
  if (type === 'free' || (type === 'withdraw' && rest.length > 0))
    return aboutPlayer(type, rest.join(' '), names);
  if (type && rest.length === 0) return ok({ type });

  const { asking: question } = board;
  if (question) {
    // The screen numbers the choices, so a number is never taken for a choice's own text.
    const isChoice =
      /^\d\.?$/.test(text) && question.choices[Number.parseInt(text, 10) - 1] !== undefined;
    return isChoice
      ? ok({ type: 'pick', cells: [choiceCell(board, Number.parseInt(text, 10) - 1)] })
      : fail('unreadable');
  }
  const { takes } = drawingOf(board);
  const named = takes === 'names' && !hasNumpad(board) && placeNamed(text, board);
  if (named) return picking([named], board);
  const parts = text.split(/[\s,;x×]+/);
  if (!parts.every((part) => /^-?\d+$/.test(part))) return fail('unreadable');
  const numbers = parts.map(Number);
  if (/^\d$/.test(text) && hasNumpad(board)) {
    const cell = numpadCell(Number(text));
    return cell === null ? fail('no-such-key') : ok({ type: 'pick', cells: [cell] });
  }
  if (numbers.length !== 2 && !(numbers.length === 4 && takes === 'two-cells')) {
    return fail('unreadable');
  }
  return picking(
    chunks(numbers, 2).map(([row = 0, col = 0]) => ({ row, col })),
    board,
  );
}
