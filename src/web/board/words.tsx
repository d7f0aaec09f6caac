import { useLayoutEffect, useRef } from 'preact/hooks';
import { must } from '../../core/result.ts';
import type { TextBox } from '../../core/text-box.ts';
import { boxOf } from '../../core/text-box.ts';

/** A shorter face fits any card. */
const SURELY_FITS = 6;

/** Ends a text that overflows its card with an ellipsis. The observer runs after layout, so a flip pays for none. */
function showClipping(words: HTMLElement): void {
  words.style.removeProperty('--lines');
  const room = must(words.parentElement).clientHeight;
  const lines = Math.max(
    1,
    Math.floor(room / Number.parseFloat(getComputedStyle(words).lineHeight)),
  );
  if (words.scrollHeight > room + 1) words.style.setProperty('--lines', `${lines}`);
}

/** Sized to the card: `--wide` and `--tall` are the ems that they need. */
export function Words({ face }: { face: string }) {
  const { wide, tall } = boxOf(face);
  const words = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const card = face.length > SURELY_FITS && words.current?.parentElement;
    if (!card) return undefined;
    const observer = new ResizeObserver(() => words.current && showClipping(words.current));
    observer.observe(card);
    return () => observer.disconnect();
  }, [face]);
  return (
    <span class="words" dir="auto" style={{ '--wide': wide, '--tall': tall }} ref={words}>
      {face}
    </span>
  );
}

/** For whatever holds several cards, whose words then keep close to one size. */
export const sharedSize = (box: TextBox | undefined) =>
  box && { '--widest': box.wide, '--tallest': box.tall };
