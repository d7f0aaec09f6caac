import { clamp } from '../../core/lists.ts';
import { screenText } from '../../text/screen.ts';
import { wrap } from '../layout.ts';
import { framed, type KeyHint } from './chrome.ts';
import { isChar, isKey, verticalStep } from './keys.ts';
import type { Stage } from './stage.ts';
import type { Area } from './tty.ts';

const MARGIN = 2;

/** Text to read and scroll. */
export async function showPage(
  stage: Stage,
  title: string,
  content: (width: number) => string[],
): Promise<void> {
  const { does, arrows } = screenText[stage.display.lang];
  let laidOut = { width: 0, lines: [''] };
  let top = 0;
  let height = 1;

  const draw = (area: Area) => {
    const width = area.width - 2 * MARGIN;
    if (laidOut.width !== width)
      laidOut = { width, lines: content(width).flatMap((line) => wrap(line, width)) };
    const { lines } = laidOut;
    height = area.height - 3;
    top = clamp(top, 0, Math.max(0, lines.length - height));
    const scrolls = lines.length > height;
    const keys: KeyHint[] = [
      ...(scrolls ? [[arrows, does.scroll] as KeyHint] : []),
      ['Esc', does.back],
    ];
    const status = scrolls ? `${top + 1}-${top + height}/${lines.length}` : '';
    return framed(stage, area, { title, status, keys }, () => [
      '',
      ...lines.slice(top, top + height).map((line) => `  ${line}`),
    ]);
  };

  for (;;) {
    const key = await stage.next(draw);
    if (isKey(key, 'escape', 'enter', 'backspace') || isChar(key, 'q?')) return;
    if (isKey(key, 'home')) top = 0;
    else if (isKey(key, 'end')) top = Number.MAX_SAFE_INTEGER;
    else if (isKey(key, 'page-down') || isChar(key, ' ')) top += height;
    else if (isKey(key, 'page-up')) top -= height;
    else top += verticalStep(key);
  }
}
