import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { deckChoices, groupChoices } from '../../app/decks.ts';
import { plainWord } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import { MAX_DECK_PAIRS } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { nameKey } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import { inCapitals } from '../../decks/capitals.ts';
import { asName, withList, wordsOfTable } from '../../decks/edits.ts';
import type { DeckTable, KeptList } from '../../decks/table.ts';
import { isDealt, toPlay } from '../../decks/table.ts';
import { foldersOf, listTables } from '../../library/decks.ts';
import { canStudy } from '../../study/progress.ts';
import { commonText } from '../../text/common.ts';
import { deckText } from '../../text/deck-commands.ts';
import { setUpText } from '../../text/set-up.ts';
import { studyText } from '../../text/study.ts';
import { webText } from '../../text/web.ts';
import { teacherText } from '../../text/web-classes.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { wordsText } from '../../text/web-words.ts';
import { newId } from '../host/host.ts';
import { loadLibrary } from '../media/art.tsx';
import { ExportReminder } from '../records/backup.tsx';
import { ConfirmChange, LastChange } from '../records/changes.tsx';
import { deckOption } from '../set-up/options.tsx';
import { useLibrary } from '../state/library.ts';
import { go, keepHere, keptHere, pathTo } from '../state/route.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import type { IconName } from '../ui/button.tsx';
import { Button, Icon } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';
import { FileButton } from '../ui/files.tsx';
import { notify } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { downloadDecks, openDeckFile } from './deck-files.ts';
import { DeckMenu, FolderForm } from './deck-menu.tsx';
import { useGivenFiles } from './given-files.ts';
import { Importer } from './import/importer.ts';
import { keepDecks } from './keep-deck.ts';
import { Share } from './share.tsx';

type Tool = [icon: IconName, label: string, act: () => void, off?: boolean];

/** With fewer, the eye is quicker. */
const SEARCHED_FROM = 6;

function Entry({
  label,
  art,
  count,
  studyKey,
  tools,
}: {
  label: string;
  art: ComponentChildren;
  count: number;
  studyKey: string | false | undefined;
  tools: Tool[];
}) {
  const lang = useLang();
  return (
    <li class="panel entry deck">
      <span class="thumb art" aria-hidden="true">
        {art}
      </span>
      <span class="about">
        <strong dir="auto">{label}</strong>
        <small>{commonText[lang].pairs(count)}</small>
      </span>
      {studyKey && (
        <a
          class="button"
          href={pathTo('study', studyKey)}
          aria-label={webDecksText[lang].of(studyText[lang].title, label)}
        >
          <Icon name="sprout" />
          {studyText[lang].title}
        </a>
      )}
      <span class="actions">
        {tools.map(([icon, action, act, off = false]) => (
          <Button
            key={icon}
            look="round"
            {...{ icon, off }}
            label={webDecksText[lang].of(action, label)}
            onPress={act}
          />
        ))}
      </span>
    </li>
  );
}

const usesOf = (deck: () => Deck, lang: Lang, off = false): Tool[] => [
  ['play', commonText[lang].play, () => go(pathTo('memory'), deck()), off],
  ['people', teacherText[lang].forClass, () => go(pathTo('open-class'), deck()), off],
  ['print', webDecksText[lang].print, () => go(pathTo('print'), deck()), off],
];

function BuiltInDecks() {
  const { lang, choices } = useSignal(settings);
  const capitals = choices['built-in.capitals'] === 'true';
  const options = useMemo(() => deckChoices([], lang).map(deckOption), [lang]);
  const listOf = (wanted?: string) => (
    <ul class="entries">
      {options
        .filter(({ group }) => group === wanted)
        .map(({ value, label, art, deck }) => (
          <Entry
            key={value}
            {...{ label, art }}
            count={deck.pairs.length}
            studyKey={canStudy(deck) && deck.name}
            tools={[
              ...usesOf(() => (capitals ? inCapitals(deck) : deck), lang),
              ['edit', webDecksText[lang].copyDeck, () => go(pathTo('copy', deck.name), capitals)],
            ]}
          />
        ))}
    </ul>
  );
  return (
    <>
      <h2>{deckText[lang].builtInDecks}</h2>
      <Switch
        label={setUpText[lang].aids.capitals}
        isOn={capitals}
        onChange={(isOn) => remember('built-in.capitals', isOn)}
      />
      {listOf()}
      {groupChoices(options, lang).map(({ group, label }) => (
        <details key={group} onToggle={loadLibrary}>
          <summary>{label}</summary>
          {listOf(group)}
        </details>
      ))}
    </>
  );
}

