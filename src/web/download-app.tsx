import { useState } from 'preact/hooks';
import { webText } from '../text/web.ts';
import { webDecksText } from '../text/web-decks.ts';
import { appFile } from './decks/deck-page.ts';
import { useLang } from './state/settings.ts';
import { Button } from './ui/button.tsx';
import { Dialog } from './ui/dialog.tsx';
import { Problem } from './ui/fields.tsx';
import { download } from './ui/files.tsx';

export function DownloadApp({ onClose }: { onClose(): void }) {
  const t = webDecksText[useLang()];
  const [problem, setProblem] = useState('');
  const save = async () => {
    const file = await appFile();
    if (file) download(file.name, [file], file.type);
    setProblem(file ? '' : t.noPage);
  };
  return (
    <Dialog title={webText[useLang()].download} onClose={onClose}>
      <p>{t.aboutFile}</p>
      <Problem text={problem} />
      <div class="actions even">
        <Button look="primary" icon="download" label={t.saveApp} onPress={save} />
      </div>
    </Dialog>
  );
}
