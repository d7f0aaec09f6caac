import type { View } from '../../activities/registry.ts';
import { writeText } from '../../activities/write/words.ts';
import { costOfHelp, helpLine, mayUndo, resigners } from '../../app/actions.ts';
import { playerName } from '../../app/labels.ts';
import { openingLines, refusalLine } from '../../app/narration.ts';
import { leavingLine, partingLine } from '../../app/room.ts';
import { excerpt } from '../../core/clean-text.ts';
import { hasNumpad } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { fail, type Result } from '../../core/result.ts';
import type { Command, Frame, LiveMatch, Refusal } from '../../match/live-match.ts';
import { isOffline, untilTurn } from '../../match/live-match.ts';
import { commonText } from '../../text/common.ts';
import { lineText } from '../../text/lines.ts';
import { roomText } from '../../text/rooms.ts';
import { drawingOf } from '../drawings.ts';
import type { Display } from '../ui.ts';
import { InputEnded, writingOn } from '../ui.ts';
import type { LineInput } from './input.ts';
import { type BadLine, parseLine } from './parse-line.ts';
import type { ErrorCode, Printer } from './printer.ts';

const ERROR_CODES: Partial<Record<Refusal['code'], ErrorCode>> = {
  'off-board': 'off-board',
  'cell-taken': 'cell-taken',
  'cell-tried': 'cell-taken',
  'card-found': 'cell-taken',
  'card-turned': 'cell-taken',
};

function howToPick(view: View, lang: Lang): string {
  const { how, answer } = lineText[lang];
  if (view.writing) return writeText[lang].howToType;
  if (view.asking) return answer(view.asking.choices.length);
  if (drawingOf(view).takes === 'two-cells') return how.memory;
  return hasNumpad(view) ? how.numpad : how.cell;
}

const parse = (line: string, { view, players }: Frame, lang: Lang) =>
  parseLine(
    line,
    view,
    players.map((player) => (player.kind === 'person' ? playerName(player, lang) : null)),
  );

function complaint(problem: BadLine, line: string, frame: Frame, lang: Lang): [ErrorCode, string] {
  const t = lineText[lang];
  const { view, players } = frame;
  switch (problem) {
    case 'too-long':
      return ['unreadable', `${t.tooLong} ${howToPick(view, lang)}`];
    case 'unreadable':
      return ['unreadable', `${t.unreadable(excerpt(line))} ${howToPick(view, lang)}`];
    case 'no-such-player': {
      const names = players.flatMap((player) =>
        player.kind === 'person' ? playerName(player, lang) : [],
      );
      return ['unreadable', t.noSuchPlayer(commonText[lang].or(names))];
    }
    case 'no-such-key':
      return ['off-board', t.noSuchKey];
    case 'off-board':
      return ['off-board', refusalLine({ code: 'off-board' }, view, lang)];
  }
}

function helpFor(frame: Frame, lang: Lang): string {
  const { view, canHint, room } = frame;
  return [
    howToPick(view, lang),
    lineText[lang].words(canHint, mayUndo(frame)),
    ...(resigners(frame).length > 1 ? [lineText[lang].resignByName] : []),
    ...(canHint ? [costOfHelp(frame, lang)].filter(Boolean) : []),
    ...(room ? [leavingLine(frame, lang)] : []),
  ].join(' ');
}

/** In a room the turn may never come, so these words do not wait for it. */
const URGENT = ['quit', 'claim', 'help', 'start', 'cancel', 'free'];

/** A person is answered at once about anything but a move. A script's other lines keep their order. */
function cannotWait(line: string | null, frame: Frame, typed: boolean, lang: Lang): boolean {
  const parsed = line === null ? null : parse(line, frame, lang);
  if (!parsed?.ok) return typed;
  const hasNoMatch = isOffline(frame) || Boolean(frame.room?.empty);
  return typed ? parsed.value.type !== 'pick' || hasNoMatch : URGENT.includes(parsed.value.type);
}

/** The frame in which a line is awaited; or null, sooner, when the next line cannot wait. */
async function turnOrUrgentLine(
  match: LiveMatch,
  input: LineInput,
  lang: Lang,
): Promise<Frame | null> {
  const turn = untilTurn(match);
  for (let skipped = 0; match.frame().room; skipped++) {
    const line = await Promise.race([turn, input.peek(skipped)]);
    if (typeof line === 'object' && line !== null) break;
    if (line?.trim() === '') continue;
    if (cannotWait(line, match.frame(), input.typed, lang)) {
      input.promote(skipped);
      return null;
    }
    if (!input.typed) break;
  }
  return turn;
}

/** The line for this turn; or null when, in a room, the match ends or halts while it is awaited. */
async function lineForTurn(match: LiveMatch, input: LineInput, lang: Lang): Promise<string | null> {
  let stop = () => {};
  const ended = new Promise<false>((resolve) => {
    stop = match.watch(({ view, halted }) => (view.outcome || halted) && resolve(false));
  });
  try {
    while ((await Promise.race([input.peek(), ended])) !== false) {
      const line = await input.next();
      if (line.trim() !== '' || match.frame().view.writing) return line;
    }
    return null;
  } catch {
    throw new InputEnded(`${lineText[lang].inputEnded} ${partingLine(match.frame(), lang)}`.trim());
  } finally {
    stop();
  }
}

function send(match: LiveMatch, command: Command, typed: boolean): Promise<Result<void, Refusal>> {
  const frame = match.frame();
  // A script's line can wait for the connection. A person would not expect theirs to.
  if (typed && isOffline(frame)) return Promise.resolve(fail({ code: 'offline' }));
  const isForAnother =
    command.type === 'withdraw' &&
    frame.room &&
    (command.seat ?? frame.room.seat) !== frame.room.seat;
  return isForAnother ? Promise.resolve(fail({ code: 'not-your-seat' })) : match.send(command);
}

/** Plays one match, a line at a time. False when it halts or the player quits before its end. */
export async function playInLines(
  match: LiveMatch,
  printer: Printer,
  input: LineInput,
  display: Display,
): Promise<boolean> {
  const { lang } = display;
  const opening = match.frame();

  const you = opening.room
    ? `${roomText[lang].youAre(playerName(opening.players[opening.room.seat], lang))} `
    : '';
  printer.intro(opening, you + helpFor(opening, lang));
  for (const line of openingLines(opening, lang)) printer.info(line);

  for (;;) {
    const frame = await turnOrUrgentLine(match, input, lang);
    if (frame?.halted) return false;
    if (frame?.view.outcome) {
      printer.over(frame);
      return true;
    }
    if (frame) printer.turn(frame);
    const line = await lineForTurn(match, input, lang);
    if (line === null) continue;

    const now = match.frame();
    const { view } = now;
    const parsed = parse(line, now, lang);
    const written = view.writing && parsed.ok ? writingOn(view, line, display) : null;
    // The right answer is an answer, even where it is also a command.
    if (
      written &&
      parsed.ok &&
      parsed.value.type !== 'write' &&
      (await match.send({ ...written, onlyIfRight: true })).ok
    )
      continue;
    if (!parsed.ok) printer.error(...complaint(parsed.error, line, now, lang));
    else if (parsed.value.type === 'quit') return false;
    else if (parsed.value.type === 'help')
      printer.info(`${helpLine(now, lang)} ${helpFor(now, lang)}`);
    else {
      const reply = await send(
        match,
        (parsed.value.type === 'write' && written) || parsed.value,
        input.typed,
      );
      if (!reply.ok)
        printer.error(
          ERROR_CODES[reply.error.code] ?? 'not-allowed',
          refusalLine(reply.error, view, lang),
        );
    }
  }
}
