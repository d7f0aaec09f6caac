import { useState } from 'preact/hooks';
import { webText } from '../../text/web.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/page.tsx';

const ComfortDialog = lazy(async () => (await import('./comfort-dialog.tsx')).ComfortDialog);

export function ComfortButton({ look }: { look?: 'round' }) {
  const t = webText[useLang()];
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} icon="sliders" label={t.comfort} onPress={() => setOpen(true)} />
      {isOpen && <ComfortDialog onClose={() => setOpen(false)} />}
    </>
  );
}
