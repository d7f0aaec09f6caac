import { useRef, useState } from 'preact/hooks';
import { excerpt } from '../../../core/clean-text.ts';
import { MAX_DECK_PAIRS } from '../../../core/deck.ts';
import { fitsDeck, MEDIA_LIMITS, type MediaFile } from '../../../core/media.ts';
import type { Result } from '../../../core/result.ts';
import { withPhoto } from '../../../decks/edits.ts';
import { labelOfFile } from '../../../decks/photo-label.ts';
import { filesIn } from '../../../decks/table.ts';
import { word } from '../../../text/translated.ts';
import { type MediaProblem, mediaProblems, webCardsText } from '../../../text/web-cards.ts';
import { newId } from '../../host/host.ts';
import { heldFiles, hold } from '../../media/files.ts';
import { type Photo, readPhoto } from '../../media/photos.ts';
import { useLang } from '../../state/settings.ts';
import { notify } from '../../ui/notices.tsx';
import type { Draft } from './draft.ts';

const FULL: MediaProblem = { code: 'deck-full' };

type Source = { name: string; read(): Promise<Result<Photo, MediaProblem>> };

/** Brings photos and sounds into a draft, within a deck's limits. */
export function usePhotos(draft: Draft) {
  const lang = useLang();
  const [progress, setProgress] = useState({ done: 0, all: 0 });
  const [problems, setProblems] = useState<string[]>([]);
  const queue = useRef(Promise.resolve());

  /** The draft stores it together with the card that takes it. */
  async function admit(file: MediaFile): Promise<MediaProblem | null> {
    const others = filesIn(draft.table.get()).filter((hash) => hash !== file.hash);
    if (!fitsDeck([...heldFiles(others), file])) return FULL;
    await hold([file]);

    return null;
  }

  async function addAll(sources: readonly Source[]): Promise<void> {
    const t = webCardsText[lang];
    const counts = { added: 0, repeated: 0 };
    for (const { name, read } of sources) {
      const photo = await read();
      const isFull = draft.table.get().cards.length >= MAX_DECK_PAIRS;
      const refusal = isFull ? FULL : photo.ok ? await admit(photo.value.file) : photo.error;
      if (refusal)
        setProblems((before) => [
          ...before,
          [excerpt(name), word(mediaProblems[lang], refusal)].filter(Boolean).join(': '),
        ]);
      else if (photo.ok) {
        const { file, isCropped } = photo.value;
        const isNew = !filesIn(draft.table.get()).includes(file.hash);
        const side = { text: labelOfFile(name), photo: file.hash, ...(isCropped && { isCropped }) };
        if (isNew) draft.editCards((cards) => withPhoto(cards, side, newId()), 'photos');
        counts[isNew ? 'added' : 'repeated']++;
      }
      setProgress(({ done, all }) => ({ done: done + 1, all }));
    }
    if (counts.added + counts.repeated > 0) notify(t.photosAdded(counts.added, counts.repeated));
    setProgress((now) => (now.done < now.all ? now : { done: 0, all: 0 }));
  }

  function add(sources: readonly Source[]): void {
    const isTooMany = filesIn(draft.table.get()).length + sources.length > MEDIA_LIMITS.deckFiles;
    setProblems(isTooMany ? [word(mediaProblems[lang], FULL)] : []);
    if (isTooMany) return;
    setProgress(({ done, all }) => ({ done, all: all + sources.length }));
    // One at a time: a photo takes 50 MB while it is decoded.
    queue.current = queue.current.then(() => addAll(sources));
  }

  return {
    progress,
    problems,
    admit,
    addFiles: (files: readonly File[]) =>
      add(files.map((file) => ({ name: file.name, read: () => readPhoto(file) }))),
    addPhoto: (photo: Result<Photo, MediaProblem>) => add([{ name: '', read: async () => photo }]),
  };
}

export type Photos = ReturnType<typeof usePhotos>;
