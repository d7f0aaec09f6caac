import { range } from '../../core/lists.ts';

// Reads rows straight from a database's bytes, by https://www.sqlite.org/fileformat.html. SQLite
// itself gives up on a whole table when its header, its schema or one inner page is damaged.

const USUAL_PAGE_SIZE = 4096;
const TABLE_LEAF = 0x0d;

/** The size of the values that are not text, by their serial type. */
const FIXED_SIZES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

function varint(bytes: Buffer, start: number): [value: number, end: number] {
  let value = 0;
  for (let at = start; at < start + 9; at++) {
    const byte = bytes.readUInt8(at);
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, at + 1];
  }
  throw new RangeError();
}

/** A row's texts, with null for its other values. */
function textsOf(payload: Buffer): (string | null)[] {
  const [headerSize, first] = varint(payload, 0);
  const texts: (string | null)[] = [];
  for (let at = first, start = headerSize; at < headerSize; ) {
    const [type, next] = varint(payload, at);
    const size = FIXED_SIZES[type] ?? Math.floor((type - 12) / 2);
    texts.push(type >= 13 && type % 2 === 1 ? payload.toString('utf8', start, start + size) : null);
    [at, start] = [next, start + size];
  }
  return texts;
}

/** Every row that can still be read, of whatever table. Pages that were freed are passed over. */
export function* readableRows(file: Buffer): Generator<(string | null)[]> {
  const hasHeader = file.length >= 100 && file.toString('latin1', 0, 15) === 'SQLite format 3';
  const stated = hasHeader ? file.readUInt16BE(16) : 0;
  const size = stated >= 512 && (stated & (stated - 1)) === 0 ? stated : USUAL_PAGE_SIZE;
  const pageAt = (number: number) => file.subarray((number - 1) * size, number * size);

  const free = new Set<number>();
  for (let trunk = hasHeader ? file.readUInt32BE(32) : 0; trunk > 0 && !free.has(trunk); ) {
    const page = pageAt(trunk);
    free.add(trunk);
    if (page.length < size || 8 + 4 * page.readUInt32BE(4) > size) break;
    for (const index of range(page.readUInt32BE(4))) free.add(page.readUInt32BE(8 + 4 * index));
    trunk = page.readUInt32BE(0);
  }

  function payloadAt(page: Buffer, cell: number): Buffer {
    const [length, afterLength] = varint(page, cell);
    const [, start] = varint(page, afterLength);
    if (length <= size - 35) return page.subarray(start, start + length);
    if (length > file.length) throw new RangeError();
    const least = Math.floor(((size - 12) * 32) / 255) - 23;
    const fitted = least + ((length - least) % (size - 4));
    const here = fitted <= size - 35 ? fitted : least;
    const parts = [page.subarray(start, start + here)];
    for (
      let left = length - here, next = page.readUInt32BE(start + here);
      left > 0;
      left -= size - 4
    ) {
      parts.push(pageAt(next).subarray(4, 4 + left));
      next = pageAt(next).readUInt32BE(0);
    }
    return Buffer.concat(parts);
  }

  // The first page holds the schema, and no row of the library.
  for (let number = 2; (number - 1) * size < file.length; number++) {
    const page = pageAt(number);
    if (page[0] !== TABLE_LEAF || free.has(number) || page.length < 8) continue;
    for (const index of range(Math.min(page.readUInt16BE(3), size / 8))) {
      try {
        yield textsOf(payloadAt(page, page.readUInt16BE(8 + 2 * index)));
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
    }
  }
}
