import { sum } from '../../core/lists.ts';
import { pictureName } from '../../decks/pictures.ts';
import { Picture } from '../ui/picture.tsx';

/** In ems. A word wider than this is broken, or it would shrink the whole face. */
const WIDEST_WORD = 9;
const LINE_HEIGHT = 1.15;

/** Roughly, in ems. Measuring the real thing would cost a layout in the middle of a flip. */
function letterWidth(letter: string): number {
  if (letter > '\u10ff') return 1.2;
  if (/[mwMW@%]/.test(letter)) return 0.9;
  if (/[ijlíI1.,:;!'| ]/.test(letter)) return 0.36;
  return letter === letter.toLowerCase() ? 0.6 : 0.74;
}

const widthOf = (text: string) => sum([...text].map(letterWidth));

/** A picture, or words sized to the card: `--wide` and `--tall` are the ems that they need. */
export function Face({ face }: { face: string }) {
  if (pictureName(face, 'pt')) return <Picture face={face} />;
  const whole = widthOf(face);
  const word = Math.min(WIDEST_WORD, Math.max(...face.split(' ').map(widthOf)));
  const wide = Math.max(word, Math.min(whole, Math.sqrt(whole * 1.6)));
  const lines = whole > wide ? Math.ceil((1.3 * whole) / wide) : 1;
  return (
    <span class="words" dir="auto" style={{ '--wide': wide, '--tall': lines * LINE_HEIGHT }}>
      {face}
    </span>
  );
}