function OwnDecks({ tables }: { tables: DeckTable[] }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const [typed, setTyped] = useState(keptHere<string>() ?? '');
  useEffect(() => keepHere(typed), [typed]);
  const [open, setOpen] = useState<{
    kind: 'share' | 'menu' | 'remove' | 'folder';
    table: DeckTable;
  } | null>(null);
  const close = () => setOpen(null);
  const index = useMemo(
    () => tables.map((table) => ({ table, count: table.cards.filter(isDealt).length, words: '' })),
    [tables],
  );
  const wanted = plainWord(typed.trim());
  const found = index.filter((entry) => {
    if (wanted) entry.words ||= wordsOfTable(entry.table);
    return entry.words.includes(wanted);
  });
  const isIn = (folder: string) => (table: DeckTable) => nameKey(table.folder) === nameKey(folder);
  const listOf = (entries: typeof found) => (
    <ul class="entries">
      {entries.map(({ table, count }) => (
        <Entry
          key={table.id}
          label={table.name}
          art={<Picture face={ART.pencil} />}
          count={count}
          studyKey={count > 0 && table.id}
          tools={[
            ...usesOf(() => toPlay(table), lang, count === 0),
            ['share', t.share, () => setOpen({ kind: 'share', table }), count === 0],
            ['edit', t.edit, () => go(pathTo('edit', table.id))],
            ['more', t.more, () => setOpen({ kind: 'menu', table })],
          ]}
        />
      ))}
    </ul>
  );
  return (
    <>
      <h2>{deckText[lang].savedDecks}</h2>
      {(tables.length >= SEARCHED_FROM || typed) && (
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      )}
      <p class="told" role="status">
        {wanted && t.found(found.length)}
      </p>
      {foldersOf(found.map(({ table }) => table)).map((folder) => {
        const [all, entries] = [
          tables.filter(isIn(folder)),
          found.filter(({ table }) => isIn(folder)(table)),
        ];
        return (
          <details
            key={`${folder} ${wanted !== ''}`}
            class="folder"
            open={wanted !== '' || undefined}
          >
            <summary>
              <bdi>{folder}</bdi> ({entries.length})
            </summary>
            {listOf(entries)}
            <div class="actions">
              <Button
                icon="share"
                label={t.saveFolder}
                onPress={() => downloadDecks(folder, all).then(() => notify(t.folderSaved))}
              />
              <Button
                icon="edit"
                label={t.renameFolder}
                onPress={() => setOpen({ kind: 'folder', table: must(all[0]) })}
              />
            </div>
          </details>
        );
      })}
      {listOf(found.filter(({ table }) => !table.folder))}
      <ExportReminder />
      {open?.kind === 'share' && <Share deck={toPlay(open.table)} onClose={close} />}
      {open?.kind === 'menu' && (
        <DeckMenu
          table={open.table}
          tables={tables}
          onRemove={() => setOpen({ ...open, kind: 'remove' })}
          onClose={close}
        />
      )}
      {open?.kind === 'remove' && (
        <ConfirmChange
          title={t.remove}
          change={{ kind: 'remove-deck', id: open.table.id, name: open.table.name }}
          onClose={close}
        />
      )}
      {open?.kind === 'folder' && (
        <Dialog title={t.renameFolder} onClose={close}>
          <FolderForm
            label={t.save}
            tables={tables.filter(isIn(open.table.folder))}
            folders={foldersOf(tables)}
            onDone={close}
          />
        </Dialog>
      )}
    </>
  );
}

export function Decks() {
  const lang = useLang();
  const t = webDecksText[lang];
  const tables = useLibrary(listTables, []);
  const [source, setSource] = useState<File | null>(null);
  const take = ([file]: File[]) => openDeckFile(file, setSource);
  useGivenFiles(take);
  function create(list: KeptList): Promise<boolean> {
    const table = { id: newId(), name: asName(list.name) || t.untitled, folder: '', cards: [] };
    return keepDecks([withList(table, list, newId)], () => go(pathTo('edit', table.id)));
  }
  if (!tables) return null;
  return (
    <Page title={webText[lang].decks}>
      <div class="panel given">
        <Picture face={ART.books} />
        <div>{t.invitation}</div>
        <a class="button primary" href={pathTo('edit')} data-first>
          <Icon name="plus" />
          {t.create}
        </a>
        <FileButton label={t.openFile} onFile={(file) => take([file])} />
        <a class="button" href={pathTo('words')}>
          <Picture face={ART.letters} />
          {wordsText[lang].title}
        </a>
      </div>
      <LastChange only="remove-deck" />
      {tables.length > 0 && <OwnDecks tables={tables} />}
      <BuiltInDecks />
      {source && (
        <Importer
          source={source}
          room={MAX_DECK_PAIRS}
          onDone={create}
          onClose={() => setSource(null)}
        />
      )}
    </Page>
  );
}
