import { JSONParser, TokenType } from '@streamparser/json';
import * as v from 'valibot';
import type { Deck } from '../core/deck.ts';
import type { Result } from '../core/result.ts';
import { fail, ok } from '../core/result.ts';
import { DeckSchema, fieldOf } from '../core/schemas.ts';
import type { BadRecord } from '../match/parse-record.ts';
import { parseRecord } from '../match/parse-record.ts';
import type { MatchRecord } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import { summarize } from '../match/summary.ts';

export const ARCHIVE_FORMAT = 1;

/** About a million ordinary matches. */
export const MAX_ARCHIVE_BYTES = 512 * 2 ** 20;

/** An export in pieces, one match a line. `batches` holds the records, already as JSON. */
export function* writeArchive(
  decks: readonly Deck[],
  batches: Iterable<string[]>,
): Generator<string> {
  const deckLines = decks.map(({ name, pairs }) => `\n${JSON.stringify({ name, pairs })}`);
  yield `{"app":"recreio","format":${ARCHIVE_FORMAT},"decks":[${deckLines.join(',')}],"matches":[`;
  let separator = '\n';
  for (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}

export type ArchiveEntry =
  { type: 'match'; record: MatchRecord; summary: Summary } | { type: 'deck'; deck: Deck };

/** `number` counts from 1. */
export type BadArchive =
  | { code: 'not-an-export' | 'newer-export' | 'not-unicode' }
  | { code: 'export-too-large'; megabytes: number }
  | { code: 'broken-json'; number: number }
  | { code: 'bad-match'; number: number; id: string; cause: BadRecord }
  | { code: 'bad-deck'; number: number; field: string };

type Entry = Result<ArchiveEntry, BadArchive>;

/** Above the largest deck, so that one endless value cannot fill the memory. */
const MAX_ENTRY_LENGTH = 8 * 2 ** 20;

export const TOO_LARGE: BadArchive = {
  code: 'export-too-large',
  megabytes: MAX_ARCHIVE_BYTES / 2 ** 20,
};

const WithId = v.object({ id: v.string() });

export function matchEntry(value: unknown, number: number): Entry {
  const parsed = parseRecord(value);
  if (!parsed.ok) {
    const id = v.is(WithId, value) ? value.id : '?';
    return fail({ code: 'bad-match', number, id, cause: parsed.error });
  }
  const { record, position } = parsed.value;
  return ok({ type: 'match', record, summary: summarize(record, position.view()) });
}

export function deckEntry(value: unknown, number: number): Entry {
  const parsed = v.safeParse(DeckSchema, value, { abortEarly: true });
  return parsed.success
    ? ok({ type: 'deck', deck: parsed.output })
    : fail({ code: 'bad-deck', number, field: fieldOf(parsed.issues[0]) });
}

/** Parses an export a piece at a time, and checks each match and deck as it ends. */
class ArchiveParser {
  private readonly json = new JSONParser({
    paths: ['$.app', '$.format', '$.matches.*', '$.decks.*'],
    keepStack: false,
  });
  private readonly header = { app: false, format: false, matches: false };
  private entries: Entry[] = [];
  private matches = 0;
  private decks = 0;
  private sinceEntry = 0;

  constructor() {
    let depth = 0;
    let name: unknown;
    // Values inside `matches` are reported, but not that it is a list, nor that it is there at all.
    this.json.onToken = ({ token, value }) => {
      if (token === TokenType.STRING && depth === 1) name = value;
      if (token === TokenType.LEFT_BRACKET && depth === 1 && name === 'matches')
        this.header.matches = true;
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    };
    this.json.onValue = ({ value, key, stack }) => {
      this.sinceEntry = 0;
      const list = stack[1]?.key;
      if (list === 'matches') this.entries.push(matchEntry(value, ++this.matches));
      else if (list === 'decks') this.entries.push(deckEntry(value, ++this.decks));
      else if (key === 'app') this.header.app = value === 'recreio';
      else if (value === ARCHIVE_FORMAT) this.header.format = true;
      else
        this.entries.push(
          fail({ code: Number(value) > ARCHIVE_FORMAT ? 'newer-export' : 'not-an-export' }),
        );
    };
    this.json.onError = () => this.entries.push(this.broken());
  }

  write(text: string): Entry[] {
    this.sinceEntry += text.length;
    this.json.write(text);
    if (this.sinceEntry > MAX_ENTRY_LENGTH) this.entries.push(this.broken());
    return this.entries.splice(0);
  }

  end(): Entry[] {
    if (!this.json.isEnded) return [this.broken()];
    return Object.values(this.header).every(Boolean) ? [] : [fail({ code: 'not-an-export' })];
  }

  private broken(): Entry {
    return this.header.app || this.matches > 0
      ? fail({ code: 'broken-json', number: this.matches + 1 })
      : fail({ code: 'not-an-export' });
  }
}

/** The part of `TextDecoder` that is used, which the host supplies. */
export type Decoder = new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/** PowerShell's `>` and Notepad's "Unicode" write UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Reads an export of any size in little memory. The caller stops at the first failure. */
export function* readArchive(chunks: Iterable<Uint8Array>, TextDecoder: Decoder): Generator<Entry> {
  const parser = new ArchiveParser();
  let decoder: InstanceType<Decoder> | undefined;
  let size = 0;
  for (const chunk of chunks) {
    const first = size === 0;
    size += chunk.length;
    if (size > MAX_ARCHIVE_BYTES) return yield fail(TOO_LARGE);
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      return yield fail({ code: first && chunk[0] !== 0x7b ? 'not-an-export' : 'not-unicode' });
    }
    yield* parser.write(text);
  }
  yield* parser.end();
}
