import { questionLine, quizText } from '../activities/quiz/narrator.ts';
import { activityOf, type View } from '../activities/registry.ts';
import { writeText } from '../activities/write/words.ts';
import { type Cell, placeOf } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { chunks } from '../core/lists.ts';
import { type Frame, isOffline, type MatchEvent } from '../match/live-match.ts';
import { levelOf, type Player } from '../match/record.ts';
import { commonText, markOf } from '../text/common.ts';
import { matchText } from '../text/match.ts';
import { speechText } from '../text/speech.ts';
import { kindState } from './consolation.ts';
import { spokenFace } from './faces.ts';
import { lineName, placeName, playerName } from './labels.ts';
import { foundAsOne, movesLine, namingFor, narrate, pairVerdict, stateLine } from './narration.ts';

/** Sentences as one text to be heard, each with its stop. */
export const spoken = (lines: readonly string[]): string =>
  lines
    .filter(Boolean)
    .map((line) => (/[.!?]$/.test(line) ? line : `${line}.`))
    .join(' ');

function placed(what: string, cell: Cell, view: View, lang: Lang): string {
  const { row, col } = placeOf(cell, view);
  return speechText[lang].at(what, row, col);
}

export function scoreSaid({ view, players }: Frame, lang: Lang): string {
  const { scores } = view;
  const found = foundAsOne({ view, players });
  if (found) return speechText[lang].found(...found);
  if (!scores) return '';
  const name = (player: Player) =>
    player.kind === 'computer' ? commonText[lang].computer : playerName(player, lang);
  return players.map((player, seat) => `${name(player)}: ${scores[seat]}`).join(', ');
}

/** The face first. Who played is left out, since the turn was said when it came, and so is a place that is `known`. */
export function eventSaid(
  event: MatchEvent,
  frame: Frame,
  lang: Lang,
  known: Cell | null = null,
): string {
  const { view } = frame;
  const at = (what: string, cell: Cell) => (cell === known ? what : placed(what, cell, view, lang));
  switch (event.type) {
    case 'flip':
      return at(spokenFace(event.face, lang), event.cell);
    case 'mark':
      return at(markOf(event.seat), event.cell);
    case 'pair':
      return spoken([
        pairVerdict(event, frame, lang),
        event.ok && !view.outcome ? scoreSaid(frame, lang) : '',
      ]);
    case 'ask':
      return frame.awaiting
        ? questionLine(event, namingFor(frame, lang))
        : quizText[lang].question(spokenFace(event.prompt, lang));
    case 'answer': {
      // The question has just been heard, and whoever answered knows what they chose.
      const [t, right] = [speechText[lang].answer, spokenFace(event.right, lang)];
      if (frame.players[event.seat]?.kind === 'computer')
        return event.ok ? t.computerRight(right) : t.computerWrong(right);
      if (event.meant)
        return `${narrate(event, frame, lang).replace(/[[\]]/g, '')}: ${[...event.meant].join(', ')}`;
      return event.ok ? t.right : t.wrong(right);
    }
    default:
      return narrate(event, frame, lang);
  }
}

/** The card in play, where a round asks one after another. */
export function cardAsked(frame: Pick<Frame, 'view' | 'players'>, lang: Lang): string {
  const { asking, writing } = frame.view;
  if (writing) return writeText[lang].question(spokenFace(writing.prompt, lang));
  return asking ? questionLine(asking, namingFor(frame, lang)) : '';
}

/** Whose turn it is or how the match ended, with the line that won it. */
export function stateSaid(frame: Frame, lang: Lang): string {
  const t = speechText[lang];
  const { view, players, room } = frame;
  if (frame.halted || isOffline(frame)) return stateLine(frame, lang);
  if (view.outcome) {
    const [from, to] = [view.run?.[0], view.run?.at(-1)];
    const line =
      from === undefined || to === undefined
        ? ''
        : t.winningLine(placeName(from, view, lang), placeName(to, view, lang));
    return spoken([kindState(frame, lang), line, players.length > 1 ? scoreSaid(frame, lang) : '']);
  }
  if (players.length === 1) return cardAsked(frame, lang);
  const player = players[view.turn];
  if (player?.kind === 'computer') return t.computerTurn;
  if (activityOf(view).isScripted) return stateLine(frame, lang);
  const isOwn = room ? room.seat === view.turn : levelOf(players) !== undefined;
  return isOwn ? t.yourTurn : matchText[lang].turn(playerName(player, lang));
}

/** On a board of marks, whose each is and how long a line wins: what one glance at the screen would tell. */
export function aimSaid({ view, players, room }: Frame, lang: Lang): string {
  const t = speechText[lang];
  const goal = activityOf(view).narrator.line?.(view);
  if (!goal || view.outcome) return '';
  const people = players.flatMap(({ kind }, seat) => (kind === 'computer' ? [] : seat));
  const own = room ? room.seat : people.length === 1 ? people[0] : undefined;
  return spoken([
    own === undefined ? t.playsAs(playerName(players[0], lang), markOf(0)) : t.youAre(markOf(own)),
    t.toWin(lineName(goal.line, goal.exact, lang)),
  ]);
}

export const standingSaid = (frame: Frame, lang: Lang): string =>
  spoken([
    frame.view.outcome ? '' : scoreSaid(frame, lang),
    movesLine(frame.view, lang),
    frame.view.outcome ? stateSaid(frame, lang) : stateLine(frame, lang),
    aimSaid(frame, lang),
  ]);

/** Row by row, with cells that tell nothing counted and not listed. On a large board, empty rows are left out. */
export function boardSaid(view: View, lang: Lang): string {
  const t = speechText[lang];
  const { narrator } = activityOf(view);
  const cells = narrator
    .cells(view)
    .map((face, cell) => narrator.blank(view, cell) ?? [spokenFace(face ?? '', lang)]);
  const rows = chunks(cells, view.cols).flatMap((row, at) => {
    if (view.rows > 5 && row.every((cell) => cell === 'free')) return [];
    const parts = row.flatMap((cell, col) => {
      if (typeof cell !== 'string') return cell;
      if (row[col - 1] === cell) return [];
      const end = row.findIndex((other, later) => later > col && other !== cell);
      return t[cell]((end < 0 ? row.length : end) - col);
    });
    return `${t.row(at + 1)}: ${parts.join(', ')}`;
  });
  return spoken(rows.length > 0 ? rows : [t.emptyBoard]);
}
