import { spokenFace } from '../../app/labels.ts';
import type { Cell } from '../../core/grid.ts';
import type { MemoryView } from '../../games/memory/rules.ts';
import { useLang } from '../state/settings.ts';

const LONG_FACE = 24;
const VERY_LONG_FACE = 70;

/** The cards in play, else the pair or the card at `focus`. */
export function cellsToRead(view: MemoryView, focus: Cell, missTurnedDown: boolean): Cell[] {
  if (view.first !== null) return [view.first];
  if (view.missed.length > 0 && !view.outcome && !missTurnedDown) return view.missed;
  const pair = view.found.find(({ cells }) => cells.includes(focus));
  return pair?.cells ?? (view.outcome ? [focus] : []);
}

/**
 * Spells out turned cards, however small the board makes them. Its height follows the longest face
 * dealt, so the board never jumps. Screen readers have heard all this from the live region.
 */
export function Reader({ view, cells }: { view: MemoryView; cells: Cell[] }) {
  const lang = useLang();
  if (view.numeric && view.longestFace <= 2) return null;
  const { longestFace } = view;
  const size = longestFace > VERY_LONG_FACE ? 'longest' : longestFace > LONG_FACE ? 'long' : '';
  const faces = new Set(cells.map((cell) => spokenFace(view.faces[cell] ?? '', lang)));
  return (
    <div class={`reader ${size}`} aria-hidden="true">
      {[...faces].map((face) => (
        <span key={face} dir="auto">
          {face}
        </span>
      ))}
    </div>
  );
}
