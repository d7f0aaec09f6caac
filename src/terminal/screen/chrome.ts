import { clip, padEnd, spaces, widthOf, wrap } from '../layout.ts';
import type { Stage } from './stage.ts';
import type { Theme } from './theme.ts';
import type { Area } from './tty.ts';

/** A key and what it does. */
export type KeyHint = [key: string, does: string];

function titleBar(title: string, status: string, width: number, theme: Theme): string {
  const right = clip(status, width - 2);
  const room = width - 2 - widthOf(right);
  return theme.inverse(
    ` ${theme.bold(padEnd(room > 6 ? clip(title, room - 1) : '', room))}${right} `,
  );
}

/** When they do not all fit, the hints before the last two give way. */
function footer(hints: KeyHint[], width: number, theme: Theme): string {
  const line = ` ${hints.map(([key, does]) => `${theme.accent(key)} ${theme.faint(does)}`).join('  ')}`;
  return widthOf(line) <= width || hints.length <= 2
    ? line
    : footer(hints.toSpliced(-3, 1), width, theme);
}

export interface Chrome {
  title: string;
  status?: string;
  keys: KeyHint[];
}

/** A whole screen: title bar, a body from line 1 that gets the room left, any notice, the keys. */
export function framed(
  stage: Stage,
  area: Area,
  chrome: Chrome,
  body: (room: Area) => string[],
): string[] {
  const { theme } = stage;
  const notices = stage.notices
    .flatMap((notice) => wrap(notice, area.width - 2))
    .slice(0, area.height - 8)
    .map((line) => ` ${theme.accent(line)}`);
  const height = area.height - 2 - notices.length;
  const lines = body({ width: area.width, height }).slice(0, height);
  return [
    titleBar(chrome.title, chrome.status ?? '', area.width, theme),
    ...lines,
    ...Array<string>(height - lines.length).fill(''),
    ...notices,
    footer(chrome.keys, area.width, theme),
  ];
}

export const centred = (text: string, width: number): string =>
  spaces(Math.floor((width - widthOf(text)) / 2)) + text;

export const centredText = (
  text: string,
  width: number,
  paint: (text: string) => string = String,
): string[] => wrap(text, width - 2).map((line) => centred(paint(line), width));

export const blankLines = (count: number): string[] =>
  Array<string>(Math.max(0, Math.floor(count))).fill('');
