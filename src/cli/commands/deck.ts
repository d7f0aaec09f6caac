import { deckRead, deckWarnings, listToKeep } from '../../app/deck-remarks.ts';
import { deckLabel } from '../../app/labels.ts';
import { cleanText, excerpt, isLongerThan } from '../../core/clean-text.ts';
import { type Deck, MAX_DECK_NAME_LENGTH } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { randomId } from '../../core/random.ts';
import { builtInDeck } from '../../decks/built-in/decks.ts';
import { BUILT_IN_NAMES, findBuiltIn, findFirstDeck } from '../../decks/built-in/names.ts';
import { inCapitals } from '../../decks/capitals.ts';
import type { ReadDeck } from '../../decks/read/read-deck.ts';
import type { Reading } from '../../decks/read/types.ts';
import { toPlay, toRows } from '../../decks/table.ts';
import { makeChange } from '../../library/changes.ts';
import { saveDeck } from '../../library/decks.ts';
import { freeFiles } from '../../library/media.ts';
import { alignColumns, padEnd, widthOf } from '../../terminal/layout.ts';
import { cliText, deckHelp } from '../../text/cli.ts';
import { deckText } from '../../text/deck-commands.ts';
import { choiceLabel, doubtQuestions } from '../../text/deck-doubts.ts';
import { skippedLine, skipReasons, titleLine } from '../../text/deck-reading.ts';
import { studyText } from '../../text/study.ts';
import { valueFlag } from '../flags/parser.ts';
import {
  addReadingFlags,
  argsOf,
  type ReadingFlags,
  refuseReadingFlags,
} from '../flags/reading.ts';
import { noteLine, readDeckFile } from '../io/deck-file.ts';
import { Failure, usageError } from '../io/failure.ts';
import { deliver, entryAt } from '../io/file.ts';
import { outputWidth, writeLines } from '../io/output.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { savedDeck, savedDecks, typedName } from '../wiring/decks.ts';
import { localRandom } from '../wiring/host.ts';
import { writeOrFail } from '../wiring/library.ts';
import { doubtLines, settledDeck } from '../wiring/list-file.ts';

/** One long face would push every other line's second face far to the right. */
const ALIGNED_WIDTH = 32;

type Shown = Omit<ReadDeck, 'table'>;

/** Faces are never cut here: a preview is for checking them. */
function cardLines({ pairs, wrong, groups }: Shown, lang: Lang): string[] {
  const widths = pairs.map(([face]) => widthOf(face)).filter((width) => width <= ALIGNED_WIDTH);
  const width = Math.max(0, ...widths);
  return pairs.flatMap(([a, b], at) => [
    ...(groups[at] === (groups[at - 1] ?? null) ? [] : [groups[at] ? `[${groups[at]}]` : '']),
    `  ${padEnd(a, width)}  |  ${b}`,
    ...(wrong[at]?.length ? [`      ${deckText[lang].wrongChoices(wrong[at].join(' | '))}`] : []),
  ]);
}

/** Every skipped line with its reason, the reader's notes, how the deck will play, and any doubts. */
function remarkLines(deck: Shown, lang: Lang): string[] {
  const { title, skipped, notes, doubts } = deck;
  return [
    ...(title ? [titleLine(title, lang)] : []),
    ...(skipped.length > 0 ? [deckText[lang].skipped(skipped.length)] : []),
    ...skipped.map((line) => `  ${skippedLine(line, lang)}`),
    ...notes.map((note) => noteLine(note, lang)),
    ...deckWarnings(deck, lang),
    ...doubts.flatMap((doubt) => doubtLines(doubt, lang, ` (${deckText[lang].inUse})`)),
  ];
}

const deckJson = ({ name, pairs, wrong, groups, skipped, notes, doubts }: Shown, lang: Lang) => ({
  name,
  pairs,
  wrong,
  groups,
  skipped: skipped.map(({ line, reason, text }) => ({
    line,
    reason,
    text,
    message: skipReasons[lang][reason],
  })),
  notes: notes.map((note) => ({ ...note, message: noteLine(note, lang) })),
  doubts: doubts.map(({ code, choices }) => ({
    code,
    message: doubtQuestions[lang][code],
    choices: choices.map(({ reading, pairs }) => ({
      label: choiceLabel(reading, lang),
      args: argsOf(reading),
      pairs,
    })),
  })),
});

const print = (context: Context, json: unknown, lines: () => string[]) =>
  writeLines(context.json ? [JSON.stringify(json)] : lines());

async function knownDeck(typed: string, context: Context, deckOf = toPlay): Promise<Deck | null> {
  const saved = findFirstDeck(typed) ? null : await savedDeck(typed, context, deckOf);
  if (saved && !saved.ok) throw new Failure(saved.error);
  const builtIn = findBuiltIn(typed);
  return saved?.value ?? (builtIn && builtInDeck(builtIn));
}

/** A name that is no file may be a deck that Recreio already has. */
async function deckToShow(typed: string, flags: Reading, context: Context): Promise<Shown> {
  const deck = typed !== '-' && entryAt(typed) !== 'file' && (await knownDeck(typed, context));
  if (!deck) return readDeckFile(typed, flags, context.display.lang);
  refuseReadingFlags(flags, context);
  const { pairs, wrong = pairs.map(() => []), groups = pairs.map(() => null) } = deck;
  return { ...deck, wrong, groups, skipped: [], notes: [], doubts: [] };
}

