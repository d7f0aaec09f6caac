import { ABOUT, activityListed, shortTitleOf } from '../activities/list.ts';
import { dayOf, twoDigits } from '../core/dates.ts';
import type { Seat } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import { sum } from '../core/lists.ts';
import type { Entry } from '../library/history.ts';
import { type Player, peopleOf } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import { commonText } from '../text/common.ts';
import { historyText } from '../text/history.ts';
import { roomText } from '../text/rooms.ts';
import {
  deckLabel,
  duration,
  isGentle,
  levelName,
  modeName,
  playerName,
  shownName,
} from './labels.ts';

export const dayName = (day: string, order: Lang | 'year-first'): string =>
  order === 'pt' ? day.split('-').reverse().join('/') : day;

/** In local time. Year first is what spreadsheets of every language read as a date. */
export function dateLabel(iso: string, order: Lang | 'year-first'): string {
  const date = new Date(iso);
  return `${dayName(dayOf(date.getTime()), order)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** In a list, the computer goes by its level. */
const shortName = (player: Player | undefined, lang: Lang): string =>
  player?.kind === 'computer' ? levelName(player.level, lang) : playerName(player, lang);

const isScripted = (match: Summary) => ABOUT[activityListed(match)].isScripted;

export function playersLabel(match: Summary, lang: Lang): string {
  const players = isScripted(match) ? peopleOf(match.players) : match.players;
  const names = players.map((player) => shortName(player, lang));
  return match.together ? commonText[lang].and(names) : names.join(` ${historyText[lang].versus} `);
}

export function gameLabel(match: Summary, lang: Lang): string {
  const activity = activityListed(match);
  return ABOUT[activity].isRound
    ? shortTitleOf(activity, lang)
    : `${shortTitleOf(match.game, lang)} ${match.table.split(/[-/]/)[0]}`;
}

const namesAt = ({ players }: Summary, seats: readonly Seat[], lang: Lang): string =>
  commonText[lang].and(seats.map((seat) => shortName(players[seat], lang)));

export function resultLabel(match: Entry, lang: Lang): string {
  const t = historyText[lang];
  const { outcome, players } = match;
  if (!outcome) return (match.ticket?.stage ?? 'playing') === 'playing' ? t.unfinished : t.waiting;
  if (ABOUT[activityListed(match)].isRound) return match.ending ? t.stopped : t.finished;
  if (isScripted(match)) return match.ending ? t.stopped : t.solved;
  if (outcome.result === 'loss') return isGentle(match) ? t.stopped : t.defeat;
  if (outcome.result === 'draw')
    return outcome.leaders.length < players.length
      ? t.drawOf(namesAt(match, outcome.leaders, lang))
      : t.draw;
  if (players.length === 1 || outcome.winner === null) return t.victory;
  const winner = players[outcome.winner];
  return winner?.kind === 'computer' ? t.computerWon : t.winner(shortName(winner, lang));
}

/** What to tell someone whose matches in these rooms ended while they were away. */
export const missedResults = (results: Map<string, Summary>, lang: Lang): string[] =>
  [...results].map(([code, match]) =>
    roomText[lang].endedWhileAway(code, resultLabel(match, lang)),
  );

export const deckOfLabel = ({ deck }: Summary, lang: Lang): string =>
  deck ? deckLabel(deck, lang) : '';

export function scoreLabel({ scores, together }: Summary, lang: Lang): string {
  if (!scores) return '';
  return scores.length === 1 || together
    ? commonText[lang].pairs(sum(scores))
    : scores.join(` ${historyText[lang].versus} `);
}

/** How a match ended if not on the board, and whether it is unranked. */
export function remarksOn(match: Summary, lang: Lang): string[] {
  const t = historyText[lang];
  const { ending, withdrawals, unranked, together } = match;
  return [
    // A team stops as one.
    ...[...withdrawals, ...(ending && !together ? [ending] : [])].map(({ kind, seats }) =>
      t[kind === 'resign' ? 'resigned' : 'absent'](namesAt(match, seats, lang)),
    ),
    ...(unranked && !isGentle(match) ? [commonText[lang].unrankedBadge] : []),
  ];
}

/** What a line of a history says besides the game, the players and the result. */
export const detailsOf = (match: Entry, lang: Lang): string[] =>
  (match.ticket
    ? [roomText[lang].room(match.id), roomText[lang].youAre(shownName(match.ticket.name, lang))]
    : [
        match.attempt
          ? commonText[lang].quests[match.attempt.kind]
          : ABOUT[activityListed(match)].isRound
            ? ''
            : modeName(match.table, lang),
        deckOfLabel(match, lang),
        scoreLabel(match, lang),
        commonText[lang].moves(isScripted(match) ? Math.ceil(match.moves / 2) : match.moves),
        duration(match.playedMs),
        ...remarksOn(match, lang),
      ]
  ).filter(Boolean);
