import type { WriteView } from '../../activities/write/rules.ts';
import type { Tiles } from '../../activities/write/tiles.ts';
import { writeText } from '../../activities/write/words.ts';
import { evenChunks } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import { useLang } from '../state/settings.ts';
import { Icon } from '../ui/button.tsx';

export const INPUTS = ['keys', 'letters', 'syllables', 'device'] as const;
export type Input = (typeof INPUTS)[number];

export const isTiles = (input: Input): input is keyof Tiles =>
  input === 'letters' || input === 'syllables';

/** More keys or tiles than this do not fit a phone. */
const MOST_PIECES = 30;

/** Those that can write this card. A computer's keyboard is the device's own already. */
export const inputsFor = ({ keys, writing }: WriteView, isTouch: boolean): Input[] =>
  INPUTS.filter((input) => {
    if (input === 'device') return isTouch || keys.others.length > MOST_PIECES;
    return (input === 'keys' ? keys.others : must(writing).tiles[input]).length <= MOST_PIECES;
  });

interface Props {
  view: WriteView;
  input: Input;
  isTouch: boolean;
  /** What has been written, piece by piece. */
  pieces: readonly string[];
  onPiece(piece: string): void;
  onErase(): void;
}

/**
 * A phone gets keys of our own: no attribute stops every keyboard from suggesting the word, and these
 * never cover the card. A keyboard that is the device's gets only the accents and signs.
 */
function rowsOf({ view: { keys, writing }, input, isTouch }: Props): string[][] {
  if (isTiles(input)) return [must(writing).tiles[input]];
  const cased = (row: Iterable<string>) =>
    [...row].map((key) => (keys.isUpper ? key.toUpperCase() : key));
  const others =
    keys.others.length > MOST_PIECES ? [] : evenChunks(cased(keys.others), isTouch ? 10 : 15);
  if (input === 'device' || !isTouch) return others;
  const digits = keys.hasLetters ? ['1234567890'] : ['12345', '67890'];
  const rows = [
    ...(keys.hasDigits ? digits : []),
    ...(keys.hasLetters ? ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'] : []),
  ];
  return [...others, ...rows.map(cased)];
}

export function WriteKeys(props: Props) {
  const t = writeText[useLang()];
  const { input, isTouch, pieces, onPiece, onErase } = props;
  const tiled = isTiles(input);
  const isWhole = tiled || (input === 'keys' && isTouch);
  const rows = rowsOf(props);
  const copies = (all: readonly string[], piece: string) =>
    all.filter((each) => each === piece).length;
  const key = (piece: string, at: number, row: readonly string[] = []) => {
    const isUsed = tiled && copies(row.slice(0, at), piece) < copies(pieces, piece);
    return (
      <button
        key={at}
        type="button"
        class={piece === ' ' ? 'key wide' : 'key'}
        tabIndex={tiled ? 0 : -1}
        aria-label={piece === ' ' ? t.space : undefined}
        aria-disabled={isUsed || undefined}
        onClick={() => isUsed || onPiece(piece)}
      >
        {piece === ' ' ? <Icon name="space" /> : piece}
      </button>
    );
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the field
    <div
      class={tiled ? 'write-keys tiles' : 'write-keys'}
      data-repeats
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((row, at) => (
        <div key={at}>
          {row.map(key)}
          {isWhole && at === rows.length - 1 && (
            <>
              {!tiled && key(' ', row.length)}
              <button type="button" class="key wide erase" aria-label={t.erase} onClick={onErase}>
                <Icon name="erase" />
              </button>
            </>
          )}
        </div>
      ))}
    </div>
  );
}
