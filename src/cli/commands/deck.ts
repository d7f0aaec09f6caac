import { cleanText, excerpt, isLongerThan } from '../../core/clean-text.ts';
import { type Deck, MAX_DECK_NAME_LENGTH } from '../../core/deck.ts';
import { builtInDeck } from '../../decks/built-in/decks.ts';
import { BUILT_IN_NAMES, findBuiltIn } from '../../decks/built-in/names.ts';
import type { ReadDeck } from '../../decks/read/read-deck.ts';
import { removeDeck, saveDeck, saveDeckKeepingOlder } from '../../store/decks.ts';
import { alignColumns } from '../../terminal/layout.ts';
import { commonText } from '../../text/common.ts';
import { deckText } from '../../text/deck-commands.ts';
import type { Context } from '../context.ts';
import { readDeckFile } from '../deck-file.ts';
import type { ReadingFlags } from '../deck-flags.ts';
import { deckJson, pairLines, remarkLines } from '../deck-report.ts';
import { Failure, usageError } from '../failure.ts';
import { outputWidth, writeLines } from '../output.ts';
import { entryAt, refuseReadingFlags } from '../own-deck.ts';
import { savedDeck, savedDecks, typedName } from '../saved-decks.ts';
import { useStore } from '../store-access.ts';

const print = (context: Context, json: unknown, lines: () => string[]) =>
  writeLines(context.json ? [JSON.stringify(json)] : lines());

/** A name that is no file may be a deck that Recreio already has. */
async function deckToShow(typed: string, flags: ReadingFlags, context: Context): Promise<ReadDeck> {
  if (typed !== '-' && entryAt(typed) !== 'file') {
    const builtIn = findBuiltIn(typed);
    const found = builtIn ? { value: builtInDeck(builtIn) } : savedDeck(typed, context);
    if ('value' in found && found.value) {
      refuseReadingFlags(flags, context);
      return { ...found.value, skipped: [], notes: [] };
    }
  }
  return readDeckFile(typed, flags, context.display.lang);
}

export async function show(file: string, flags: ReadingFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const deck = await deckToShow(file, flags, context);
  await print(context, deckJson(deck, lang), () => {
    const remarks = remarkLines(deck, lang);
    const heading = deckText[lang].heading(deck.name, deck.pairs.length);
    return [heading, ...pairLines(deck.pairs), ...(remarks.length > 0 ? [''] : []), ...remarks];
  });
}

type AddFlags = ReadingFlags & { name?: string; replace?: boolean };

export async function add(file: string, flags: AddFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const t = deckText[lang];
  const named = flags.name === undefined ? undefined : cleanText(flags.name);
  if (named !== undefined && (!named || isLongerThan(named, MAX_DECK_NAME_LENGTH))) {
    throw usageError(t.badName(MAX_DECK_NAME_LENGTH));
  }
  const read = await readDeckFile(file, flags, lang);
  const deck = { ...read, name: named ?? read.name };
  const kept = useStore(context, (db) =>
    flags.replace ? { replaced: saveDeck(db, deck), keptAs: null } : saveDeckKeepingOlder(db, deck),
  );
  await print(context, { ...deckJson(deck, lang), ...kept }, () => [
    t.saved(deck.name, deck.pairs.length),
    ...(kept.replaced ? [t.replaced] : []),
    ...(kept.keptAs ? [t.keptAs(kept.keptAs)] : []),
    ...remarkLines(deck, lang),
    t.toPlay(typedName(deck.name, context)),
  ]);
}

export async function list(context: Context): Promise<void> {
  const { lang } = context.display;
  const t = deckText[lang];
  const saved = savedDecks(context);
  if (!saved.ok) throw new Failure(saved.error);
  const entry =
    (builtIn: boolean) =>
    ({ name, pairs }: Deck) => ({ name, builtIn, size: pairs.length });
  const json = [
    ...BUILT_IN_NAMES.map(builtInDeck).map(entry(true)),
    ...saved.value.map(entry(false)),
  ];
  const table = (rows: string[][]) =>
    alignColumns(rows, 1, outputWidth() - 2).map((line) => `  ${line}`);
  const size = ({ pairs }: Deck) => t.pairs(pairs.length);
  await print(context, json, () => [
    t.builtInDecks,
    ...table(
      BUILT_IN_NAMES.map((name) => [name, commonText[lang].decks[name], size(builtInDeck(name))]),
    ),
    '',
    t.savedDecks,
    ...table(saved.value.map((deck) => [typedName(deck.name, context), size(deck)])),
    ...(saved.value.length === 0 ? [`  ${t.noneSaved}`] : []),
  ]);
}

export async function remove(typed: string, context: Context): Promise<void> {
  const t = deckText[context.display.lang];
  const found = savedDeck(typed, context);
  if (!found.ok) throw new Failure(found.error);
  const name = found.value?.name;
  if (name === undefined) {
    throw new Failure((findBuiltIn(typed) ? t.builtInStays : t.notSaved)(excerpt(typed)));
  }
  useStore(context, (db) => removeDeck(db, name));
  await print(context, { name, removed: true }, () => [t.removed(name)]);
}
