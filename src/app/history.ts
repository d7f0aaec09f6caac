import type { Lang } from '../core/language.ts';
import type { Player } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import { commonText } from '../text/common.ts';
import { historyText } from '../text/history.ts';
import { playerName } from './labels.ts';

const two = (value: number) => String(value).padStart(2, '0');

/** In local time. Year first is what spreadsheets of every language read as a date. */
export function dateLabel(iso: string, order: Lang | 'year-first'): string {
  const date = new Date(iso);
  const parts = [date.getFullYear(), two(date.getMonth() + 1), two(date.getDate())];
  const day = order === 'pt' ? parts.reverse().join('/') : parts.join('-');
  return `${day} ${two(date.getHours())}:${two(date.getMinutes())}`;
}

/** In a list, the computer goes by its level. */
const shortName = (player: Player | undefined, lang: Lang): string =>
  player?.kind === 'computer' ? commonText[lang].levels[player.level] : playerName(player, lang);

export const playersLabel = ({ players }: Summary, lang: Lang): string =>
  players.map((player) => shortName(player, lang)).join(` ${historyText[lang].versus} `);

export const gameLabel = ({ game, table }: Summary, lang: Lang): string =>
  `${commonText[lang].shortGames[game]} ${table.split(/[-/]/)[0]}`;

export function resultLabel({ outcome, players }: Summary, lang: Lang): string {
  const t = historyText[lang];
  if (!outcome) return t.unfinished;
  if (outcome.result !== 'win') return outcome.result === 'draw' ? t.draw : t.defeat;
  return players.length === 1 ? t.victory : t.winner(shortName(players[outcome.winner], lang));
}
