import { MEDIA_LIMITS, type MediaFile } from '../../core/media.ts';
import { fileOf } from '../../core/media-file.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { MediaProblem } from '../../text/web-cards.ts';

const MOST_MEGABYTES = 50;
const MOST_MEGAPIXELS = 120;
const QUALITY = 0.8;
/** Up to this shape, filling a card cuts little off. */
const NEARLY_SQUARE = 1.4;

export const isImage = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.(?:jpe?g|png|webp|gif|bmp|avif|hei[cf]|svg)$/i.test(name);

export interface Photo {
  file: MediaFile;
  isCropped: boolean;
}

/** Its size is then known, upright, though it has yet to be decoded. */
function opened(url: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { src: url });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
  });
}

const scaled = (size: [number, number]) =>
  size.map((side) =>
    Math.max(1, Math.round(side * Math.min(1, MEDIA_LIMITS.photoSide / Math.max(...size)))),
  ) as [number, number];

/** Drawing it anew is what leaves behind the place, the date and the camera's name. */
export async function photoFrom(
  source: CanvasImageSource,
  size: [number, number],
): Promise<Result<Photo, MediaProblem>> {
  const [width, height] = scaled(size);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) return fail({ code: 'damaged-photo' });
  Object.assign(pen, { fillStyle: '#fff', imageSmoothingQuality: 'high' }).fillRect(
    0,
    0,
    width,
    height,
  );
  pen.drawImage(source, 0, 0, width, height);
  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', QUALITY),
  );
  if (!jpeg) return fail({ code: 'damaged-photo' });
  const isCropped = Math.max(width, height) <= NEARLY_SQUARE * Math.min(width, height);
  return ok({ file: fileOf(new Uint8Array(await jpeg.arrayBuffer())), isCropped });
}

async function scaledCopy(
  file: Blob,
  image: HTMLImageElement,
): Promise<Result<Photo, MediaProblem>> {
  const size: [number, number] = [image.naturalWidth, image.naturalHeight];
  if (size[0] * size[1] > MOST_MEGAPIXELS * 1e6)
    return fail({ code: 'huge-photo', megapixels: MOST_MEGAPIXELS });
  // Decoded and scaled off the page's thread.
  const [resizeWidth, resizeHeight] = scaled(size);
  const bitmap = await createImageBitmap(file, {
    resizeWidth,
    resizeHeight,
    resizeQuality: 'high',
  }).catch(() => null);
  if (bitmap) return photoFrom(bitmap, size).finally(() => bitmap.close());
  // Firefox makes no bitmap of some photos that it can show.
  return image.decode().then(
    () => photoFrom(image, size),
    () => fail({ code: 'damaged-photo' }),
  );
}

export async function readPhoto(file: Blob): Promise<Result<Photo, MediaProblem>> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return fail({ code: 'heavy-photo', megabytes: MOST_MEGABYTES });
  const start = await file
    .slice(0, 1024)
    .text()
    .catch(() => '');
  if (file.type.includes('svg') || /^\s*<(?:\?xml|svg|!)/.test(start)) return fail({ code: 'svg' });
  const url = URL.createObjectURL(file);
  try {
    const image = await opened(url);
    if (image) return await scaledCopy(file, image);
    return fail({ code: /^.{4}ftyp(?:hei|mif|msf)/s.test(start) ? 'heic' : 'damaged-photo' });
  } finally {
    URL.revokeObjectURL(url);
  }
}
