import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Deck } from '../../core/deck.ts';
import type { SentDeck } from '../../decks/activity.ts';
import { encodeDeck } from '../../decks/link.ts';
import { asTable } from '../../decks/table.ts';
import { deckLink, isLoopback, parseServer } from '../../online/protocol/address.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { askOwnServer, ownServer } from '../host/own-server.ts';
import { isSingleFile } from '../host/page.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { useLoaded, useSignal } from '../state/signal.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { MAX_QR_LENGTH, QrCode, ShareLink } from '../ui/sharing.tsx';
import { useActivity } from './activity-options.tsx';
import { useAppFile } from './app-file.tsx';
import { downloadDecks, downloadSpreadsheet } from './deck-files.ts';

/** The address that a link should have, and whether the person must say which it is. */
function useAddress(): { own: string; isUsable: boolean } | undefined {
  const here = ownServer();
  const isUsable = here !== '' && !isLoopback(here);
  const server = useLoaded(async () => (isUsable ? null : askOwnServer()));
  if (server === undefined) return undefined;
  return server?.address ? { own: server.address, isUsable: true } : { own: here, isUsable };
}

function Files({ deck, sent, isMain }: { deck: Deck; sent: SentDeck; isMain: boolean }) {
  const t = webDecksText[useLang()];
  const canSend =
    isMain &&
    navigator.canShare?.({ files: [new File([''], 'recreio.html', { type: 'text/html' })] });
  const { problem, save, send } = useAppFile(sent, canSend);
  const shown = { ...sent, voices: deck.voices };

  return (
    <>
      <div class="actions even">
        <Button
          look={isMain ? 'primary' : undefined}
          icon="download"
          label={t.savePage}
          onPress={save}
        />
        {canSend && <Button icon="share" label={t.sendPage} onPress={send} />}
        <Button
          icon="list"
          label={deck.media ? t.saveExport : t.saveFile}
          onPress={() =>
            deck.media ? downloadDecks(deck.name, [asTable(shown)]) : downloadSpreadsheet(shown)
          }
        />
      </div>
      <Problem text={problem} />
      <p class="note">
        {t.aboutPage} {deck.media && t.aboutExport}
      </p>
    </>
  );
}

export const Share = (props: { deck: Deck; onClose(): void }) => (
  <ShareAs {...props} {...useActivity(props.deck)} />
);

interface Props {
  deck: Deck;
  sent: SentDeck;
  controls?: ComponentChildren;
  onClose(): void;
}

/** A deck's link, if it fits in one and the app has an address. Null until that is known. */
export function useDeckLink(sent: SentDeck) {
  const code = useMemo(() => encodeDeck(sent), [sent]);
  const { choices } = useSignal(settings);
  const address = useAddress();
  if (!address) return null;
  const typed = address.isUsable ? '' : (choices.address ?? '');
  const named = parseServer(typed);
  const server = named ?? address.own;
  return {
    code,
    address,
    typed,
    named,
    server,
    link: code && server ? deckLink(server, code) : null,
  };
}

export function ShareAs({ deck, sent, controls, onClose }: Props) {
  const t = webDecksText[useLang()];
  const found = useDeckLink(sent);
  if (!found) return null;
  const { code, address, typed, named, server, link } = found;
  const fitsQr = link !== null && link.length <= MAX_QR_LENGTH;
  const files = <Files deck={deck} sent={sent} isMain={isSingleFile || !link} />;

  return (
    <Dialog title={deck.name} kind={fitsQr ? 'with-qr' : ''} onClose={onClose}>
      <div class="beside">
        <div class="sharing">
          {controls}
          {isSingleFile && files}
          {link && isLoopback(server) && <p class="warning">{t.loopback}</p>}
          {code && !address.isUsable && (
            <Field
              label={isSingleFile ? t.addressForLink : t.address}
              placeholder="http://192.168.0.10:7373"
              inputMode="url"
              value={typed}
              onType={(text) => remember('address', text)}
            />
          )}
          {typed.trim() && !named && <p class="note">{t.badAddress}</p>}
          {deck.media && <p class="warning">{t.mediaHasNoLink}</p>}
          {server && !fitsQr && !deck.media && (
            <p class="warning">{link ? t.tooLargeForQr : t.tooLargeForLink}</p>
          )}
          {link && <ShareLink link={link} label={t.link} title={deck.name} note={t.shareNote} />}
          {!isSingleFile && files}
        </div>
        {fitsQr && <QrCode text={link} label={t.qr} />}
      </div>
    </Dialog>
  );
}
