import { menuText } from '../../text/menus.ts';
import { serveText } from '../../text/serve.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { askOwnServer } from '../host/own-server.ts';
import { pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { Page } from '../ui/page.tsx';
import { QrCode } from '../ui/sharing.tsx';

/** What the program's menu opens: the address for the class, large enough to project. */
export function School() {
  const lang = useLang();
  const t = serveText[lang].school;
  const server = useLoaded(askOwnServer);
  if (server === undefined) return null;
  const address = server?.address;
  return (
    <Page title={menuText[lang].school} kind="rooms lobby">
      <section class="panel">
        <p>{address ? t.invite : server ? t.noNetwork : t.stopped}</p>
        {address && <p class="address">{address}</p>}
        <a class="button primary" href={pathTo('')} data-first>
          {t.start}
        </a>
        {server && (
          <>
            <p class="note">{t.firewall}</p>
            <p class="note">{t.howToStop}</p>
          </>
        )}
      </section>
      {address && <QrCode text={address} label={webDecksText[lang].qr} />}
    </Page>
  );
}
