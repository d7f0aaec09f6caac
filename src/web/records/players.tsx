import { useState } from 'preact/hooks';
import { nameKey, parseName } from '../../core/names.ts';
import { commonText } from '../../text/common.ts';
import { careText } from '../../text/history.ts';
import { setUpProblems } from '../../text/set-up.ts';
import { word } from '../../text/translated.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { changeSettings, settings, useLang } from '../state/settings.ts';
import { useStored } from '../storage/database.ts';
import { listMatches } from '../storage/matches.ts';
import { changePlayer, deleteEverything, playersIn } from '../storage/players.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { notify } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Backup, downloadBackup } from './backup.tsx';

interface Change {
  title: string;
  question: string;
  /** Null when storage fails. */
  apply(): Promise<unknown>;
}

function Rename(props: { name: string; onName(name: string): void; onClose(): void }) {
  const lang = useLang();
  const t = careText[lang];
  const [typed, setTyped] = useState(props.name);
  const name = parseName(typed);
  const submit = (event: Event) => {
    event.preventDefault();
    if (!name.ok) return;
    props.onClose();
    if (name.value !== props.name) props.onName(name.value);
  };
  return (
    <Dialog title={t.rename} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label={t.newName} value={typed} onType={setTyped} />
        <Problem text={name.ok ? '' : word(setUpProblems[lang], name.error)} />
        <button type="submit" class="button primary">
          {webRecordsText[lang].save}
        </button>
      </form>
    </Dialog>
  );
}

/** The set-up screens offer the last names typed, and must not bring an old one back. */
async function changeEverywhere(from: string, to: string | null): Promise<unknown> {
  const done = await changePlayer(from, to);
  const names = settings
    .get()
    .names.map((name) => (nameKey(name) === nameKey(from) ? (to ?? '') : name));
  if (done) changeSettings({ names });
  return done;
}

export function Players() {
  const lang = useLang();
  const [t, web] = [careText[lang], webRecordsText[lang]];
  const players = useStored(async () => playersIn(await listMatches('all')));
  const [renaming, setRenaming] = useState<string | null>(null);
  const [change, setChange] = useState<Change | null>(null);
  if (!players) return null;

  const askRename = (from: string, to: string) => {
    const merges = players.some(({ name }) => name !== from && nameKey(name) === nameKey(to));
    const question = (merges ? t.askMerge : t.askRename)(from, to);
    setChange({ title: web.renameOf(from), question, apply: () => changeEverywhere(from, to) });
  };
  const askRemove = (name: string, matches: number) => {
    const question = t.askRemove(name, matches);
    setChange({ title: t.remove, question, apply: () => changeEverywhere(name, null) });
  };
  const askReset = () => {
    const apply = () => deleteEverything().finally(() => changeSettings({ names: [] }));
    setChange({ title: t.reset, question: t.askReset, apply });
  };
  const carryOut = async ({ apply }: Change) =>
    notify((await downloadBackup()) && (await apply()) ? web.done : web.storageFailed);

  return (
    <Page title={t.title}>
      {players.length === 0 && <p class="panel">{t.nobody}</p>}
      <ul class="entries">
        {players.map(({ name, matches }, index) => (
          <li key={name} class="panel entry">
            <span class="thumb initial" data-tone={index % 5} aria-hidden="true">
              {[...name][0]}
            </span>
            <span class="about">
              <strong>{name}</strong>
              <small>{commonText[lang].matches(matches)}</small>
            </span>
            <Button
              look="round"
              icon="edit"
              label={web.renameOf(name)}
              onPress={() => setRenaming(name)}
            />
            <Button
              look="round"
              icon="trash"
              label={web.removeOf(name)}
              onPress={() => askRemove(name, matches)}
            />
          </li>
        ))}
      </ul>
      <Backup />
      <div class="pager">
        <Button look="danger" icon="trash" label={t.reset} onPress={askReset} />
        <a href="LICENCES.txt">{web.licences}</a>
      </div>
      {renaming !== null && (
        <Rename
          name={renaming}
          onName={(to) => askRename(renaming, to)}
          onClose={() => setRenaming(null)}
        />
      )}
      {change && (
        <Confirm
          title={change.title}
          text={`${change.question} ${web.backsUpFirst}`}
          onYes={() => carryOut(change)}
          onClose={() => setChange(null)}
        />
      )}
    </Page>
  );
}
