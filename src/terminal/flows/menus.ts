import { type MenuId, menuNode } from '../../text/menu-tree.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

/** Services load with the first choice that needs them, so the first frame comes early. */
export async function runMenu(
  ui: Ui,
  id: MenuId,
  services: () => Promise<Services>,
): Promise<void> {
  let selected = 0;
  for (;;) {
    const { title, entries } = menuNode(id, ui.display.lang);
    const choice = await ui.menu({ title, items: entries, selected });
    const action = entries[choice ?? -1]?.action;
    if (choice === null || !action || action.type === 'quit') return;
    selected = choice;
    if (action.type === 'open') {
      await runMenu(ui, action.menu, services);
    } else {
      const { perform } = await import('./actions.ts');
      await perform(action, ui, await services());
      // After a match, the game's main menu is where the ranking is.
      if (action.type === 'play' && id !== action.lineup.game) return;
    }
  }
}
