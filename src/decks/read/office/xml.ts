/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { decodeEntities } from '../text/html.ts';

/** The file is not what it claims to be. */
export class Damaged extends Error {}

/** The file is small, but what it holds is not. */
export class Overgrown extends Error {}

export type Attributes = () => Record<string, string | undefined>;

interface Visitor {
  /** Elements that are passed over, with all that they hold. */
  skips?: ReadonlySet<string>;
  open?(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
  /** Asked after each element: the rest of the document is then left unread. */
  isDone?(): boolean;
}

/** Programs differ in their namespace prefixes, and no name used here needs one to be told apart. */
const local = (name: string) => name.slice(name.indexOf(':') + 1);

export function attributesOf(attributes: Attributes): ReturnType<Attributes> {
  const found: ReturnType<Attributes> = {};
  const given = attributes();
  for (const key in given) found[local(key)] = decodeEntities(given[key] ?? '');
  return found;
}

export function walk(xml: string, visitor: Visitor): void {
  const parser = new Parser();
  let skipped = 0;
  parser
    .on('openTag', (tag, attributes) => {
      const name = local(tag);
      if (skipped > 0 || visitor.skips?.has(name)) skipped++;
      else visitor.open?.(name, attributes);
    })
    .on('closeTag', (name) => {
      if (skipped > 0) skipped--;
      else visitor.close?.(local(name));
      if (visitor.isDone?.()) parser.stop();
    })
    .on('text', (text) => skipped === 0 && visitor.text?.(decodeEntities(text)))
    .on('cdata', (text) => skipped === 0 && visitor.text?.(text))
    .on('error', (error) => {
      throw new Damaged(error.message);
    })
    .parse(xml);
}

/** More styles than Excel allows, and far more than any other list in a workbook. */
const MAX_ELEMENTS = 65_536;

/** The attributes of every element of one name, or of those inside `parent`. */
export function elements(xml: string, name: string, parent?: string): ReturnType<Attributes>[] {
  const found: ReturnType<Attributes>[] = [];
  let inside = parent === undefined;
  walk(xml, {
    open(tag, attributes) {
      if (tag === parent) inside = true;
      if (tag === name && inside) found.push(attributesOf(attributes));
    },
    close(tag) {
      if (tag === parent) inside = false;
    },
    isDone: () => found.length >= MAX_ELEMENTS,
  });
  return found;
}