async function show(
  file: string,
  flags: Reading & { capitals?: boolean },
  context: Context,
): Promise<void> {
  const { lang } = context.display;
  const found = await deckToShow(file, flags, context);
  const deck = flags.capitals ? inCapitals(found) : found;
  await print(context, deckJson(deck, lang), () => {
    const remarks = remarkLines(deck, lang);
    const heading = deckText[lang].heading(deck.name, deck.pairs.length);
    return [heading, ...cardLines(deck, lang), ...(remarks.length > 0 ? [''] : []), ...remarks];
  });
}

type AddFlags = ReadingFlags & { name?: string; replace?: boolean; capitals?: boolean };

async function add(file: string, flags: AddFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const t = deckText[lang];
  const named = flags.name === undefined ? undefined : cleanText(flags.name);
  if (named !== undefined && (!named || isLongerThan(named, MAX_DECK_NAME_LENGTH))) {
    throw usageError(t.badName(MAX_DECK_NAME_LENGTH));
  }
  const read = await settledDeck(file, flags, context);
  const deck = { ...read, name: named ?? read.name };
  const random = localRandom();
  const kept = await writeOrFail(context, function* (shelves) {
    const list = { ...listToKeep(deck), capitals: flags.capitals };
    const saved = yield* saveDeck(shelves, list, () => randomId(random), flags.replace);
    if (saved.replaced) yield* freeFiles(shelves);
    return saved;
  });
  await print(
    context,
    {
      ...deckJson(kept.capitals ? inCapitals(deck) : deck, lang),
      id: kept.id,
      replaced: kept.replaced,
      keptAs: kept.keptAs,
    },
    () => [
      t.saved(deck.name, deck.pairs.length),
      ...(kept.replaced ? [t.replaced] : []),
      ...(kept.keptAs ? [t.keptAs(kept.keptAs)] : []),
      ...remarkLines(deck, lang),
      (deckRead(deck).wrong ? t.toAsk : t.toPlay)(typedName(deck.name, context)),
    ],
  );
}

async function list(context: Context): Promise<void> {
  const { lang } = context.display;
  const t = deckText[lang];
  const saved = await savedDecks(context);
  if (!saved.ok) throw new Failure(saved.error);
  const entry =
    (builtIn: boolean) =>
    ({ name, pairs, id = name }: Deck) => ({ id, name, builtIn, size: pairs.length });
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
      BUILT_IN_NAMES.map((name) => [
        name,
        deckLabel({ name, builtIn: true }, lang),
        size(builtInDeck(name)),
      ]),
    ),
    '',
    t.savedDecks,
    ...table(saved.value.map((deck) => [typedName(deck.name, context), size(deck)])),
    ...(saved.value.length === 0 ? [`  ${t.noneSaved}`] : []),
  ]);
}

async function remove(typed: string, context: Context): Promise<void> {
  const t = deckText[context.display.lang];
  const found = await savedDeck(typed, context);
  if (!found.ok) throw new Failure(found.error);
  const { id, name = '' } = found.value ?? {};
  if (id === undefined) {
    throw new Failure((findBuiltIn(typed) ? t.builtInStays : t.notSaved)(excerpt(typed)));
  }
  await writeOrFail(context, (shelves) => makeChange(shelves, { kind: 'remove-deck', id, name }));
  await print(context, { name, removed: true }, () => [t.removed(name)]);
}

async function exportDeck(
  typed: string,
  output: string | undefined,
  context: Context,
): Promise<void> {
  const { lang } = context.display;
  const t = deckText[lang];
  if (!output || !/\.xlsx$/i.test(output)) throw usageError(t.needsXlsx);
  const deck = await knownDeck(typed, context, toRows);
  if (!deck) throw new Failure(t.notSaved(excerpt(typed)));
  const { writeSpreadsheet } = await import('../../decks/write-sheet.ts');
  const name = deckLabel(deck, lang);
  await deliver([writeSpreadsheet(deck, name, lang)], output, context);
  await print(context, { name, output, size: deck.pairs.length }, () => [
    t.exported(name, output),
    ...(deck.media ? [t.exportedNoMedia] : []),
  ]);
}

export const declare: Declare = (program, lang, context) => {
  const t = deckHelp[lang];
  const { values } = cliText[lang];
  const deck = program.command('deck').alias('baralho').description(t.deck).helpCommand(false);
  addReadingFlags(deck.command(`show <${values.file}>`), lang)
    .description(t.show)
    .option('--capitals', cliText[lang].flags.capitals)
    .action((file, flags) => show(file, flags, context()));
  addReadingFlags(deck.command(`add <${values.file}>`), lang)
    .description(t.add)
    .addOption(valueFlag(`--name <${values.name}>`, t.name, lang, String))
    .option('--replace', t.replace)
    .option('--capitals', t.capitals)
    .option('--no-capitals', t.noCapitals)
    .action((file, flags) => add(file, flags, context()));
  deck
    .command('list')
    .description(t.list)
    .action(() => list(context()));
  deck
    .command(`export <${values.name}>`)
    .description(t.export)
    .addOption(valueFlag(`-o, --output <${values.file}>`, t.output, lang, String))
    .action((name, { output }) => exportDeck(name, output, context()));
  deck
    .command(`progress <${values.name}>`)
    .description(studyText[lang].help.progress)
    .addOption(valueFlag(`--player <${values.name}>`, cliText[lang].flags.yourName, lang, String))
    .action(async (name, { player }) =>
      (await import('./deck-progress.ts')).showProgress(name, player, context()),
    );
  deck
    .command(`remove <${values.name}>`)
    .description(t.remove)
    .action((name) => remove(name, context()));
};
