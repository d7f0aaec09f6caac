import { playerName } from '../../app/labels.ts';
import { openingLines, refusalLine } from '../../app/narration.ts';
import { excerpt } from '../../core/clean-text.ts';
import { hasNumpad } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import type { View } from '../../games/registry.ts';
import type { Frame, Refusal, Table } from '../../match/table.ts';
import { untilTurn } from '../../match/table.ts';
import { lineText } from '../../text/lines.ts';
import { matchText } from '../../text/match.ts';
import { roomText } from '../../text/rooms.ts';
import { InputEnded } from '../ui.ts';
import type { LineInput } from './input.ts';
import type { BadLine } from './parse-line.ts';
import { parseLine } from './parse-line.ts';
import type { ErrorCode, Printer } from './printer.ts';

const ERROR_CODES: Partial<Record<Refusal['code'], ErrorCode>> = {
  'off-board': 'off-board',
  'cell-taken': 'cell-taken',
  'card-found': 'cell-taken',
  'card-turned': 'cell-taken',
};

function howToPick(view: View, lang: Lang): string {
  const { how } = lineText[lang];
  if (view.game === 'memory') return how.memory;
  return hasNumpad(view) ? how.numpad : how.cell;
}

function complaint(problem: BadLine, line: string, view: View, lang: Lang): [ErrorCode, string] {
  const t = lineText[lang];
  switch (problem) {
    case 'too-long':
      return ['unreadable', `${t.tooLong} ${howToPick(view, lang)}`];
    case 'unreadable':
      return ['unreadable', `${t.unreadable(excerpt(line))} ${howToPick(view, lang)}`];
    case 'no-such-key':
      return ['off-board', t.noSuchKey];
    case 'off-board':
      return ['off-board', refusalLine({ code: 'off-board' }, view, lang)];
  }
}

function helpFor({ view, canHint, canUndo, unranked }: Frame, lang: Lang): string {
  const warning = canHint && !unranked ? [matchText[lang].helpUnranks] : [];
  return [howToPick(view, lang), lineText[lang].words(canHint, canUndo), ...warning].join(' ');
}

/** In a room the turn may never come, so these words do not wait for it. */
const URGENT = ['quit', 'claim', 'help'];

/** A person is answered at once about anything but a move. A script's other lines keep their order. */
function cannotWait(line: string | null, { view }: Frame, typed: boolean): boolean {
  const parsed = line === null ? null : parseLine(line, view);
  if (!parsed?.ok) return typed;
  return typed ? parsed.value.type !== 'pick' : URGENT.includes(parsed.value.type);
}

/** The frame in which a line is awaited; or null, sooner, when the next line cannot wait. */
async function turnOrUrgentLine(table: Table, input: LineInput): Promise<Frame | null> {
  const turn = untilTurn(table);
  for (let skipped = 0; table.frame().room; skipped++) {
    const line = await Promise.race([turn, input.peek(skipped)]);
    if (typeof line === 'object' && line !== null) break;
    if (line?.trim() === '') continue;
    if (cannotWait(line, table.frame(), input.typed)) {
      input.promote(skipped);
      return null;
    }
    if (!input.typed) break;
  }
  return turn;
}

/** The line for this turn; or null when, in a room, the match ends or halts while it is awaited. */
async function lineForTurn(table: Table, input: LineInput, lang: Lang): Promise<string | null> {
  let stop = () => {};
  const ended = new Promise<false>((resolve) => {
    stop = table.watch(({ view, halted }) => (view.outcome || halted) && resolve(false));
  });
  try {
    while ((await Promise.race([input.peek(), ended])) !== false) {
      const line = await input.next();
      if (line.trim() !== '') return line;
    }
    return null;
  } catch {
    const kept = table.frame().stored ? ` ${matchText[lang].kept}` : '';
    throw new InputEnded(lineText[lang].inputEnded + kept);
  } finally {
    stop();
  }
}

/** Plays one match, a line at a time. False when it halts or the player quits before its end. */
export async function playInLines(
  table: Table,
  printer: Printer,
  input: LineInput,
  lang: Lang,
): Promise<boolean> {
  const opening = table.frame();
  const help = helpFor(opening, lang);
  const you = opening.room
    ? `${roomText[lang].youAre(playerName(opening.players[opening.room.seat], lang))} `
    : '';
  printer.intro(opening, you + help);
  for (const line of openingLines(opening, lang)) printer.info(line);

  for (;;) {
    const frame = await turnOrUrgentLine(table, input);
    if (frame?.halted) return false;
    if (frame?.view.outcome) {
      printer.over(frame);
      return true;
    }
    if (frame) printer.turn(frame);
    const line = await lineForTurn(table, input, lang);
    if (line === null) continue;

    const { view } = table.frame();
    const parsed = parseLine(line, view);
    if (!parsed.ok) printer.error(...complaint(parsed.error, line, view, lang));
    else if (parsed.value.type === 'quit') return false;
    else if (parsed.value.type === 'help')
      printer.info(`${matchText[lang].rules[view.game]} ${help}`);
    else {
      const reply = await table.send(parsed.value);
      if (!reply.ok)
        printer.error(
          ERROR_CODES[reply.error.code] ?? 'not-allowed',
          refusalLine(reply.error, view, lang),
        );
    }
  }
}
