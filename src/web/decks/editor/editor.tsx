import { useLayoutEffect, useState } from 'preact/hooks';
import { deckLabel } from '../../../app/labels.ts';
import type { Deck } from '../../../core/deck.ts';
import { MAX_DECK_NAME_LENGTH, MAX_DECK_PAIRS, MAX_WRONG } from '../../../core/deck.ts';
import type { Lang } from '../../../core/language.ts';
import { numberedName } from '../../../core/names.ts';
import { must } from '../../../core/result.ts';
import { builtInDeck } from '../../../decks/built-in/decks.ts';
import { findBuiltIn } from '../../../decks/built-in/names.ts';
import { asName, cellOfCard, copyOf, withList } from '../../../decks/edits.ts';
import type { KeptList } from '../../../decks/table.ts';
import { asTable, toPlay } from '../../../decks/table.ts';
import { foldersOf, listTables, tablesCalled } from '../../../library/decks.ts';
import { commonText } from '../../../text/common.ts';
import { setUpText } from '../../../text/set-up.ts';
import { faultLine } from '../../../text/store.ts';
import { teacherText } from '../../../text/web-classes.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { gridText } from '../../../text/web-grid.ts';
import { newId } from '../../host/host.ts';
import { isImage } from '../../media/photos.ts';
import { readOrWarn } from '../../state/library.ts';
import type { Route } from '../../state/route.ts';
import { go, keepHere, keptHere, pathTo } from '../../state/route.ts';
import { settings, useLang } from '../../state/settings.ts';
import { useLoaded, useSignal } from '../../state/signal.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/files.tsx';
import { announce, notice, notify, useTold } from '../../ui/notices.tsx';
import { Missing, Page } from '../../ui/page.tsx';
import { downloadDecks, openDeckFile } from '../deck-files.ts';
import { useGivenFiles } from '../given-files.ts';
import { Importer } from '../import/importer.ts';
import { replayJournal } from '../journal.ts';
import { NameField } from '../name-field.tsx';
import { Share } from '../share.tsx';
import { CardTools } from './card-tools.tsx';
import { Draft, drafts } from './draft.ts';
import { checked } from './flaws.ts';
import { Grid } from './grid.tsx';
import { stepOf } from './grid-keys.ts';
import { Remarks } from './remarks.tsx';
import { usePhotos } from './use-photos.ts';
import { type Rows, useRows } from './use-rows.ts';
import { VoiceOptions } from './voice-options.tsx';

interface Opened {
  draft: Draft;
  folders: string[];
  /** The name that it has until it is given one. */
  untitled: string;
}

/** A save is told only once the typing has stopped. */
const TYPING_PAUSE_MS = 1500;

