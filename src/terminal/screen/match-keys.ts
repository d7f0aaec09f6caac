import { activityOf } from '../../activities/registry.ts';
import { writeText } from '../../activities/write/words.ts';
import type { Action } from '../../app/actions.ts';
import {
  actionName,
  actionOfKey,
  actionsOf,
  costOfHelp,
  helpLine,
  isPartOfMore,
} from '../../app/actions.ts';
import type { Scene } from '../../app/presenter.ts';
import { leavingLine } from '../../app/room.ts';
import { hasNumpad, type Place, type Size } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { clamp } from '../../core/lists.ts';
import type { Question } from '../../core/question.ts';
import type { Frame } from '../../match/live-match.ts';
import { screenText } from '../../text/screen.ts';
import { drawingOf } from '../drawings.ts';
import type { Display } from '../ui.ts';

import type { KeyHint } from './chrome.ts';
import { directionOf, isChar, isKey, type Key } from './keys.ts';

export const hasTenth = ({ rows, cols }: Size): boolean => Math.max(rows, cols) >= 10;

/** A row and a column being typed. One digit is a number, unless the board has a tenth line. */
export class TypedPlace {
  private numbers: string[] = [];
  private digits = '';

  constructor(private readonly size: Size) {}

  /** The row and, once that is ended, the column so far; null when nothing is being typed. */
  get draft(): [string, string | null] | null {
    const [row] = this.numbers;
    if (row !== undefined) return [row, this.digits];
    return this.digits ? [this.digits, null] : null;
  }

  clear(): void {
    this.numbers = [];
    this.digits = '';
  }

  /** The place once it is whole, `typing` before that, and null for a key that is no part of it. */
  take(key: Key): Place | 'typing' | null {
    if (key.type === 'char' && /\d/.test(key.char)) {
      this.digits = (this.digits + key.char).slice(0, 3);
      return hasTenth(this.size) ? 'typing' : this.endNumber();
    }
    if (!this.draft) return null;
    if (isKey(key, 'enter') || isChar(key, ' ,;x'))
      return this.digits ? this.endNumber() : 'typing';
    if (isKey(key, 'backspace') && this.digits) this.digits = this.digits.slice(0, -1);
    else this.clear();
    return isKey(key, 'backspace', 'escape') ? 'typing' : null;
  }

  private endNumber(): Place | 'typing' {
    this.numbers.push(this.digits);
    this.digits = '';
    const [row, col] = this.numbers;
    if (col === undefined) return 'typing';
    this.clear();
    return { row: Number(row), col: Number(col) };
  }
}

/** What a key does to a question: it answers, moves the pointer to a choice, or is no part of it. */
export function answerKey(
  key: Key,
  { choices }: Question,
  pointed: number,
): { answer: number } | { point: number } | null {
  if (key.type === 'char' && /\d/.test(key.char)) return { answer: Number(key.char) - 1 };
  if (isKey(key, 'enter') || isChar(key, ' ')) return { answer: pointed };
  const direction = directionOf(key);
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  return direction ? { point: clamp(pointed + step, 0, choices.length - 1) } : null;
}

const ACCENT_CYCLES = ['aáãâà', 'eéêè', 'ií', 'oóôõ', 'uúü', 'cç', 'nñ'].flatMap((each) => [
  each,
  each.toUpperCase(),
]);

/** For a keyboard that has none: the last letter with its next accent. */
export const withNextAccent = (text: string): string =>
  text.replace(/.$/u, (letter) => {
    const cycle = ACCENT_CYCLES.find((each) => each.includes(letter)) ?? letter;
    return cycle[cycle.indexOf(letter) + 1] ?? [...cycle][0] ?? letter;
  });

function letterKeys(frame: Frame, lang: Lang): KeyHint[] {
  const { keys } = screenText[lang];
  return actionsOf(frame).map((action) => [keys[action], actionName(action, frame, lang)]);
}

export const means = (key: Key, action: Action | 'quit' | 'yes'): boolean =>
  key.type === 'char' && actionOfKey(key.char, [action]) !== undefined;

export function footerKeys({ frame, isHeld }: Scene, { lang, ascii }: Display): KeyHint[] {
  const { does, arrows, keys } = screenText[lang];
  const { view } = frame;
  if (isHeld && view.correction) return [['Enter', does.goOn]];
  if (view.writing)
    return [
      ['Enter', does.answer],
      ['Tab', does.hint],
      [ascii ? 'Up' : '↑', writeText[lang].accent],
      ['Esc', does.quit],
    ];
  const picking: KeyHint = view.asking
    ? [`1-${view.asking.choices.length}`, does.answer]
    : [hasNumpad(view) ? '1-9' : `${arrows}+Enter`, does[drawingOf(view).verb]];
  return [
    ...(!view.outcome
      ? [picking]
      : isPartOfMore(frame)
        ? [['Enter', does.goOn] satisfies KeyHint]
        : []),
    ...letterKeys(frame, lang),
    ['?', does.help],
    [keys.quit, does.quit],
  ];
}

export function helpLines(frame: Frame, lang: Lang): string[] {
  const { help, keys, does } = screenText[lang];
  const { view } = frame;
  const typing = hasTenth(view) ? help.typedLong : help.typed;
  return [
    helpLine(frame, lang),
    '',
    ...(activityOf(view).isRound
      ? []
      : hasNumpad(view)
        ? [help.numpad, help.cursor]
        : [help.cursor, typing]),
    '',
    ...[...letterKeys(frame, lang), [keys.quit, does.quit]].map(
      ([key, action]) => `  ${key}  ${action}`,
    ),
    '',
    ...(frame.canHint ? [costOfHelp(frame, lang)].filter(Boolean) : []),
    leavingLine(frame, lang),
  ];
}
