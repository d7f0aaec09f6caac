import { signal } from './signal.ts';

export interface Route {
  name: string;
  argument: string;
  /** Changes with each navigation, so that a screen starts afresh. */
  visit: number;
  /** Tells one history entry from another, for as long as the page is open. */
  entry: number;
}

/** What a history entry carries. It outlives a reload, with or without storage. */
interface Entry {
  /** Whether the entry before this one is also ours. */
  inside: boolean;
  id?: number;
  kept?: unknown;
}

let visits = 0;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function read(): Route {
  const [, name = '', ...rest] = location.hash.split('/');
  if (!entry().id) history.replaceState({ ...entry(), id: Math.random() }, '');
  return { name, argument: decoded(rest.join('/')), visit: visits++, entry: entry().id ?? 0 };
}

const entry = (): Entry => history.state ?? { inside: false };

export const route = signal(read());

addEventListener('popstate', () => {
  // A link was followed, or an address typed over ours.
  if (history.state === null) history.replaceState({ inside: true }, '');
  route.set(read());
});
export const pathTo = (name: string, argument?: string): string =>
  argument === undefined ? `#/${name}` : `#/${name}/${encodeURIComponent(argument)}`;

/** From this page's own address: in `srcdoc`, a bare fragment counts from that of the page around it. */
const urlOf = (path: string): string => location.href.replace(/#.*|$/, () => path);

/** Opens a screen, which may read `kept` back with `keptHere`. */
export function go(path: string, kept?: unknown): void {
  history.pushState({ inside: true, kept }, '', urlOf(path));
  route.set(read());
}

/** Changes what a reload or Back would open here, and leaves the screen as it is. */
export function keepHere(kept: unknown, path?: string): void {
  try {
    history.replaceState({ ...entry(), kept }, '', path && urlOf(path));
  } catch {
    // Browsers limit the size and the rate of these. Only a reload would notice.
  }
}

export const keptHere = <T>(): T | undefined => entry().kept as T | undefined;

export function reopen(path = location.hash): void {
  history.replaceState({ ...entry(), id: 0 }, '', urlOf(path));
  route.set(read());
}

/** As `go`, but in place of this screen. */
export function swap(path: string, kept?: unknown): void {
  keepHere(kept);
  reopen(path);
}

export function goBack(): void {
  if (entry().inside) history.back();
  else reopen('#/');
}
