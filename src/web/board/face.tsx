import { useLayoutEffect, useRef } from 'preact/hooks';
import { spokenFace } from '../../app/faces.ts';
import { fractionIn, kindOfFace, picturesIn } from '../../core/faces.ts';
import { range } from '../../core/lists.ts';
import { cardOf, type ShownMedia } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import { boxOf, type TextBox, widthIn } from '../../core/text-box.ts';
import { Art } from '../media/art.tsx';
import { arrivals, photoUrl } from '../media/files.ts';
import { isSureToBeHeard, useHearing } from '../media/speech.tsx';
import { useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';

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

/** For a card that is much wider than tall, whose words are larger in a few long lines. */
export const wideSize = (faces: readonly string[]) =>
  Object.fromEntries([1, 2, 3].map((lines) => [`--in-${lines}`, widthIn(lines, faces)]));

function Pie({ taken, parts }: { taken: number; parts: number }) {
  const edge = (part: number) => {
    const angle = (2 * Math.PI * part) / parts;
    return `${15 * Math.sin(angle)} ${-15 * Math.cos(angle)}`;
  };
  return (
    <svg class="picture pie" viewBox="-16 -16 32 32" aria-hidden="true">
      {range(parts).map((part) => (
        <path
          key={part}
          class={part < taken ? 'taken' : ''}
          d={`M0 0L${edge(part)}A15 15 0 0 1 ${edge(part + 1)}Z`}
        />
      ))}
    </svg>
  );
}

function Pictures({ face }: { face: string }) {
  const [faces, fraction] = [picturesIn(face), fractionIn(face)];
  if (fraction) return <Pie {...fraction} />;
  if (faces.length === 1) return <Art face={faces[0] ?? ''} />;
  // As square as their number allows.
  const across = Math.ceil(Math.sqrt(faces.length));
  return (
    <span class="several" style={{ '--across': across }}>
      {faces.map((face, index) => (
        <Art key={index} face={face} />
      ))}
    </span>
  );
}

/** Its label stands in for a photo that is not at hand. */
function Photo({ face, photo, isCropped }: ShownMedia) {
  useSignal(arrivals);
  const url = photoUrl(photo);
  return url ? (
    <img class={isCropped ? 'photo cropped' : 'photo'} src={url} alt="" decoding="sync" />
  ) : (
    <Words face={face} />
  );
}

/** What cannot be heard is written, so that the game can be finished. */
function Sound({ card, isLabelled }: Props) {
  useHearing();
  return isSureToBeHeard(card) && !isLabelled ? (
    <Picture face={ART.speaker} />
  ) : (
    <Words face={card.face} />
  );
}

interface Props {
  card: ShownMedia;
  /** Where there is no sound to hear, as on paper. */
  isLabelled?: boolean;
}

export function Face({ card, isLabelled }: Props) {
  const kind = kindOfFace(card.face);
  if (kind === 'pictures') return <Pictures face={card.face} />;
  if (kind === 'photo') return <Photo {...card} />;
  return kind === 'sound' ? (
    <Sound card={card} isLabelled={isLabelled} />
  ) : (
    <Words face={card.face} />
  );
}

/** A face by itself, off the board. */
export const CardFace = (props: Props) => (
  <span class="side alone" aria-hidden="true">
    <Face {...props} />
  </span>
);

/** A face in a list of pairs: words as they are, and a picture in small, named only for a screen reader. */
export function InlineFace({ card }: { card: ShownMedia }) {
  const lang = useLang();
  const kind = kindOfFace(card.face);
  if (kind === 'text' || kind === 'sound') return <bdi>{card.face}</bdi>;
  return (
    <span role="img" aria-label={spokenFace(card.face, lang)}>
      <CardFace card={card} />
    </span>
  );
}

/** Faces in a line of text. Equal ones show once. */
export const Faces = ({
  faces,
  media,
  between,
}: {
  faces: readonly string[];
  media: readonly ShownMedia[] | undefined;
  between: string;
}) =>
  [...new Set(faces)].map((face, at) => (
    <span key={face}>
      {at > 0 && between}
      <InlineFace card={cardOf(media, face)} />
    </span>
  ));
