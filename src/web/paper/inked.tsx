import { picturesIn } from '../../core/faces.ts';
import { Art, isInLibrary, loadLibrary } from '../media/art.tsx';
import { useLoaded } from '../state/signal.ts';
import { pictureId } from '../ui/art.ts';

/** In pixels: 300 to the inch for a picture of 30 mm. */
const SIDE = 360;
const PEN = 4;

/**
 * A photocopier turns a pale colour to white and a strong one to black. So the outline and each edge
 * between colours become black lines, and every colour but the darkest becomes pale.
 */
const FILTER = `<filter id="inked" color-interpolation-filters="sRGB">
  <feFlood flood-color="#fff"/>
  <feComposite in="SourceGraphic" result="flat"/>
  <feMorphology operator="dilate" radius="${PEN}" result="lightest"/>
  <feMorphology in="flat" operator="erode" radius="${PEN}"/>
  <feBlend in2="lightest" mode="difference"/>
  <feColorMatrix values="${'-9 -9 -9 0 2.6 '.repeat(3)}0 0 0 0 1" result="edges"/>
  <feColorMatrix in="flat" values="${'9 9 9 0 -8 '.repeat(3)}0 0 0 0 1" result="blacks"/>
  <feColorMatrix in="flat" values=".5 0 0 0 .5 0 .5 0 0 .5 0 0 .5 0 .5 0 0 0 0 1"/>
  <feBlend in2="blacks" mode="multiply"/>
  <feBlend in2="edges" mode="multiply" result="inside"/>
  <feMorphology in="SourceAlpha" operator="dilate" radius="${PEN}" result="outline"/>
  <feMorphology in="SourceAlpha" operator="erode" radius="${PEN}"/>
  <feComposite in="inside" operator="in"/>
  <feComposite in2="outline"/>
</filter>`;

/** As a filter in the page, it would be run again for each of a bingo's hundreds of squares. */
async function ink(face: string): Promise<string | null> {
  if (isInLibrary(face)) await loadLibrary();
  const symbol = document.getElementById(pictureId(face));
  if (!symbol) return null;
  const inner = SIDE - 4 * PEN;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">
    ${FILTER}${new XMLSerializer().serializeToString(symbol)}
    <g filter="url(#inked)">
      <rect width="${SIDE}" height="${SIDE}" fill-opacity="0"/>
      <use href="#${symbol.id}" x="${2 * PEN}" y="${2 * PEN}" width="${inner}" height="${inner}"/>
    </g>
  </svg>`;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  return png && URL.createObjectURL(png);
}

const inked = new Map<string, Promise<string | null>>();

/** It stays in colour until its outline is ready, or if the browser cannot make one. */
function InkedPicture({ face }: { face: string }) {
  const url = useLoaded(() => {
    const known = inked.get(face) ?? ink(face).catch(() => null);
    inked.set(face, known);
    return known;
  });
  return url ? <img class="picture" src={url} alt={face} /> : <Art face={face} />;
}

/** A face of pictures that survives a black-and-white photocopy. */
export function Inked({ face }: { face: string }) {
  const faces = picturesIn(face);
  return (
    <span class="side alone">
      <span class="several" style={{ '--across': Math.ceil(Math.sqrt(faces.length)) }}>
        {faces.map((each, at) => (
          <InkedPicture key={`${at} ${each}`} face={each} />
        ))}
      </span>
    </span>
  );
}
