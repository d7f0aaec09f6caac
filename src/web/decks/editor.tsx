import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Deck } from '../../core/deck.ts';
import { findDeck } from '../../library/decks.ts';
import { commonText } from '../../text/common.ts';
import { deckProblems } from '../../text/deck-reading.ts';
import { setUpText } from '../../text/set-up.ts';
import { word } from '../../text/translated.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { readOrWarn } from '../state/library.ts';
import { go, keptHere, pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { FileButton } from '../ui/files.tsx';
import { announce, notify } from '../ui/notices.tsx';
import { Empty, Missing, Page } from '../ui/page.tsx';
import { Preview } from './preview.tsx';
import { ReadingOptions } from './reading-options.tsx';
import { Share } from './share.tsx';
import type { Draft } from './use-draft.ts';
import { useDraft } from './use-draft.ts';

/** Puts the caret at the end of a line, and that line in sight. */
function goToLine(area: HTMLTextAreaElement, line: number): void {
  const end = area.value.split('\n', line).join('\n').length;
  area.setSelectionRange(end, end);
  area.focus();
  area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

/** A file dropped anywhere on the page. Left to itself, the browser would navigate to it. */
function useDroppedFile(onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onFile(file);
    };
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, listen);
    return () => {
      for (const type of types) removeEventListener(type, listen);
    };
  });
}

function Editor({ stored }: { stored: Deck | null }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const list = useDraft(stored);
  const { draft, read, opened } = list;
  const area = useRef<HTMLTextAreaElement>(null);
  const [sharing, setSharing] = useState<Deck | null>(null);
  const [offered, setOffered] = useState<File | null>(null);

  const [discarding, setDiscarding] = useState(false);

  const offer = (file: File) =>
    draft.text.trim() && draft.text !== opened?.text ? setOffered(file) : void list.open(file);
  useDroppedFile(offer);

  const count = read?.ok ? commonText[lang].pairs(read.value.pairs.length) : '';
  useEffect(() => announce(count), [count]);

  const saveThen = (next?: (deck: Deck) => void) => async () => {
    const kept = await list.save();
    if (!kept) return;
    next?.(kept.deck);
    if (!next || kept.isNews) notify(kept.message);
  };
  const off = !read?.ok;

  return (
    <Page title={stored ? t.editing : t.create} kind="set-up editor">
      {(stored || draft.edited) && (
        <div class={draft.isSaved ? 'aside idle' : 'aside'} inert={draft.isSaved}>
          <p>{t.unsaved}</p>
          <Button icon="undo" label={t.discard} onPress={() => setDiscarding(true)} />
        </div>
      )}
      <div class="columns">
        <div class="column">
          <Field
            label={t.name}
            placeholder={(read?.ok && read.value.name) || t.untitled}
            value={draft.name}
            onType={(name) => list.change({ name })}
          />
          <label class="field">
            <span>{t.list}</span>
            <textarea
              ref={area}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              placeholder={t.example}
              value={draft.text}
              onInput={({ currentTarget }) => list.change({ text: currentTarget.value })}
            />
          </label>
          <div class="file">
            <FileButton label={t.openFile} onFile={offer} />
            <small>{t.dropNote}</small>
          </div>
          <Problem text={list.fileProblem} />
          <ReadingOptions reading={list.reading} sheets={list.sheets} onChange={list.setReading} />
        </div>
        <section class="panel">
          {!read && <Empty art={ART.pencil} text={t.waiting} />}
          {read?.ok && (
            <Preview
              deck={read.value}
              onFix={(line) => area.current && goToLine(area.current, line)}
            />
          )}
          <Problem text={read && !read.ok ? word(deckProblems[lang], read.error) : ''} />
          {opened?.remarks.map((remark) => (
            <p key={remark} class="note">
              {remark}
            </p>
          ))}
        </section>
      </div>
      <div class="start">
        <Button look="tool" icon="check" label={t.save} off={off} onPress={saveThen()} />
        <Button look="tool" icon="share" label={t.share} off={off} onPress={saveThen(setSharing)} />
        <Button
          look="tool"
          icon="print"
          label={t.print}
          off={off}
          onPress={saveThen((deck) => go(pathTo('print'), deck))}
        />
        <Button
          look="primary"
          icon="play"
          label={setUpText[lang].play}
          off={off}
          onPress={saveThen((deck) => go(pathTo('memory'), deck))}
        />
      </div>
      {sharing && <Share deck={sharing} onClose={() => setSharing(null)} />}
      {discarding && (
        <Confirm
          title={t.discard}
          text={t.askDiscard}
          onYes={list.discard}
          onClose={() => setDiscarding(false)}
        />
      )}
      {offered && (
        <Confirm
          title={t.replaceList}
          text={t.askReplace(offered.name)}
          onYes={() => list.open(offered)}
          onClose={() => setOffered(null)}
        />
      )}
    </Page>
  );
}

/** Without a name, a new deck. */
export function EditorScreen({ name }: { name: string }) {
  const t = webDecksText[useLang()];
  const stored = useLoaded(
    async () => (name && (await readOrWarn((shelves) => findDeck(shelves, name)))) || null,
  );
  if (stored === undefined) return null;
  if (name && !stored && keptHere<Draft>()?.isSaved !== false)
    return <Missing text={t.noSuchDeck} />;
  return <Editor stored={stored} />;
}
