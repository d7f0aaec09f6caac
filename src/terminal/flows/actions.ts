import { menuText } from '../../text/catalog/menus.ts';
import type { MenuAction } from '../../text/menu-tree.ts';
import { rankingLines } from '../ranking-lines.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';
import { setUpMatch } from './set-up.ts';

/** Does what a menu line says. */
export async function perform(action: MenuAction, ui: Ui, services: Services): Promise<void> {
  const { lang } = ui.display;
  switch (action.type) {
    case 'language':
      ui.display.lang = lang === 'pt' ? 'en' : 'pt';
      return services.saveLanguage(ui.display.lang);
    case 'ranking': {
      const ranking = services.ranking(action.game);
      return ui.page(menuText[lang].ranking, (width) =>
        ranking.ok ? rankingLines(ranking.value, lang, width) : [ranking.error],
      );
    }
    case 'play': {
      const table = await setUpMatch(action.lineup, ui, services);
      return table ? ui.match(table, 'menu').finally(() => table.leave()) : undefined;
    }
  }
}
