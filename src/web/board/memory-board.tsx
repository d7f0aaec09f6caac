import { openText } from '../../activities/open/words.ts';
import { captionOf, spokenFace } from '../../app/faces.ts';
import { placeName } from '../../app/labels.ts';
import type { Cell } from '../../core/grid.ts';
import { cardOf } from '../../core/media.ts';
import type { MemoryView } from '../../games/memory/rules.ts';
import type { Player } from '../../match/record.ts';
import { faceText } from '../../text/faces.ts';
import { webText } from '../../text/web.ts';
import { useLang } from '../state/settings.ts';
import type { CellChange } from './cell.ts';
import { boardCell } from './cell.ts';
import { Face } from './face.tsx';
import { type BoardProps, Grid, GridCell } from './grid.tsx';
import { tonesOf } from './seats.tsx';

/** With more, a phone has no room for words of 10 pixels. */
const MOST_CARDS_AT_READING_SIZE = 24;

interface CardProps {
  cell: Cell;
  label: string;
  look: string;
  cursor: boolean;
  face: string | null;
  photo: string | undefined;
  isCropped: true | undefined;
  sound: string | undefined;
  voice: string | undefined;
  /** Of the player who found it. */
  tone: number | undefined;
  number: number | undefined;
}

/** With no view of what comes `after`, as in a room, a card only begins to turn. */
export function cardAhead(cell: Cell, after: MemoryView | null, { sides }: MemoryView): CellChange {
  const face = after?.faces[cell];
  if (!face) return { look: sides?.[cell] ? 'card second pressed' : 'card pressed' };
  const { photo, isCropped, sound, voice } = cardOf(after.media, face);
  return {
    look: after.open ? 'card up open picked' : 'card up',
    face,
    photo,
    isCropped,
    sound,
    voice,
  };
}

const Card = boardCell(({ face, photo, isCropped, sound, voice, ...props }: CardProps) => (
  <GridCell {...props} off={props.tone !== undefined}>
    <span class="side back" />
    <span class="side front">
      {face !== null && <Face card={{ face, photo, isCropped, sound, voice }} />}
    </span>
  </GridCell>
));

export function MemoryBoard(props: BoardProps & { view: MemoryView; players: Player[] }) {
  const { view, players, cursor, suggested, onPress } = props;
  const lang = useLang();
  const t = webText[lang];
  const tones = tonesOf(view, players);
  const finders = new Map(
    view.found.flatMap(({ seat, cells }) => cells.map((cell) => [cell, tones[seat]] as const)),
  );

  const cards = view.faces.map((face, cell) => {
    const missed = view.missed.includes(cell) && !view.outcome;

    const found = finders.has(cell);
    const chosen = view.open && cell === view.first;
    const look = [
      'card',
      face !== null && 'up',

      view.sides?.[cell] === 1 && 'second',
      view.open && 'open',
      chosen && 'picked',
      found && 'found',
      missed && 'missed',
      view.outcome && !found && 'unfound',
      suggested.includes(cell) && 'suggested',
      props.faulted?.includes(cell) && 'faulted',
    ];
    const back = faceText[lang].backs[view.sides?.[cell] ?? -1];
    const says = face === null ? t.faceDown + (back ? `, ${back}` : '') : spokenFace(face, lang);
    const { photo, isCropped, sound, voice } = cardOf(view.media, face ?? '');
    return (
      <Card
        key={cell}
        cell={cell}
        label={`${[says, found && t.paired, chosen && openText[lang].chosen].filter(Boolean).join(', ')}; ${placeName(cell, view, lang)}`}
        look={look.filter(Boolean).join(' ')}
        cursor={cell === cursor}
        {...{ face, photo, isCropped, sound, voice }}
        tone={finders.get(cell)}
        number={props.called && !found && !view.outcome ? cell + 1 : undefined}
      />
    );
  });
  const kind = (view.longestText ?? view.longestFace) > 3 ? 'memory wordy' : 'memory';
  return (
    <Grid
      kind={view.faces.length > MOST_CARDS_AT_READING_SIZE ? `${kind} crowded` : kind}
      textBox={view.textBox}
      size={view}
      cells={cards}
      numbered={props.numbered}
      onPress={onPress}
    />
  );
}

const LONG_FACE = 24;
const VERY_LONG_FACE = 70;

/** The class for the room that a board's faces need. */
export function readerSize(view: MemoryView): string {
  const longest = view.longestText ?? view.longestFace;
  return longest > VERY_LONG_FACE ? 'longest' : longest > LONG_FACE ? 'long' : '';
}

/**
 * Spells out turned cards, however small the board makes them. Its height follows the longest face
 * dealt, so the board never jumps. Screen readers have heard all this from the live region.
 */
export function Reader({ view, cells }: { view: MemoryView; cells: Cell[] }) {
  const lang = useLang();
  if (view.numeric && view.longestFace <= 2) return null;

  const faces = new Set(
    cells.map((cell) => captionOf(view.faces[cell] ?? '', view, lang)).filter(Boolean),
  );
  return (
    <div class={`reader ${readerSize(view)}`} aria-hidden="true">
      {[...faces].map((face) => (
        <span key={face} dir="auto">
          {face}
        </span>
      ))}
    </div>
  );
}
