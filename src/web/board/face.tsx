import { pictureName } from '../../core/pictures.ts';
import { Picture } from '../ui/picture.tsx';

/** The width of an average letter, and the height of a line, in ems. */
const LETTER = 0.6;
const LINE = 1.15;
/** A word longer than this is broken, or it would shrink the whole face. */
const LONGEST_WORD = 14;

/** A picture, or words sized to the card: `--wide` and `--tall` are the ems that they need. */
export function Face({ face }: { face: string }) {
  if (pictureName(face, 'pt')) return <Picture face={face} />;
  const word = Math.min(LONGEST_WORD, Math.max(...face.split(' ').map(({ length }) => length)));
  const perLine = Math.max(word, Math.sqrt(face.length * 2.6));
  const lines = face.length > perLine ? Math.ceil((1.3 * face.length) / perLine) : 1;
  return (
    <span class="words" dir="auto" style={{ '--wide': perLine * LETTER, '--tall': lines * LINE }}>
      {face}
    </span>
  );
}
