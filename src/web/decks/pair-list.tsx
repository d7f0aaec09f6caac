import { useEffect } from 'preact/hooks';
import type { Pair } from '../../core/deck.ts';
import { needsOf } from '../../core/media.ts';
import { InlineFace } from '../board/face.tsx';
import { loadLibrary } from '../media/art.tsx';

/** Pairs as small cards, for a preview. */
export function Pairs({ pairs }: { pairs: readonly Pair[] }) {
  const { pictures } = needsOf({ pairs });
  useEffect(() => {
    if (pictures) void loadLibrary();
  }, [pictures]);
  return pairs.map((pair, index) => (
    <span key={index} class="pair" data-tone={index % 6}>
      <span>
        <InlineFace card={{ face: pair[0] }} />
      </span>{' '}
      <span>
        <InlineFace card={{ face: pair[1] }} />
      </span>
    </span>
  ));
}
