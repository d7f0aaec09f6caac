import { webText } from '../text/web.ts';
import { webDecksText } from '../text/web-decks.ts';
import { useAppFile } from './decks/app-file.ts';
import { useLang } from './state/settings.ts';
import { Button } from './ui/button.tsx';
import { Dialog } from './ui/dialog.tsx';
import { Problem } from './ui/fields.tsx';

export function DownloadApp({ onClose }: { onClose(): void }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const { problem, save } = useAppFile();
  return (
    <Dialog title={webText[lang].download} onClose={onClose}>
      <p>{t.aboutFile}</p>
      <Problem text={problem} />
      <div class="actions even">
        <Button look="primary" icon="download" label={t.saveApp} onPress={save} />
      </div>
    </Dialog>
  );
}
