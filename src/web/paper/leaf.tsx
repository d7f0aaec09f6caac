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
    <span class={isDrawn ? 'box drawn' : 'box'} style={style}>
      {isText(shown) ? <bdi>{shown}</bdi> : <CardFace card={cardOf(media, shown)} />}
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
    <div class={isKey ? 'leaf key' : 'leaf'} aria-hidden="true">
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

/**
 * A photocopier turns a pale colour to white and a strong one to black. So each edge between colours
 * becomes a black line, and every colour but the darkest becomes pale. WebKit drops a radius under a pixel.
 */
export const Inking = () => (
  <svg class="inking" aria-hidden="true">
    <filter id="inked" color-interpolation-filters="sRGB">
      <feFlood flood-color="#fff" />
      <feComposite in="SourceGraphic" result="flat" />
      <feMorphology operator="dilate" radius="1" result="lightest" />
      <feMorphology in="flat" operator="erode" radius="1" result="darkest" />
      <feBlend in="lightest" in2="darkest" mode="difference" />
      <feColorMatrix
        values="-9 -9 -9 0 2.6 -9 -9 -9 0 2.6 -9 -9 -9 0 2.6 0 0 0 0 1"
        result="edges"
      />
      <feColorMatrix
        in="flat"
        values="9 9 9 0 -8 9 9 9 0 -8 9 9 9 0 -8 0 0 0 0 1"
        result="blacks"
      />
      <feColorMatrix in="flat" values=".5 0 0 0 .5 0 .5 0 0 .5 0 0 .5 0 .5 0 0 0 0 1" />
      <feBlend in2="blacks" mode="multiply" />
      <feBlend in2="edges" mode="multiply" result="inked" />
      <feMorphology in="SourceAlpha" operator="dilate" radius="1" result="outline" />
      <feMorphology in="SourceAlpha" operator="erode" radius="1" />
      <feComposite in="inked" operator="in" />
      <feComposite in2="outline" />
    </filter>
  </svg>
);
