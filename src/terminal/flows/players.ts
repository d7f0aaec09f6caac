import { nameKey } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import type { KnownPlayer } from '../../library/players.ts';
import { commonText } from '../../text/common.ts';
import { careText } from '../../text/history.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';
import { nameProblem } from './set-up.ts';

async function confirmThen(
  question: string,
  ui: Ui,
  change: () => Result<string, string>,
): Promise<void> {
  const { no, yes } = commonText[ui.display.lang];
  const t = careText[ui.display.lang];
  if (
    (await ui.menu({ title: t.title, intro: question, items: [{ label: no }, { label: yes }] })) !==
    1
  )
    return;
  const backup = change();
  await ui.page(t.title, () =>
    backup.ok ? [t.done(backup.value), '', t.howToUndo] : [backup.error],
  );
}

async function lookAfter(
  { name, matches }: KnownPlayer,
  all: KnownPlayer[],
  ui: Ui,
  services: Services,
): Promise<void> {
  const { lang } = ui.display;
  const t = careText[lang];
  const choice = await ui.menu({ title: name, items: [{ label: t.rename }, { label: t.remove }] });
  if (choice === 1)
    return confirmThen(t.askRemove(name, matches), ui, () => services.changePlayer(name, null));
  if (choice === null) return;
  const to = await ui.ask({
    title: name,
    prompt: t.newName,
    offered: name,
    problem: (typed) => nameProblem(typed, [], lang),
  });
  if (to === null || to === name) return;
  const merges = all.some((other) => other.name !== name && nameKey(other.name) === nameKey(to));
  await confirmThen((merges ? t.askMerge : t.askRename)(name, to), ui, () =>
    services.changePlayer(name, to),
  );
}

export async function managePlayers(ui: Ui, services: Services): Promise<void> {
  const { lang } = ui.display;
  const t = careText[lang];
  for (;;) {
    const players = services.players();
    if (!players.ok) return ui.page(t.title, () => [players.error]);
    const items = players.value.map(({ name, matches }) => ({
      label: name,
      note: commonText[lang].matches(matches),
    }));
    const choice = await ui.menu({
      title: t.title,
      intro: items.length > 0 ? '' : t.nobody,
      items: [...items, { label: t.reset }],
    });
    if (choice === null) return;
    const player = players.value[choice];
    await (player
      ? lookAfter(player, players.value, ui, services)
      : confirmThen(t.askReset, ui, services.deleteEverything));
  }
}
