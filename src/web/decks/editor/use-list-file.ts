import { useRef, useState } from 'preact/hooks';
import { fail } from '../../../core/result.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../decks/read/limits.ts';
import { openFile } from '../../../decks/read/read-deck.ts';
import type { Reading, Source } from '../../../decks/read/types.ts';
import { deckProblems } from '../../../text/deck-reading.ts';
import { word } from '../../../text/translated.ts';
import { webRecordsText } from '../../../text/web-records.ts';
import { useLang } from '../../state/settings.ts';
import { bytesOf } from '../../ui/files.tsx';

/** What is chosen before a file becomes text. */
export type Opening = Pick<Reading, 'sheet' | 'encoding'>;

export interface ListFile extends Source {
  file: File;
  opening: Opening;
}

/** The file that the editor's text came from. It opens even when it does not read, so that it can be mended. */
export function useListFile(onOpened: (opened: ListFile) => void) {
  const lang = useLang();
  const [opened, setOpened] = useState<ListFile | null>(null);
  const [problem, setProblem] = useState('');
  const latest = useRef(0);

  async function open(file: File, opening: Opening = {}): Promise<void> {
    const turn = ++latest.current;
    const isTooLarge = file.size > MAX_FILE_BYTES;
    const bytes = isTooLarge ? null : await bytesOf(file);
    if (!bytes && !isTooLarge) return setProblem(webRecordsText[lang].unreadableFile);
    const source = bytes ? await openFile(bytes, { ...opening, lang }) : fail(FILE_TOO_LARGE);
    if (turn !== latest.current) return;
    if (!source.ok) return setProblem(word(deckProblems[lang], source.error));
    if (!source.value.text.trim()) return setProblem(word(deckProblems[lang], { code: 'empty' }));
    const next = { ...source.value, file, opening };
    setProblem('');
    setOpened(next);
    onOpened(next);
  }

  return { opened, problem, open, close: () => setOpened(null) };
}
