import { cleanText } from '../../core/clean-text.ts';
import type { Comfort } from '../../core/comfort.ts';
import { comfortIn } from '../../core/comfort.ts';
import { same } from '../../core/lists.ts';
import { parseName, playerKey } from '../../core/names.ts';
import { listComforts, setComfort } from '../../library/comforts.ts';
import { Roster } from '../../library/players.ts';
import { commonText } from '../../text/common.ts';
import { followWrites, library } from './library.ts';
import { route } from './route.ts';
import type { Named } from './settings.ts';
import { changeSettings, settings } from './settings.ts';
import { signal } from './signal.ts';

/** Someone who gives no name is the first unnamed player, in either language. */
const nameFor = (typed: string): string => cleanText(typed) || commonText.pt.player(1);
export const keyFor = (typed: string): string => `=${playerKey(nameFor(typed))}`;

/** The people in the match on the screen. */
export const present = signal<string[]>([]);

/** The one answer to who is at the screen: in a match, its first person. Blank for someone with no name. */
export const whoIsHere = (): string => present.get()[0] ?? settings.get().here.name;

export const setHere = (name: string): void => changeSettings({ here: { name } });

/** The names to offer for a match between so many: the last ones, with whoever is here among them, and nobody twice. */
export function seatsOffered(count: number): string[] {
  const { here, seats } = settings.get();
  const last = seats.map(({ name }) => name);
  const isHere = (name: string) => keyFor(name) === keyFor(here.name);
  return last.slice(0, count).some((name) => name && isHere(name))
    ? last
    : [here.name, ...last.slice(1).map((name) => (isHere(name) ? '' : name))];
}

/** After a match between several, any of them may be left holding the device. */
export function rememberSeats(
  names: readonly string[],
  count: number,
  hearts: readonly number[],
): void {
  const { here } = settings.get();
  const seated = names.slice(0, count);
  const stays = seated.some((name) => keyFor(name) === keyFor(here.name));
  changeSettings({
    seats: names.map((name, seat) => ({ name, hearts: hearts[seat] || undefined })),
    here: {
      ...(stays ? here : { name: seated[0] ?? '' }),
      isInDoubt: seated.filter(cleanText).length > 1,
    },
  });
}

let writing = 0;

/** The change shows at once, and lasts as long as the page even with no storage. */
export async function changeComfort(typed: string, change: Partial<Comfort>): Promise<void> {
  const { shown } = settings.get();
  const name = parseName(nameFor(typed));
  changeSettings({
    shown: { ...shown, [keyFor(typed)]: { ...comfortIn(shown[keyFor(typed)]), ...change } },
  });
  if (!name.ok) return;
  writing++;
  await library.write((shelves) => setComfort(shelves, name.value, change));
  writing--;
}

/** Format 2 kept them by name, those of players long renamed or deleted too. */
async function moveComforts(): Promise<void> {
  const { comforts, here, seats } = settings.get();
  if (Object.keys(comforts).length === 0) return;
  const moved = await library.write(function* (shelves) {
    const players = (yield* Roster.of(shelves)).everyone.filter(({ guest }) => !guest);
    const names = new Map(
      [{ name: '' }, here, ...seats, ...players].map(({ name }) => [keyFor(name), nameFor(name)]),
    );
    for (const [key, name] of names)
      if (key in comforts && parseName(name).ok)
        yield* setComfort(shelves, name, comfortIn(comforts[key]));
  });
  if (moved.ok) changeSettings({ comforts: {} });
}

/** Brings the names and the comforts here up to date with whatever became of their players. */
async function catchUp(): Promise<void> {
  const read = await library.read(function* (shelves) {
    const roster = yield* Roster.of(shelves);
    return { roster, comforts: yield* listComforts(shelves, roster) };
  });
  const { here, seats, shown, comforts: unmoved } = settings.get();
  if (!read.ok || writing > 0 || Object.keys(unmoved).length > 0) return;
  const { roster, comforts } = read.value;
  function followed<T extends Named>(named: T, blank = ''): T {
    const player = named.id ? roster.withId(named.id) : roster.named({ name: named.name || blank });
    if (!player) return named.id ? { ...named, name: '', id: undefined } : named;
    const isSame = keyFor(player.name) === keyFor(named.name);
    return { ...named, name: isSame ? named.name : player.name, id: named.id ?? player.id };
  }
  const now = {
    here: followed(here, nameFor('')),
    seats: seats.map((seat) => followed(seat)),
    shown: Object.fromEntries(comforts.map(({ name, comfort }) => [keyFor(name), comfort])),
  };
  if (!same(now, { here, seats, shown })) changeSettings(now);
}

export async function followPlayers(): Promise<void> {
  // A match writes at every move, and changes no player.
  for (const follow of [followWrites, route.follow])
    follow(() => ['match', 'room'].includes(route.get().name) || void catchUp());
  await moveComforts();
  await catchUp();
}
