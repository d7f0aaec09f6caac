import { kindOfFace } from '../core/faces.ts';
import type { Seat } from '../core/game.ts';
import { formatSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { must } from '../core/result.ts';
import type { Hint, View } from '../games/registry.ts';
import type { QuizQuestion } from '../games/velha/questions.ts';
import type { Frame, MatchEvent, Refusal } from '../match/table.ts';
import { isOffline } from '../match/table.ts';
import { starsOf } from '../quests/stars.ts';
import { commonText, markOf } from '../text/common.ts';
import { matchText, refusalText } from '../text/match.ts';
import { roomText } from '../text/rooms.ts';
import { isGentle, puzzleIn, wordingOf } from './activities.ts';
import { spokenFace } from './faces.ts';
import { levelName, namesAt, placeName, playerName } from './labels.ts';

type Board = Pick<Frame, 'view' | 'players'>;

/** A question with its numbered choices, as one line. */
export function questionLine({ prompt, choices }: QuizQuestion, lang: Lang): string {
  const numbered = choices.map((face, at) => `${at + 1}: ${spokenFace(face, lang)}`);
  return `${matchText[lang].quiz.question(spokenFace(prompt, lang))} ${numbered.join('; ')}`;
}

export function hintReason(hint: Hint, view: View, lang: Lang): string {
  const t = matchText[lang];
  if (hint.reason === 'seen-pair' || hint.reason === 'seen-mate')
    return t.seenMate(placeName(hint.mate ?? hint.cell, view, lang));
  return t.reasons[hint.reason];
}

export function narrate(event: MatchEvent, { view, players }: Board, lang: Lang): string {
  const t = wordingOf(view, lang);
  const said = (face: string) => spokenFace(face, lang);
  const name = (seat: Seat) => playerName(players[seat], lang);
  switch (event.type) {
    case 'mark':
      return t.marked(name(event.seat), markOf(event.seat), placeName(event.cell, view, lang));
    case 'miss':
      return t.puzzle.tried(name(event.seat), placeName(event.cell, view, lang));
    case 'flip':
      return t.flipped(name(event.seat), placeName(event.cell, view, lang), said(event.face));
    case 'ask':
      return `${t.quiz.asked(name(event.seat), placeName(event.cell, view, lang))} ${questionLine(event, lang)}`;
    case 'answer': {
      // A picture's name may be the answer itself, so only a written card is repeated.
      const pair =
        (kindOfFace(event.prompt) === 'text' ? `${event.prompt} = ` : '') + said(event.right);
      return event.ok ? t.quiz.right(pair) : t.quiz.wrong(said(event.given), pair);
    }
    case 'pair':
      return event.ok ? t.matched : t.missed;
    case 'out':
      return t.out(name(event.seat));
    case 'hint':
      return t.hint(placeName(event.hint.cell, view, lang), hintReason(event.hint, view, lang));
    case 'undo':
      return t.undone;
    case 'start':
      return t.rematch;
  }
}

/** A screen's word on a pair or a miss. Line mode says the same in every mode, through `narrate`. */
export function pairVerdict(isPair: boolean, frame: Frame, lang: Lang): string {
  const t = matchText[lang];
  if (!isGentle(frame)) return isPair ? t.matched : t.missed;
  const words = isPair
    ? t.gentle.matched
    : frame.players.length > 1
      ? [t.gentle.passed]
      : t.gentle.missed;
  return must(words[frame.view.moves % words.length]);
}

/** The moves made, against any limit. A puzzle counts only X's, as its goal does. */
export function movesLine(view: View, lang: Lang): string {
  const { moves } = matchText[lang];
  if (view.game === 'memory') return moves(view.moves, view.limit);
  return view.puzzle
    ? moves(view.puzzle.moves - view.puzzle.left, view.puzzle.moves)
    : moves(view.moves, null);
}

/** Whose turn it is, and in memory which card. */
export function turnLine({ view, players, room }: Board & Pick<Frame, 'room'>, lang: Lang): string {
  const t = wordingOf(view, lang);
  const player = players[view.turn];
  if (player?.kind === 'computer') return t.computerTurn;
  const name = playerName(player, lang);
  const turn = room?.seat === view.turn ? t.yourTurn : t.turn;
  if (view.game === 'velha') {
    if (view.puzzle) return t.puzzle.goal(view.puzzle.left);
    const task = view.quiz ? `: ${view.quiz.asking ? t.quiz.pickAnswer : t.quiz.pickCell}` : '';
    return turn(`${name} (${markOf(view.turn)})`) + task;
  }
  if (players.length === 1) return must(t.alone[Number(view.first !== null)]);
  return `${turn(name)}: ${view.first === null ? t.firstCard : t.secondCard}`;
}

/** Who won, and how if not on the board. Empty while the match goes on. */
export function outcomeLine(frame: Board & Pick<Frame, 'ending'>, lang: Lang): string {
  const { view, players, ending } = frame;
  const t = matchText[lang];
  const common = commonText[lang];
  const { outcome } = view;
  const names = (seats: Seat[]) => namesAt({ players }, seats, lang);
  if (!outcome) return '';
  if (puzzleIn(view)) return ending ? t.puzzle.gaveUp : t.puzzle.solved;
  if (outcome.result === 'loss')
    return (isGentle(frame) ? t.gentle : t)[ending ? 'soloResigned' : 'soloLost'];
  if (players.length === 1) return t.soloWon(common.moves(view.moves));

  const how = ending
    ? `${t[ending.kind === 'resign' ? 'resigned' : 'abandoned'](names(ending.seats))} `
    : '';
  if (outcome.result === 'draw') {
    return how + (view.game === 'velha' ? t.velhaDraw : t.tie(names(outcome.leaders)));
  }
  const byComputer = players[outcome.winner]?.kind === 'computer';
  return how + (byComputer ? t.computerWon : t.won(names([outcome.winner])));
}

/** What only the end of a match can tell: stars, personal bests, or that it does not count after all. */
export function closingLines({ attempt, bests, players, unranked }: Frame, lang: Lang): string[] {
  const t = matchText[lang];
  if (attempt) return starsOf(attempt) > 0 ? [t.stars(starsOf(attempt))] : [];
  if (unranked === 'unplayed') return [t.unranked.unplayed];
  return bests.map((seat) => t.best(playerName(players[seat], lang)));
}

export const stepLine = ({ nextStep }: Frame, lang: Lang): string =>
  nextStep ? matchText[lang].streak[nextStep.after](levelName(nextStep.level, lang)) : '';

/** Why to go on: how far rounds have gone through a deck that is larger than the board, or a streak. Often empty. */
export function sequelLine(frame: Frame, lang: Lang): string {
  const { unseen = 0, total = 0 } = frame.sequels ?? {};
  return unseen && unseen < total
    ? matchText[lang].seenSoFar(total - unseen, total)
    : stepLine(frame, lang);
}

/** Whose turn it is, or how the match ended. */
export function stateLine(frame: Frame, lang: Lang): string {
  if (frame.halted) return refusalLine(frame.halted, frame.view, lang);
  if (frame.view.outcome) return [outcomeLine(frame, lang), ...closingLines(frame, lang)].join(' ');
  return isOffline(frame) ? roomText[lang].reconnecting : turnLine(frame, lang);
}

/** What players should know before their first pick. */
export function openingLines(
  { shrunk, unranked, view }: Pick<Frame, 'shrunk' | 'unranked' | 'view'>,
  lang: Lang,
): string[] {
  const t = matchText[lang];
  if (shrunk) return [t.shrunk(formatSize(view))];
  return unranked ? [t.unranked[unranked]] : [];
}

export function refusalLine(refusal: Refusal, view: View, lang: Lang): string {
  const place = 'cell' in refusal ? placeName(refusal.cell, view, lang) : '';
  return refusalText[lang][refusal.code]({ rows: view.rows, cols: view.cols, place });
}

/** The pairs found, or all of them at the end. */
export function pairsShown(view: View): string[][] {
  if (view.game !== 'memory') return [];
  return view.outcome
    ? view.pairs
    : view.found.map(({ cells }) => cells.map((cell) => view.faces[cell] ?? ''));
}

/** Each of those as one line. Where a picture can be shown, `shown` says how. */
export const pairLines = (
  view: View,
  lang: Lang,
  shown = (face: string) => spokenFace(face, lang),
): string[] => pairsShown(view).map((faces) => [...new Set(faces)].map(shown).join(' = '));
