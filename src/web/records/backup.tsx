import { useState } from 'preact/hooks';
import { dateLabel } from '../../app/history.ts';
import { fail } from '../../core/result.ts';
import { MAX_ARCHIVE_BYTES, TOO_LARGE } from '../../library/archive.ts';
import { archiveProblems, archiveText } from '../../text/archive.ts';
import { word } from '../../text/translated.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { useLang } from '../state/settings.ts';
import { checkArchive, exportAll, importEntries } from '../storage/archive.ts';
import { Button } from '../ui/button.tsx';
import { bytesOf, download, FileButton } from '../ui/files.tsx';

/** Whether there was anything to read. */
export async function downloadBackup(): Promise<boolean> {
  const parts = await exportAll();
  const stamp = dateLabel(new Date().toISOString(), 'year-first').replace(/\D/g, '-');
  if (parts) download(`recreio-${stamp}.json`, parts, 'application/json');
  return parts !== null;
}

export function Backup() {
  const lang = useLang();
  const t = webRecordsText[lang];
  const [message, setMessage] = useState('');

  async function importFile(file: File): Promise<string> {
    setMessage(`${archiveText[lang].importing}...`);
    const bytes = file.size <= MAX_ARCHIVE_BYTES && (await bytesOf(file));
    if (bytes === null) return t.unreadableFile;
    const entries = bytes ? await checkArchive(bytes) : fail(TOO_LARGE);
    if (!entries.ok) return word(archiveProblems[lang], entries.error);
    const counts = await importEntries(entries.value);
    return counts ? archiveText[lang].imported(counts) : t.storageFailed;
  }

  return (
    <section class="panel">
      <h2>{t.backUp}</h2>
      <p>{t.backUpNote}</p>
      <div class="actions even">
        <Button
          icon="download"
          label={t.export}
          onPress={async () => setMessage((await downloadBackup()) ? '' : t.exportFailed)}
        />
        <FileButton label={t.import} onFile={(file) => importFile(file).then(setMessage)} />
      </div>
      <p class="told" role="status">
        {message}
      </p>
    </section>
  );
}
