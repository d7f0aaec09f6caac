import { characters, cleanText } from '../../core/clean-text.ts';
import { screenText } from '../../text/screen.ts';
import { padEnd, widthOf } from '../layout.ts';
import type { TextField } from '../ui.ts';
import { blankLines, centred, centredText, framed, type KeyHint } from './chrome.ts';
import type { Key } from './keys.ts';
import { isKey } from './keys.ts';
import type { Stage } from './stage.ts';
import type { Paint, Theme } from './theme.ts';
import type { Area } from './tty.ts';

const MAX_TYPED = 500;
const FIELD_WIDTH = 44;

/** The end of the text, which is where the typing is. */
function tail(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = characters(text).slice(-width);
  while (widthOf(kept.join('')) > width) kept.shift();
  return kept.join('');
}

export function fieldBox(
  text: string,
  width: number,
  theme: Theme,
  paint: Paint = String,
): string[] {
  const room = Math.min(FIELD_WIDTH, width - 6);
  const [a, b, c, d, edge = '', side] = theme.borders.plain;
  return [
    `${a}${edge.repeat(room + 2)}${b}`,
    `${side} ${padEnd(`${paint(tail(text, room - 1))}_`, room)} ${side}`,
    `${c}${edge.repeat(room + 2)}${d}`,
  ];
}

/** A text after a key. Null for a key that edits nothing. */
export function edited(text: string, key: Key): string | null {
  if (isKey(key, 'backspace')) return characters(text).slice(0, -1).join('');
  if (isKey(key, 'clear')) return '';
  if (key.type !== 'char' && key.type !== 'paste') return null;
  const added = key.type === 'char' ? key.char : key.text;
  return text.length < MAX_TYPED ? text + (added === ' ' ? added : cleanText(added)) : text;
}

/** The offered answer shows selected: Enter takes it, and typing replaces it. */
export async function showField(stage: Stage, field: TextField): Promise<string | null> {
  const { theme } = stage;
  const { does } = screenText[stage.display.lang];
  const keys: KeyHint[] = [
    ['Enter', does.confirm],
    ['Esc', does.back],
  ];
  let typed: string | null = null;
  let problem = '';

  const body = ({ width, height }: Area) => {
    const box = fieldBox(
      typed ?? field.offered,
      width,
      theme,
      typed === null ? theme.inverse : String,
    );
    return [
      ...blankLines((height - 8) / 2),
      ...centredText(field.prompt, width, theme.bold),
      ...box.map((line) => centred(line, width)),
      ...centredText(problem, width, theme.bad),
    ];
  };

  for (;;) {
    const key = await stage.next((area) => framed(stage, area, { title: field.title, keys }, body));
    const text: string = typed ?? field.offered;
    problem = '';
    if (isKey(key, 'escape')) return null;
    if (isKey(key, 'enter')) {
      const answer = cleanText(text) || field.offered;
      problem = field.problem(answer) ?? '';
      if (!problem) return answer;
    } else if (isKey(key, 'right', 'end')) typed = text;
    else typed = edited(isKey(key, 'backspace') ? text : (typed ?? ''), key) ?? typed;
  }
}
