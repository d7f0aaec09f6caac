import { commonText } from '../../text/common.ts';
import { menuText } from '../../text/menus.ts';
import { serveText } from '../../text/serve.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

/** Keeps the server open for as long as its address is on the screen. */
export async function openToSchool(ui: Ui, services: Services): Promise<void> {
  const { lang } = ui.display;
  const [title, t] = [menuText[lang].school, serveText[lang].school];
  const school = await services.openToSchool();
  if (!school.ok) return ui.page(title, () => [school.error]);
  const { addresses, here, hasMoved, ended, stop } = school.value;
  const [link, ...others] = addresses;
  try {
    const why = await ui.poster({
      title,
      lead: link ? t.invite : t.noNetwork,
      link,
      notes: [
        ...(others.length > 0 ? [t.orTry(commonText[lang].or(others))] : []),
        t.here(here),
        ...(hasMoved ? [t.moved] : []),
        t.firewall,
        t.keepOpen,
      ],
      closing: t.stop,
      until: ended,
    });
    if (why) await ui.page(title, () => [why]);
  } finally {
    await stop();
  }
}
