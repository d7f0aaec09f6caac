/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { decodeEntities } from '../html.ts';

/** The file is not what it claims to be. */
export class Damaged extends Error {}

export type Attributes = () => Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
  /** Asked after each element: the rest of the document is then left unread. */
  isDone?(): boolean;
}

/** Programs differ in their namespace prefixes, and no name used here needs one to be told apart. */
const local = (name: string) => name.slice(name.indexOf(':') + 1);

export function walk(xml: string, visitor: Visitor): void {
  const parser = new Parser();
  parser
    .on('openTag', (name, attributes) => visitor.open?.(local(name), attributes))
    .on('closeTag', (name) => {
      visitor.close?.(local(name));
      if (visitor.isDone?.()) parser.stop();
    })
    .on('text', (text) => visitor.text?.(decodeEntities(text)))
    .on('cdata', (text) => visitor.text?.(text))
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
      if (tag !== name || !inside) return;
      const entries = Object.entries(attributes());
      found.push(Object.fromEntries(entries.map(([k, v]) => [local(k), decodeEntities(v ?? '')])));
    },
    close(tag) {
      if (tag === parent) inside = false;
    },
    isDone: () => found.length >= MAX_ELEMENTS,
  });
  return found;
}
