import { excerpt } from '../../core/clean-text.ts';
import { hasNumpad } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import type { View } from '../../match/position.ts';
import type { Refusal, Table } from '../../match/table.ts';
import { lineText } from '../../text/catalog/lines.ts';
import { matchText } from '../../text/catalog/match.ts';
import { openingLines, refusalLine } from '../../text/narration.ts';
import { untilTurn } from '../until-turn.ts';
import { type BadLine, parseLine } from './parse-line.ts';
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

/** Plays one match, a line at a time, until it ends, halts or the player quits. */
export async function playInLines(
  table: Table,
  printer: Printer,
  nextLine: () => Promise<string>,
  lang: Lang,
): Promise<void> {
  const opening = table.frame();
  const help = [
    howToPick(opening.view, lang),
    lineText[lang].words,
    ...(opening.canHint && !opening.unranked ? [matchText[lang].helpUnranks] : []),
  ].join(' ');
  printer.intro(opening, help);
  openingLines(opening, lang).forEach((line) => void printer.info(line));

  for (;;) {
    const frame = await untilTurn(table);
    const { view } = frame;
    if (view.outcome) return printer.over(frame);
    if (frame.halted) return;
    printer.turn(frame);

    const line = await nextLine();
    const parsed = parseLine(line, view);
    if (!parsed.ok) {
      printer.error(...complaint(parsed.error, line, view, lang));
      continue;
    }
    const command = parsed.value;
    if (command.type === 'quit') return;
    if (command.type === 'help') {
      printer.info(`${matchText[lang].rules[view.game]} ${help}`);
      continue;
    }
    const reply = await table.send(command);
    if (!reply.ok) {
      printer.error(
        ERROR_CODES[reply.error.code] ?? 'not-allowed',
        refusalLine(reply.error, view, lang),
      );
    }
  }
}
