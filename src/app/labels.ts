import type { GameName, Seat } from '../core/game.ts';
import type { Cell, Size } from '../core/grid.ts';
import { formatSize, placeOf } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { unnamedNumber } from '../core/names.ts';
import type { Best } from '../library/shelves.ts';
import type { Person, Player } from '../match/record.ts';
import { commonText } from '../text/common.ts';

/** Someone who gave no name is "Jogador 1" or "Player 1", by the language of the moment. */
export function shownName(name: string, lang: Lang): string {
  const number = unnamedNumber(name);
  return number ? commonText[lang].player(number) : name;
}

/** A person among all those of a library, where a guest may have a namesake. */
export const personLabel = ({ name, guest }: Person, lang: Lang): string =>
  shownName(name, lang) + (guest ? ` ${commonText[lang].guest}` : '');

/** A player in a match. */
export function playerName(player: Player | undefined, lang: Lang): string {
  const t = commonText[lang];
  if (player?.kind === 'person') return shownName(player.seatedAs ?? player.name, lang);
  return player?.kind === 'computer'
    ? `${t.computer} (${t.levels[player.level]})`
    : t.removedPlayer;
}

export const namesAt = (
  { players }: { players: readonly Player[] },
  seats: readonly Seat[],
  lang: Lang,
): string => commonText[lang].and(seats.map((seat) => playerName(players[seat], lang)));

export function placeName(cell: Cell, size: Size, lang: Lang): string {
  const { row, col } = placeOf(cell, size);
  return commonText[lang].place(row, col);
}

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

/** The `hard` of `5x5-4/hard` in words. */
export function modeName(table: string, lang: Lang): string {
  const modes: Record<string, string> = { ...commonText[lang].modes, ...commonText[lang].levels };
  return modes[table.split('/')[1] ?? ''] ?? '';
}

/** All of it in words. */
export function tableName(table: string, lang: Lang): string {
  const [rows = 0, cols = 0, line] = (table.split('/')[0] ?? '').split(/[x-]/).map(Number);
  return `${boardName({ rows, cols, line }, lang)} - ${modeName(table, lang)}`;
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
