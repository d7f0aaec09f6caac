import { type DeckChoice, groupChoices } from '../../app/decks.ts';
import { deckText } from '../../text/deck-commands.ts';
import { setUpText } from '../../text/set-up.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

/** The menu of cards: the first decks and the saved ones, then each group, and then a file. Null when the player backs out. */
export async function chooseDeck(
  decks: readonly DeckChoice[],
  now: DeckChoice,
  ui: Ui,
  services: Services,
): Promise<DeckChoice | null> {
  const { lang } = ui.display;
  // A file that was opened stays on the list while it is the one chosen.
  const listed = [...new Set([...decks, now])].filter(({ group }) => !group);
  const groups = groupChoices(decks, lang);
  const items = [...listed, ...groups, { label: deckText[lang].openFile }];
  let selected = items.findIndex((item) =>
    now.group ? 'group' in item && item.group === now.group : item === now,
  );
  for (;;) {
    const index = await ui.menu({
      title: setUpText[lang].cards,
      items,
      selected: Math.max(0, selected),
    });
    if (index === null || index < listed.length) return listed[index ?? -1] ?? null;
    selected = index;
    const opened = groups[index - listed.length];
    if (!opened) {
      const deck = await (await import('./open-list.ts')).openList(ui, services);
      return deck && { label: deck.name, deck };
    }
    const members = decks.filter(({ group }) => group === opened.group);
    const member = await ui.menu({
      title: opened.label,
      items: members,
      selected: Math.max(0, members.indexOf(now)),
    });
    if (member !== null) return members[member] ?? null;
  }
}
