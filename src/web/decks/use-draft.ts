import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { characters, cleanText } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import { MAX_DECK_NAME_LENGTH } from '../../core/deck.ts';
import { same } from '../../core/lists.ts';
import type { ReadOptions } from '../../decks/read/read-deck.ts';
import { readDeckText } from '../../decks/read/read-deck.ts';
import { writeList } from '../../decks/write-list.ts';
import { findDeck } from '../../library/decks.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { readOrWarn } from '../state/library.ts';
import { keepHere, keptHere, pathTo, route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import type { DeckKept } from './keep-deck.ts';
import { keepDeck } from './keep-deck.ts';
import type { Opened } from './read-file.ts';
import { readFile } from './read-file.ts';

/** How to read the list, as the form has it. */
export interface Reading {
  header: 'guess' | 'yes' | 'no';
  columns: string;
  sheet?: string;
}

export interface Draft {
  name: string;
  text: string;
  reading: Reading;
  /** The stored deck that this is a revision of. */
  edited: Deck | null;
  /** Whether the name and the list are as they were opened or last saved. */
  isSaved: boolean;
}

const GUESSING: Reading = { header: 'guess', columns: '' };

/** A list this long takes more than a frame to read, so it waits for a pause in the typing. */
const LONG_LIST = 5000;
const PAUSE_MS = 300;

/** Typing that was left unsaved, by the name in the address, for whoever comes back to it. */
const unsaved = new Map<string, { from: Deck | null; draft: Draft }>();

export function columnsIn(typed: string): [number, number] | undefined {
  const [a = 0, b = 0] =
    /^\s*(\d{1,5})\s*[,; ]\s*(\d{1,5})\s*$/.exec(typed)?.slice(1).map(Number) ?? [];
  return a > 0 && b > 0 && a !== b ? [a, b] : undefined;
}

const optionsOf = ({ header, columns, sheet }: Reading): ReadOptions => ({
  header: header === 'guess' ? undefined : header === 'yes',
  columns: columnsIn(columns),
  sheet,
});

const draftOf = (stored: Deck | null): Draft => ({
  name: stored?.name ?? '',
  text: stored ? writeList(stored.pairs) : '',
  reading: GUESSING,
  edited: stored,
  isSaved: true,
});

/** Typing is offered again only for the deck that it began from, and not for another of the same name. */
function firstDraft(argument: string, stored: Deck | null): Draft {
  const left = unsaved.get(argument);
  if (left && same(left.from, stored)) return left.draft;
  const here = keptHere<Draft>();
  return here && (!here.isSaved || !argument) ? here : draftOf(stored);
}

/** The list being edited. It stays in the history entry, so a reload or Back loses no typing. */
export function useDraft(stored: Deck | null) {
  const lang = useLang();
  const [{ argument, visit }] = useState(route.get);
  const [draft, setDraft] = useState(() => firstDraft(argument, stored));
  const [opened, setOpened] = useState<(Opened & { file: File; reading: Reading }) | null>(null);
  const latest = useRef(draft);
  latest.current = draft;
  const [fileProblem, setFileProblem] = useState('');
  const [settled, setSettled] = useState(draft.text);
  const change = (part: Partial<Draft>) =>
    setDraft((before) => {
      const next = { ...before, isSaved: false, ...part };
      if (next.isSaved) unsaved.delete(argument);
      else unsaved.set(argument, { from: argument ? (next.edited ?? stored) : null, draft: next });
      return next;
    });

  useLayoutEffect(() => {
    const settle = () => {
      setSettled(draft.text);
      if (route.get().visit === visit) keepHere(draft);
    };
    const timer = setTimeout(settle, PAUSE_MS);
    addEventListener('beforeunload', settle);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeunload', settle);
    };
  }, [draft]);

  const readNow = (text: string) => readDeckText(text, optionsOf(draft.reading));
  const shown = draft.text.length > LONG_LIST ? settled : draft.text;
  const read = useMemo(() => (shown.trim() ? readNow(shown) : null), [shown, draft.reading]);
  /** Until its text is edited, a workbook can be read again in another way. */
  const workbook = opened?.sheets && opened.text === draft.text ? opened : null;

  async function open(file: File, reading = GUESSING): Promise<void> {
    const result = await readFile(file, optionsOf(reading), lang);
    setFileProblem(result.ok ? '' : result.error);
    if (!result.ok) return;
    const { name, text } = result.value;
    const keepsName = draft.name !== '' && draft.name !== opened?.name;
    setOpened((before) => ({
      ...result.value,
      file,
      reading: before?.file === file ? before.reading : reading,
    }));
    setSettled(text);
    // Another file or sheet is another deck, whatever its name.
    change({ text, reading: GUESSING, name: keepsName ? draft.name : name, edited: null });
  }

  function setReading(reading: Reading): void {
    if (workbook) {
      setOpened({ ...workbook, reading });
      void open(workbook.file, reading);
    } else change({ reading });
  }

  /** Saves what is written now. When storage fails, the deck still plays. */
  async function save(): Promise<(DeckKept & { deck: Deck }) | null> {
    const now = readNow(draft.text);
    if (!now.ok) return null;
    const title = cleanText(draft.name) || now.value.name || webDecksText[lang].untitled;
    const name = characters(title).slice(0, MAX_DECK_NAME_LENGTH).join('').trim();
    const deck = { name, pairs: now.value.pairs };
    const kept = await keepDeck(deck, draft.edited);
    if (kept.saved) unsaved.delete(argument);
    if (route.get().visit !== visit) return null;
    if (kept.saved) {
      const part = { name, edited: deck, isSaved: true };
      keepHere({ ...draft, ...part }, argument ? pathTo('edit', name) : undefined);
      // More may have been typed while it was being saved.
      change(latest.current === draft ? part : { edited: deck });
    }
    return { ...kept, deck };
  }

  async function discard(): Promise<void> {
    const name = draft.edited?.name ?? argument;
    setOpened(null);
    change(draftOf((await readOrWarn((shelves) => findDeck(shelves, name))) ?? null));
  }

  return {
    ...{ draft, read, opened, fileProblem, change, open, save, discard, setReading },
    reading: workbook?.reading ?? draft.reading,
    sheets: workbook?.sheets ?? [],
  };
}
