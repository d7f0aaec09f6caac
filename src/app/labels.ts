import { type GameName, isActivity, titleOf } from '../activities/list.ts';
import type { Deck } from '../core/deck.ts';
import type { Opponent, Seat } from '../core/game.ts';
import { type Cell, formatSize, placeOf, type Size } from '../core/grid.ts';
import { isRung, strengthOf } from '../core/ladder.ts';
import type { Lang } from '../core/language.ts';
import { unnamedNumber } from '../core/names.ts';
import { factorOf, findBuiltIn, isTable } from '../decks/built-in/names.ts';
import type { ShapeOptions } from '../games/velha/board.ts';
import type { Best } from '../library/shelves.ts';
import type { Person, Player } from '../match/record.ts';
import type { Unranked } from '../match/summary.ts';
import { commonText } from '../text/common.ts';

/** Someone who gave no name is "Jogador 1" or "Player 1", by the language of the moment. */
export function shownName(name: string, lang: Lang): string {
  const number = unnamedNumber(name);
  return number ? commonText[lang].player(number) : name;
}

/** A person among all those of a library, where a guest may have a namesake. */
export const personLabel = ({ name, guest }: Person, lang: Lang): string =>
  shownName(name, lang) + (guest ? ` ${commonText[lang].guest}` : '');

export const levelName = (level: Opponent, lang: Lang): string =>
  isRung(level) ? commonText[lang].strength(strengthOf(level)) : commonText[lang].levels[level];

/** A player in a match. */
export function playerName(player: Player | undefined, lang: Lang): string {
  const t = commonText[lang];
  if (player?.kind === 'person') return shownName(player.seatedAs ?? player.name, lang);
  return player?.kind === 'computer'
    ? `${t.computer} (${levelName(player.level, lang)})`
    : t.removedPlayer;
}

/** Treino, quests and what a class plays are for learning, so their screens speak of no ranking and no defeat. */
export const isGentle = ({ unranked }: { unranked: Unranked | null }): boolean =>
  isActivity(unranked) ||
  unranked === 'quest' ||
  unranked === 'practice' ||
  unranked === 'assigned' ||
  unranked === 'together';

/** Why a match is out of the ranking, where that is worth saying. */
export const shownUnranked = (match: { unranked: Unranked | null }): Unranked | null =>
  isGentle(match) ? null : match.unranked;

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

export const lineName = (line: number, exact: boolean | undefined, lang: Lang): string =>
  commonText[lang][exact ? 'exactly' : 'inARow'](line);

/** `line` is named only where it is not the obvious three on 3x3. */
export function boardName(board: ShapeOptions, lang: Lang): string {
  const { line, exact } = board;
  const size = formatSize(board);
  return line === undefined || size === '3x3' ? size : `${size}, ${lineName(line, exact, lang)}`;
}

/** The `hard` of `5x5-4/hard` in words. */
export function modeName(table: string, lang: Lang): string {
  const modes: Record<string, string> = { ...commonText[lang].modes, ...commonText[lang].levels };
  const [, mode = ''] = table.split('/');
  if (isActivity(mode)) return titleOf(mode, lang);
  return isRung(mode) ? levelName(mode, lang) : (modes[mode] ?? '');
}

/** All of it in words. */
export function tableName(table: string, lang: Lang): string {
  const [rows = 0, cols = 0, line] = (table.split('/')[0] ?? '').split(/[x-]/).map(Number);
  return `${boardName({ rows, cols, line, exact: table.includes('-exact/') }, lang)} - ${modeName(table, lang)}`;
}

export const tableTitle = (
  { game, table }: { game: GameName; table: string },
  lang: Lang,
): string => `${titleOf(game, lang)} ${tableName(table, lang)}`;

export function bestName(best: Best | null, lang: Lang): string {
  const t = commonText[lang];
  if (!best) return '-';
  if (best.pairs !== null) return t.pairs(best.pairs);
  return best.ms === null ? t.moves(best.moves) : `${t.moves(best.moves)}, ${duration(best.ms)}`;
}

export function deckLabel({ name, builtIn }: Pick<Deck, 'name' | 'builtIn'>, lang: Lang): string {
  const key = builtIn && findBuiltIn(name);
  if (!key) return name;
  return isTable(key) ? commonText[lang].timesTable(factorOf(key)) : commonText[lang].decks[key];
}
