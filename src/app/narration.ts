import type { Naming } from '../activities/activity.ts';
import { isActivity, titleOf } from '../activities/list.ts';
import { activityOf, type Hint, type View } from '../activities/registry.ts';
import type { Seat } from '../core/game.ts';
import { formatSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { must } from '../core/result.ts';
import type { Frame, MatchEvent, Refusal } from '../match/live-match.ts';
import { isGoingWell, isOffline } from '../match/live-match.ts';
import { levelOf } from '../match/record.ts';
import { starsOf } from '../quests/stars.ts';
import { commonText, markOf } from '../text/common.ts';
import { deliveryText, matchText, refusalText } from '../text/match.ts';
import { roomText } from '../text/rooms.ts';
import { spokenFace } from './faces.ts';
import { boardName, isGentle, levelName, namesAt, placeName, playerName } from './labels.ts';

type Board = Pick<Frame, 'view' | 'players'>;

export const namingFor = ({ view, players }: Board, lang: Lang): Naming => ({
  lang,
  name: (seat) => playerName(players[seat], lang),
  place: (cell) => placeName(cell, view, lang),
  face: (face) => spokenFace(face, lang),
});

export const hintReason = (hint: Hint, board: Board, lang: Lang): string =>
  activityOf(board.view).narrator.hint(hint, namingFor(board, lang));

export function narrate(event: MatchEvent, board: Board, lang: Lang): string {
  const [t, say] = [matchText[lang], namingFor(board, lang)];
  if ('seat' in event) return activityOf(board.view).narrator.event(event, say);
  if (event.type === 'hint') {
    const why = hintReason(event.hint, board, lang);
    return activityOf(board.view).isRound ? why : t.hint(say.place(event.hint.cell), why);
  }
  return event.type === 'undo' ? t.undone : `${t.rematch} ${newSeatsLine(board, lang)}`.trim();
}

/** A rematch changes who starts, and with that the marks. */
function newSeatsLine({ view, players }: Board, lang: Lang): string {
  const t = matchText[lang];
  const { options, narrator } = activityOf(view);
  if (players.length < 2 || !options.includes('starter')) return '';
  const starter = playerName(players[0], lang);
  if (!narrator.line) return t.starts(starter);
  const own = players.findIndex(({ kind }) => kind !== 'computer');
  return levelOf(players) ? t.youAreNow(markOf(own)) : t.isNowX(starter);
}

/** A screen's word on a pair or a miss. Line mode says the same in every mode, through `narrate`. */
export function pairVerdict(event: MatchEvent & { ok: boolean }, frame: Frame, lang: Lang): string {
  const t = matchText[lang];
  if (!isGentle(frame)) return narrate(event, frame, lang);
  const words = event.ok
    ? t.gentle.matched
    : frame.players.length > 1
      ? [t.gentle.passed]
      : t.gentle.missed;
  return must(words[frame.view.moves % words.length]);
}

export function movesLine(view: View, lang: Lang): string {
  const [made, limit] = activityOf(view).narrator.moves?.(view) ?? [view.moves, view.limit];
  return matchText[lang].moves(made, limit ?? null);
}

/** The one score, of someone alone or of a team. Undefined in a contest. */
export const foundAsOne = ({ view, players }: Board): [found: number, of: number] | undefined =>
  players.length === 1 || view.together ? activityOf(view).narrator.found?.(view) : undefined;

/** Whose turn it is, and what they are to do. */
export function turnLine({ view, players, room }: Board & Pick<Frame, 'room'>, lang: Lang): string {
  const t = matchText[lang];
  if (players[view.turn]?.kind === 'computer') return t.computerTurn;
  const turnOf = room?.seat === view.turn ? t.yourTurn : t.turn;
  return activityOf(view).narrator.turn(view, namingFor({ view, players }, lang), turnOf);
}

/** Who won, and how if not on the board. Empty while the match goes on. */
export function outcomeLine(frame: Board & Pick<Frame, 'ending' | 'unranked'>, lang: Lang): string {
  const { view, players, ending } = frame;
  const t = matchText[lang];
  const common = commonText[lang];
  const { outcome } = view;
  const names = (seats: Seat[]) => namesAt({ players }, seats, lang);
  if (!outcome) return '';
  const own = activityOf(view).narrator.outcome?.(outcome, lang, view);
  if (own) return own;
  if (outcome.result === 'loss')
    return (isGentle(frame) ? t.gentle : t)[ending ? 'soloResigned' : 'soloLost'];
  if (view.together) return t.wonTogether(common.moves(view.moves));
  if (players.length === 1) return t.soloWon(common.moves(view.moves));

  const how = ending
    ? `${t[ending.kind === 'resign' ? 'resigned' : 'abandoned'](names(ending.seats))} `
    : '';
  if (outcome.result === 'draw') return how + t.tie(names(outcome.leaders));
  const winner = must(outcome.winner);
  return how + (players[winner]?.kind === 'computer' ? t.computerWon : t.won(names([winner])));
}

/** What only the end of a match can tell: stars, personal bests, or that it does not count after all. */
export function closingLines({ attempt, bests, players, unranked }: Frame, lang: Lang): string[] {
  const t = matchText[lang];
  if (attempt) return starsOf(attempt) > 0 ? [t.stars(starsOf(attempt))] : [];
  if (unranked === 'unplayed') return [t.unranked.unplayed];
  return bests.map((seat) => t.best(playerName(players[seat], lang)));
}

export function stepLine({ nextStep }: Frame, lang: Lang): string {
  if (!nextStep) return '';
  const [t, { after, level }] = [matchText[lang], nextStep];
  return level === 'auto' ? t.toPace[after] : t.streak[after](levelName(level, lang));
}

/** Why to go on: how far rounds have gone through a deck that is larger than the board, or a streak. Often empty. */
export function sequelLine(frame: Frame, lang: Lang): string {
  const { unseen = 0, total = 0 } = frame.sequels ?? {};
  return unseen && unseen < total
    ? matchText[lang].seenSoFar(total - unseen, total)
    : stepLine(frame, lang);
}

/** Whose turn it is, or how the match ended. */
export function stateLine(
  frame: Frame,
  lang: Lang,
  ended: (frame: Frame, lang: Lang) => string = outcomeLine,
): string {
  if (frame.halted) return refusalLine(frame.halted, frame.view, lang);
  if (frame.view.outcome) return [ended(frame, lang), ...closingLines(frame, lang)].join(' ');
  return isOffline(frame) ? roomText[lang].reconnecting : turnLine(frame, lang);
}

/** What players should know before their first pick. */
export function openingLines(
  { shrunk, unranked, view }: Pick<Frame, 'shrunk' | 'unranked' | 'view'>,
  lang: Lang,
): string[] {
  const t = matchText[lang];
  if (shrunk) return [t.shrunk(formatSize(view))];
  if (isActivity(unranked)) return [t.neverRanks(titleOf(unranked, lang))];
  return unranked && unranked !== 'unplayed' ? [t.unranked[unranked]] : [];
}

export function refusalLine(refusal: Refusal, view: View, lang: Lang): string {
  const place = 'cell' in refusal ? placeName(refusal.cell, view, lang) : '';
  return refusalText[lang][refusal.code]({ rows: view.rows, cols: view.cols, place });
}

/** A match's name, with its board if it has one. */
export const matchTitle = (view: View, lang: Lang, between = ' '): string =>
  titleOf(view.activity, lang) + (activityOf(view).isRound ? '' : between + boardName(view, lang));

export const pairsShown = (view: View): string[][] => activityOf(view).narrator.pairs?.(view) ?? [];

/** Whether the match has ended on pairs that are worth reading through. */
export const endsOnWords = (view: View): boolean =>
  view.outcome !== null && pairsShown(view).some(([a, b]) => a !== b);

/** Each of those as one line. Where a picture can be shown, `shown` says how. */
export const pairLines = (
  pairs: readonly string[][],
  lang: Lang,
  shown = (face: string) => spokenFace(face, lang),
): string[] => pairs.map((faces) => [...new Set(faces)].map(shown).join(' = '));

/** Where a pupil's result is: at the end of a match, and before that only if something is wrong. */
export function deliveryLine({ delivery, view }: Frame, lang: Lang): string {
  if (!delivery || delivery === 'local') return '';
  return isGoingWell(delivery) && !view.outcome ? '' : deliveryText[lang][delivery];
}
