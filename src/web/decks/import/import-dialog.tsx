import { useMemo, useRef, useState } from 'preact/hooks';
import { listToKeep } from '../../../app/deck-remarks.ts';
import { excerpt } from '../../../core/clean-text.ts';
import type { Lang } from '../../../core/language.ts';
import type { Result } from '../../../core/result.ts';
import { fail } from '../../../core/result.ts';
import { isBareWord } from '../../../decks/pictures/illustrate.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../decks/read/limits.ts';
import { readDeck, readDeckText } from '../../../decks/read/read-deck.ts';
import type { DeckProblem, ReadDeck, Reading, Skipped } from '../../../decks/read/types.ts';
import type { KeptList } from '../../../decks/table.ts';
import { commonText } from '../../../text/common.ts';
import { doubtQuestions } from '../../../text/deck-doubts.ts';
import { deckProblems } from '../../../text/deck-reading.ts';
import { word } from '../../../text/translated.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { gridText } from '../../../text/web-grid.ts';
import { importText } from '../../../text/web-import.ts';
import { webRecordsText } from '../../../text/web-records.ts';
import { sleep } from '../../host/page.ts';
import { useLang } from '../../state/settings.ts';
import { useLoaded } from '../../state/signal.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, Problem, Select } from '../../ui/fields.tsx';
import { bytesOf } from '../../ui/files.tsx';
import { leaveList, listLeft } from '../journal.ts';
import { KindFields } from '../words/kind-fields.tsx';
import { CardTable } from './cut-table.tsx';
import { DoubtChoices, Outcome } from './outcome.tsx';

interface Props {
  /** A file, or the text to start from. */
  source: File | string;
  /** How many more cards the deck takes. */
  room: number;
  /** The deck has a name already, so a line that would be its title is one more that made no card. */
  isNamed?: boolean;
  /** False keeps the dialog open. */
  onDone(list: KeptList): unknown;
  onClose(): void;
}

type Read = Result<ReadDeck, DeckProblem | { code: 'unreadable' }>;

/** A list this long takes more than a frame to read, so it waits for a pause in the typing. */
const LONG_LIST = 5000;
const PAUSE_MS = 300;

async function readFile(file: File, reading: Reading, lang: Lang): Promise<Read> {
  if (file.size > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  const bytes = await bytesOf(file);
  return bytes
    ? readDeck(bytes, { ...reading, lang, fileName: file.name })
    : fail({ code: 'unreadable' });
}

/** The last reading stays on the screen until the next is ready. */
function useRead(source: File | string, reading: Reading): { read?: Read; isLatest: boolean } {
  const lang = useLang();
  const asked = useMemo(() => ({}), [source, reading]);
  const latest = useRef(asked);
  latest.current = asked;
  const found = useLoaded(async () => {
    if (typeof source !== 'string') return { asked, read: await readFile(source, reading, lang) };
    if (source.length > LONG_LIST) await sleep(PAUSE_MS);
    return {
      asked,
      ...(latest.current === asked &&
        source.trim() && { read: readDeckText(source, { ...reading, lang }) }),
    };
  }, asked);
  return { ...found, isLatest: found?.asked === asked };
}

function withoutTitle({ title, ...deck }: ReadDeck): ReadDeck {
  if (!title) return deck;
  const line: Skipped = { ...title, reason: 'above-list', whole: title.text };
  return { ...deck, skipped: [line, ...deck.skipped] };
}

/** The one step from a file or a pasted list to cards. Nothing is taken while a doubt is open. */
export function ImportDialog({ source, room, isNamed, onDone, onClose }: Props) {
  const lang = useLang();
  const [t, decks] = [importText[lang], webDecksText[lang]];
  const isText = typeof source === 'string';
  const [text, setText] = useState(() => (isText ? source || listLeft() : ''));
  const [reading, setReading] = useState<Reading>({});
  const { read, isLatest } = useRead(isText ? text : source, reading);
  const top = useRef<HTMLDivElement>(null);

  const deck = read?.ok ? (isNamed ? withoutTitle(read.value) : read.value) : undefined;
  const error = read?.ok === false ? read.error : undefined;
  const table = deck?.table ?? (error && 'table' in error ? error.table : undefined);
  const [doubt] = deck?.doubts ?? [];
  const count = deck?.pairs.length ?? 0;
  const problem =
    error?.code === 'unreadable'
      ? webRecordsText[lang].unreadableFile
      : error
        ? word(deckProblems[lang], error)
        : count > room
          ? gridText[lang].deckFull
          : '';
  const said = doubt ? doubtQuestions[lang][doubt.code] : deck ? commonText[lang].pairs(count) : '';

  // What was said of the columns does not hold for another sheet, or another way to cut the lines.
  const choose = (part: Reading) =>
    setReading(({ roles, columns, header, ...rest }) =>
      'sheet' in part
        ? part
        : 'separator' in part || 'cards' in part
          ? { ...rest, ...part }
          : { roles, columns, header, ...rest, ...part },
    );
  function type(typed: string): void {
    setText(typed);
    leaveList(typed);
    // Nor for another list.
    if (!typed.includes(text.split('\n', 1).join()) && !text.includes(typed.trim() || '\0'))
      setReading({});
  }
  async function finish(deck: ReadDeck): Promise<void> {
    if ((await onDone(listToKeep(deck))) === false) return;
    if (isText) leaveList('');
    onClose();
  }

  return (
    <Dialog
      title={isText ? decks.pasteList : excerpt(source.name, 60)}
      kind="import"
      onClose={onClose}
    >
      {isText && (
        <label class="field">
          <span>{t.list}</span>
          <textarea
            data-first
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={t.example}
            value={text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
      )}
      <div class="unseen" role="status" tabIndex={-1} ref={top}>
        {said}
      </div>
      {!read && !isText && <p>{t.reading}</p>}
      {doubt && (
        <DoubtChoices
          doubt={doubt}
          onChoose={(part) => {
            choose(part);
            top.current?.focus({ preventScroll: true });
          }}
        />
      )}
      <Problem text={problem} />
      {table?.sheets && table.sheets.all.length > 1 && doubt?.code !== 'sheet' && (
        <Select
          label={t.sheet}
          options={table.sheets.all.map((sheet) => ({ value: sheet, label: sheet }))}
          value={table.sheets.used}
          onChange={(sheet) => choose({ sheet })}
        />
      )}
      {table && <CardTable table={table} onChoose={choose} />}
      {(reading.make || (!doubt && deck?.pairs.every(isBareWord))) && (
        <KindFields making={reading} isOptional onChange={choose} />
      )}
      {deck && !doubt && <Outcome deck={deck} />}
      {(table || reading.separator) && !table?.sheets && (
        <details>
          <summary>{t.otherSign}</summary>
          <Field
            label={t.separator}
            maxLength={20}
            value={
              reading.separator === 'space'
                ? ' '
                : (reading.separator?.replace(/^[a-z]{3,}$/, '') ?? '')
            }
            onType={(mark) => choose({ separator: mark.trim() || (mark ? 'space' : undefined) })}
          />
        </details>
      )}
      <div class="actions even">
        {Object.values(reading).some((value) => value !== undefined) && (
          <Button icon="undo" label={t.automatic} onPress={() => setReading({})} />
        )}
        <Button
          look="primary"
          icon="check"
          label={doubt ? t.chooseFirst : t.use(count)}
          off={!deck || !isLatest || Boolean(doubt || problem)}
          onPress={() => deck && finish(deck)}
        />
      </div>
    </Dialog>
  );
}
