import { fileOf, wavOf } from '../../src/core/media-file.ts';
import { post, tokenOf } from './rooms.ts';

/** As much of a JPEG as a store or a server looks at. `mark` tells one from another. */
export function photoFile(mark, side = 64, padding = 0) {
  const frame = [0xff, 0xc0, 0, 11, 8, side >> 8, side & 255, side >> 8, side & 255, 1, 1, 17, 0];
  return fileOf(
    Buffer.concat([
      Buffer.from([0xff, 0xd8, ...frame]),
      Buffer.from(`${mark}`),
      Buffer.alloc(padding),
    ]),
  );
}

export const toneOf = (seconds) =>
  wavOf(Float32Array.from({ length: 16_000 * seconds }, (_, at) => Math.sin(at / 6) / 2));

/** A deck in which each photo pairs with its name, and its files. */
export function familyDeck(names, name = 'Família') {
  const files = names.map((each) => photoFile(each));
  const deck = {
    name,
    pairs: names.map((each) => [`📷 ${each}`, each]),
    media: names.map((each, at) => ({ face: `📷 ${each}`, photo: files[at].hash })),
  };
  return { deck, files };
}

/** Ana opens a room with a deck and its files. */
export const uploadRoom = (url, deck, files) =>
  post(url, 'upload', {
    board: {
      game: 'memory',
      rows: 2,
      cols: 3,
      mode: 'practice',
      deck: { ...deck, inOrder: false, distinct: false },
    },
    ...{ seats: 2, name: 'Ana', token: tokenOf('Ana'), files },
  });
