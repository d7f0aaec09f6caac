import { useState } from 'preact/hooks';
import { commonText } from '../text/common.ts';
import { menuText } from '../text/menus.ts';
import { webText } from '../text/web.ts';
import { DownloadApp } from './decks/app-file.tsx';
import { isSingleFile } from './host/page.ts';
import { pathTo } from './state/route.ts';
import { changeSettings, useLang } from './state/settings.ts';
import { ART } from './ui/art.ts';
import { Button } from './ui/button.tsx';
import { Page, SoundButton } from './ui/page.tsx';
import { Picture } from './ui/picture.tsx';

/** What is for grown-ups, or for now and then, and so stays off the first screen. */
export function More() {
  const lang = useLang();
  const [t, menu] = [webText[lang], menuText[lang]];
  const [isDownloading, setDownloading] = useState(false);
  const other = lang === 'pt' ? 'en' : 'pt';
  const places = [
    ['rooms', menu.rooms, ART.globe],
    ['classes', t.classes, ART.pencil],
    ['ranking', menu.ranking, ART.trophy],
    ['history', menu.history, ART.scroll],
    ['players', menu.players, ART.child],
  ] as const;
  return (
    <Page title={t.more} kind="more" tools={<SoundButton />}>
      <nav class="places" data-said={t.moreSaid}>
        {places.map(([screen, label, art]) => (
          <a key={screen} href={pathTo(screen)} data-first>
            <Picture face={art} />
            {label}
          </a>
        ))}
      </nav>
      <div class="actions">
        <span lang={commonText[other].locale}>
          <Button label={menu.otherLanguage} onPress={() => changeSettings({ lang: other })} />
        </span>
        {!isSingleFile && (
          <Button icon="download" label={t.download} onPress={() => setDownloading(true)} />
        )}
      </div>
      {isDownloading && <DownloadApp onClose={() => setDownloading(false)} />}
    </Page>
  );
}
