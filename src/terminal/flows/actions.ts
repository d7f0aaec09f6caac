import type { MenuAction } from '../../app/menus.ts';
import { readRanking } from '../../library/ranking.ts';
import { menuText } from '../../text/menus.ts';
import { rankingLines } from '../ranking-lines.ts';
import type { Ui } from '../ui.ts';
import { browseHistory, chooseUnfinished } from './history.ts';
import { managePlayers } from './players.ts';
import { joinRoom, openRoom } from './rooms.ts';
import { openToSchool } from './school.ts';
import type { Services } from './services.ts';
import { playFromMenu } from './services.ts';
import { setUpMatch } from './set-up.ts';

async function show(action: MenuAction, ui: Ui, services: Services): Promise<void> {
  const { lang } = ui.display;
  switch (action.type) {
    case 'language':
      ui.display.lang = lang === 'pt' ? 'en' : 'pt';
      return services.saveLanguage(ui.display.lang);
    case 'ranking': {
      const ranking = await services.read((shelves) => readRanking(shelves, action.game));
      return ui.page(menuText[lang].ranking, (width) =>
        ranking.ok ? rankingLines(ranking.value, lang, width) : [ranking.error],
      );
    }
    case 'resume':
      return chooseUnfinished(ui, services);
    case 'open-room':
      return openRoom(action.game, ui, services);
    case 'join-room':
      return joinRoom(ui, services);
    case 'school':
      return openToSchool(ui, services);
    case 'daily':
      return (await import('./daily.ts')).dailyFromMenu(ui, services);
    case 'history':
      return browseHistory(ui, services);
    case 'players':
      return managePlayers(ui, services);
  }
}

/** Does what a menu line says. Returns whether that was to play a new match. */
export async function perform(action: MenuAction, ui: Ui, services: Services): Promise<boolean> {
  if (action.type !== 'play') return show(action, ui, services).then(() => false);
  const table = await setUpMatch(action.lineup, ui, services);
  if (table) await playFromMenu(table, ui, services);
  return table !== null;
}
