import { isMost } from '../rows.ts';
import { contentOf, type Line, type Outline } from './outline.ts';
import { cut, type Sign, SURE_SIGNS } from './signs.ts';

const piecesOf = (text: string) => text.trim().split(/\t+| {3,}|[,;] (?=[^,;]{1,80} [-–—=] )/, 64);

/** The sign of a list that has a whole pair in each cell, as a page in two columns has. */
export function signInCells(outline: Outline): Sign | undefined {
  const rows = [
    ...contentOf(outline).map(({ text }) => piecesOf(text)),
    ...outline.rows.filter(({ skip }) => !skip).map(({ cells }) => [...cells.values()]),
  ];
  return SURE_SIGNS.filter(({ weight }) => weight >= 0.8).find((sign) =>
    isMost(rows, (cells) => cells.length > 1 && cells.every((cell) => cut(cell, sign))),
  );
}

/** Each cell on a line of its own. */
export function byCell(outline: Outline): Outline {
  const lineOf =
    (line: number) =>
    (text: string): Line => ({ line, text, style: 'plain', depth: 0, lead: '', gap: 0 });
  const lines = [
    ...outline.lines.flatMap((each) =>
      each.style === 'heading' ? each : piecesOf(each.text).map(lineOf(each.line)),
    ),
    ...outline.rows
      .filter(({ skip }) => !skip)
      .flatMap(({ line, cells }) => [...cells.values()].map(lineOf(line))),
  ];
  return {
    lines: lines.sort((a, b) => a.line - b.line),
    rows: outline.rows.filter(({ skip }) => skip),
    isCut: outline.isCut,
  };
}
