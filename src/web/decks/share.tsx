import { useMemo, useRef, useState } from 'preact/hooks';
import type { Deck } from '../../core/deck.ts';
import { encodeDeck } from '../../decks/link.ts';
import { writeList } from '../../decks/write-list.ts';
import { isLoopback, parseServer } from '../../online/protocol/address.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { download } from '../ui/files.tsx';
import { copyFrom, MAX_QR_LENGTH, QrCode } from '../ui/sharing.tsx';

export function Share({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const t = webDecksText[useLang()];
  const code = useMemo(() => encodeDeck(deck), [deck]);
  const [typed, setTyped] = useState('');
  const [told, setTold] = useState('');
  const field = useRef<HTMLInputElement>(null);

  const here = location.origin + location.pathname;
  const other = parseServer(typed);
  const link = code && (other ? `${other}/` : here) + pathTo('deck', code);
  const fitsQr = link !== null && link.length <= MAX_QR_LENGTH;
  const copy = async () =>
    setTold(field.current && (await copyFrom(field.current)) ? t.copied : t.copyByHand);
  // As .txt, a face that looks like a formula never opens in a spreadsheet as one.
  const saveFile = () => download(`${deck.name}.txt`, [writeList(deck.pairs)], 'text/plain');

  return (
    <Dialog title={deck.name} onClose={onClose}>
      {link && isLoopback(other ?? here) && <p class="warning">{t.loopback}</p>}
      {link && isLoopback(here) && (
        <Field
          label={t.address}
          placeholder="http://192.168.0.10:7373"
          inputMode="url"
          value={typed}
          onType={setTyped}
        />
      )}
      {typed.trim() && !other && <p class="note">{t.badAddress}</p>}
      {!fitsQr && <p class="warning">{link ? t.tooLargeForQr : t.tooLargeForLink}</p>}
      {link && <input ref={field} type="text" readOnly aria-label={t.link} value={link} />}
      <div class="actions even">
        {link && <Button look="primary" label={t.copy} onPress={copy} />}
        <Button icon="download" label={t.saveFile} onPress={saveFile} />
      </div>
      <p class="note" role="status">
        {told || (link && t.shareNote)}
      </p>
      {fitsQr && <QrCode text={link} label={t.qr} />}
    </Dialog>
  );
}
