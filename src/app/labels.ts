import type { GameName } from '../core/game.ts';
import { type Cell, formatSize, placeOf, type Size } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { pictureName } from '../decks/pictures.ts';
import type { Best } from '../library/ranking.ts';
import type { Player } from '../match/record.ts';
import { commonText } from '../text/common.ts';

export function playerName(player: Player | undefined, lang: Lang): string {
  const t = commonText[lang];
  if (player?.kind === 'person') return player.name;
  return player?.kind === 'computer'
    ? `${t.computer} (${t.levels[player.level]})`
    : t.removedPlayer;
}

export function placeName(cell: Cell, size: Size, lang: Lang): string {
  const { row, col } = placeOf(cell, size);
  return commonText[lang].place(row, col);
}

/** A face as it is read aloud: a picture by its name. */
export const spokenFace = (face: string, lang: Lang): string => pictureName(face, lang) ?? face;

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `line` is named only where it is not the obvious three on 3x3. */
export function boardName(board: Size & { line?: number | undefined }, lang: Lang): string {
  const { line } = board;
  const size = formatSize(board);
  return line === undefined || size === '3x3' ? size : `${size}, ${commonText[lang].inARow(line)}`;
}

/** `5x5-4/hard` in words. */
export function tableName(table: string, lang: Lang): string {
  const t = commonText[lang];
  const [board = '', mode = ''] = table.split('/');
  const [rows = 0, cols = 0, line] = board.split(/[x-]/).map(Number);
  const modes: Record<string, string> = { ...t.modes, ...t.levels };
  return `${boardName({ rows, cols, line }, lang)} - ${modes[mode]}`;
}

export const tableTitle = (
  { game, table }: { game: GameName; table: string },
  lang: Lang,
): string => `${commonText[lang].games[game]} ${tableName(table, lang)}`;

export function bestName(best: Best | null, lang: Lang): string {
  const t = commonText[lang];
  if (!best) return '-';
  if (best.pairs !== null) return t.pairs(best.pairs);
  return best.ms === null ? t.moves(best.moves) : `${t.moves(best.moves)}, ${duration(best.ms)}`;
}
