import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { fractionIn, kindOfFace, labelOf } from '../../core/faces.ts';
import { cardOf, type FaceMedia } from '../../core/media.ts';
import { isText } from '../../paper/deck.ts';
import { BODY, sizeToFit } from '../../paper/measure.ts';
import { paperText } from '../../text/paper.ts';
import { CardFace } from '../board/face.tsx';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Inked } from './inked.tsx';

/** What every page needs to know of its deck. */
export const Printed = createContext<{ media?: FaceMedia[] | undefined; isUpper?: boolean }>({});

/** A pupil who reads only capitals must be able to read the heading too. */
function useCase(): (text: string) => string {
  const { isUpper } = useContext(Printed);
  return (text) => (isUpper ? text.toUpperCase() : text);
}

export const mm = (length: number): string => `calc(${length.toFixed(2)} * var(--mm))`;

interface BoxProps {
  face: string;
  width: number;
  height: number;
  /** Of its letters, unless they need to be smaller. */
  size: number;
  /** A sound is a loudspeaker for a pupil, and words for whoever reads it out. */
  isKey?: boolean;
}

/** A face in a box of so many millimetres, which it never leaves. */
export function Box({ face, width, height, size, isKey }: BoxProps) {
  const { media } = useContext(Printed);
  const shown = kindOfFace(face) !== 'sound' ? face : isKey ? labelOf(face) : ART.speaker;
  const isDrawn = kindOfFace(shown) === 'pictures' && !fractionIn(shown);
  const style = {
    width: mm(width),
    height: mm(height),
    fontSize: mm(sizeToFit([shown], width, height, size)),
    '--room': mm(Math.min(width, height)),
  };
  return (
    <span class="box" style={style}>
      {isText(shown) ? (
        <bdi>{shown}</bdi>
      ) : isDrawn ? (
        <Inked face={shown} />
      ) : (
        <CardFace card={cardOf(media, shown)} />
      )}
    </span>
  );
}

export function NameAndDate({ name = '', width }: { name?: string | undefined; width: number }) {
  const t = paperText[useLang()];
  const cased = useCase();
  return (
    <div class="signing">
      <span class="whose">
        {cased(t.name)}:
        <span class="rule">
          <Box face={cased(name)} width={width} height={8} size={5} />
        </span>
      </span>
      <span>
        {cased(t.date)}: <span class="rule" />/<span class="rule" />/<span class="rule" />
      </span>
    </div>
  );
}

interface LeafProps {
  title: string;
  /** Which page of which print this is. */
  label: string;
  instruction: string;
  isKey: boolean;
  children: ComponentChildren;
}

/** One page of a worksheet or of a key. */
export function Leaf({ title, label, instruction, isKey, children }: LeafProps) {
  const t = paperText[useLang()];
  const cased = useCase();
  return (
    <div class={isKey ? 'leaf solved' : 'leaf'} aria-hidden="true">
      <div class="heading">
        {isKey ? <b>{t.answers}</b> : <NameAndDate width={100} />}
        <p class="titling">
          <Box face={cased(title)} width={130} height={8} size={4.5} />
          <small>{label}</small>
        </p>
        <Box face={cased(instruction)} width={BODY.width} height={12} size={6} />
      </div>
      <div class="exercise">{children}</div>
    </div>
  );
}