/** Undo, the search, and whether all is saved. */
function Toolbar({ draft, view, count }: { draft: Draft; view: Rows; count: number }) {
  const lang = useLang();
  const t = gridText[lang];
  const keeping = useSignal(draft.keeping);
  // A notice sticks to the top too, and may be the one that says to undo.
  const noticeHeight = useLoaded(
    async () => document.querySelector<HTMLElement>('.notice')?.offsetHeight ?? 0,
    useSignal(notice),
  );

  const problem =
    keeping === 'deleted'
      ? t.deleted
      : typeof keeping === 'object' && `${t.notSaved} ${faultLine(keeping, lang)}`;
  useTold(problem || '');
  const isEdited = draft.done.length + draft.undone.length > 0;
  useTold(keeping === 'saved' && isEdited ? `${t.keeping.saved}.` : '', TYPING_PAUSE_MS);

  function step(way: 'undo' | 'redo', movesFocus: boolean): void {
    const patch = draft.step(way);
    if (!patch) return;
    announce(t.stepped[way]);
    // Empty columns go with the step that brought them.
    view.ask({ wrong: 0, group: false });
    const { before, after } = patch.cards.find(({ after }) => after) ?? {};
    const column = view.columns.findIndex(
      (column) => before && after && cellOfCard(before, column) !== cellOfCard(after, column),
    );
    if (after && movesFocus) view.goTo(after.id, Math.max(0, column));
    else if (movesFocus && patch.cards.length > 0) view.goToEnd();
  }
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const way = stepOf(event);
      if (!way || (event.target as Element).closest('dialog, [type=search]')) return;
      event.preventDefault();
      step(way, true);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });

  return (
    <div class="toolbar" style={{ top: `${noticeHeight ?? 0}px` }}>
      <Button
        look="round"
        icon="undo"
        label={t.undo}
        repeats
        off={draft.done.length === 0}
        onPress={() => step('undo', false)}
      />
      <Button
        look="round"
        icon="redo"
        label={t.redo}
        repeats
        off={draft.undone.length === 0}
        onPress={() => step('redo', false)}
      />
      <p class="keeping">
        {count > 0 && <strong>{commonText[lang].pairs(count)}</strong>}
        <small>
          {t.keeping[typeof keeping === 'object' || keeping === 'deleted' ? 'failed' : keeping]}
        </small>
      </p>
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={view.filter.word}
        onInput={({ currentTarget }) => view.search(currentTarget.value)}
      />
      {problem && (
        <div class="problem aside">
          <p>{problem}</p>
          <Button icon="again" label={t.saveAgain} onPress={() => draft.save()} />
          <Button
            icon="download"
            label={webDecksText[lang].saveExport}
            onPress={() => downloadDecks(draft.table.get().name, [draft.table.get()])}
          />
        </div>
      )}
    </div>
  );
}

/** What can be done with the deck. It plays even where it cannot be saved. */
function Uses({ draft, off }: { draft: Draft; off: boolean }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const [sharing, setSharing] = useState<Deck | null>(null);
  const goTo = (screen: string) => (deck: Deck) => go(pathTo(screen), deck);
  const buttons = [
    ['share', t.share, setSharing],
    ['people', teacherText[lang].forClass, goTo('open-class')],
    ['print', t.print, goTo('print')],
    ['play', commonText[lang].play, goTo('memory')],
  ] as const;
  return (
    <>
      <div class="start">
        {buttons.map(([icon, label, next]) => (
          <Button
            key={icon}
            look={icon === 'play' ? 'primary' : 'tool'}
            {...{ icon, label, off }}
            onPress={() => draft.save().then(() => next(toPlay(draft.table.get())))}
          />
        ))}
      </div>
      {sharing && <Share deck={sharing} onClose={() => setSharing(null)} />}
    </>
  );
}

function useOpen(draft: Draft): void {
  useLayoutEffect(() => {
    const leave = draft.open();
    // From its first change on, a reload or Back finds the deck by its id.
    const stop = draft.keeping.follow(() => {
      keepHere(undefined, pathTo('edit', draft.table.get().id));
      stop();
    });
    return async () => {
      stop();
      await leave();
      if (draft.isAtRisk)
        notify(gridText[settings.get().lang].leftUnsaved(draft.table.get().name), true);
    };
  }, []);
}

function Editor({ draft, folders, untitled }: Opened) {
  const lang = useLang();
  const [t, decks] = [gridText[lang], webDecksText[lang]];
  const table = useSignal(draft.table);
  const [title] = useState(draft.keeping.get() === 'new' ? decks.create : decks.editing);
  const [source, setSource] = useState<File | string | null>(null);
  const view = useRows(table);
  const photos = usePhotos(draft);
  useOpen(draft);

  const take = (files: File[]) =>
    files.some(isImage) ? photos.addFiles(files) : openDeckFile(files[0], setSource);
  useGivenFiles(take);

  function add(list: KeptList): void {
    draft.edit((table) =>
      withList(
        { ...table, name: table.name === untitled ? asName(list.name) || untitled : table.name },
        list,
        newId,
      ),
    );
    announce(t.pasted(list.pairs.length));
    if (table.cards.length > 0)
      view.goTo(must(draft.table.get().cards[table.cards.length]).id, 'number');
  }

  function addColumn(columns: Partial<Rows['asked']>): void {
    // A step of its own, for undo to take back.
    if (table.cards.length > 0) draft.edit((table) => ({ ...table }));
    view.ask({ ...view.asked, ...columns });
  }

  const count = table.cards.filter((card) => checked(card).isDealt).length;
  const { asked } = view;
  return (
    <Page title={title} kind="editor">
      <div class="fields">
        <NameField
          label={decks.name}
          placeholder={untitled}
          value={table.name === untitled ? '' : table.name}
          onName={(name) => draft.edit((table) => ({ ...table, name: name || untitled }), 'name')}
        />
        <NameField
          label={decks.folder}
          known={folders}
          value={table.folder}
          onName={(folder) => draft.edit((table) => ({ ...table, folder }), 'folder')}
        />
      </div>
      <CardTools {...{ draft, photos }}>
        <Button icon="list" label={decks.pasteList} onPress={() => setSource('')} />
        <FileButton label={decks.openFile} onFile={(file) => take([file])} />
      </CardTools>
      <Toolbar {...{ draft, view, count }} />
      <Grid {...{ draft, view, photos }} onList={setSource} />
      <Remarks {...{ draft, view }} />
      <div class="actions">
        <Button
          icon="plus"
          label={t.addWrong}
          repeats
          off={asked.wrong >= MAX_WRONG}
          onPress={() => addColumn({ wrong: asked.wrong + 1 })}
        />
        <Button
          icon="plus"
          label={t.columns.group}
          off={asked.group}
          onPress={() => addColumn({ group: true })}
        />
      </div>
      <div>
        <Switch
          label={setUpText[lang].aids.capitals}
          isOn={table.capitals === true}
          onChange={(capitals) => draft.edit((table) => ({ ...table, capitals }))}
        />
        {table.capitals && <p class="note">{t.capitalsNote}</p>}
        <VoiceOptions draft={draft} />
        <details>
          <summary>{t.help}</summary>
          {t.tips.map((tip) => (
            <p key={tip} class="note">
              {tip}
            </p>
          ))}
        </details>
      </div>
      <Uses draft={draft} off={count === 0 || photos.progress.all > 0} />
      {source !== null && (
        <Importer
          key={typeof source === 'string' ? '' : source}
          source={source}
          room={MAX_DECK_PAIRS - table.cards.length}
          isNamed={table.name !== untitled}
          onDone={add}
          onClose={() => setSource(null)}
        />
      )}
    </Page>
  );
}

/** Without an argument, a new deck. A copy is of a built-in one. */
async function openDraft({ name: screen, argument }: Route, lang: Lang): Promise<Opened | null> {
  const t = webDecksText[lang];
  await replayJournal();
  const tables = (await readOrWarn(listTables)) ?? [];
  const stored = screen === 'edit' ? tablesCalled(tables, argument)[0] : undefined;
  const isFree = (name: string) => tablesCalled(tables, name).length === 0;
  const untitled = numberedName(t.untitled, MAX_DECK_NAME_LENGTH, isFree);
  const builtIn = screen === 'copy' && findBuiltIn(argument);
  const deck = builtIn && builtInDeck(builtIn);
  const fresh = deck
    ? copyOf(
        asTable({ ...deck, capitals: keptHere<boolean>() }),
        t.copyName(deckLabel(deck, lang)),
        newId,
      )
    : !argument && { id: newId(), name: untitled, folder: '', cards: [] };
  const table = stored ?? fresh;
  const unsaved = drafts.get(stored?.id ?? argument);
  const draft = unsaved ?? (table && new Draft(table, table === stored));
  return draft ? { draft, folders: foldersOf(tables), untitled } : null;
}

export function EditorScreen(route: Route) {
  const lang = useLang();
  const opened = useLoaded(() => openDraft(route, lang));
  if (opened === undefined) return null;
  return opened ? <Editor {...opened} /> : <Missing text={webDecksText[lang].noSuchDeck} />;
}
