import { dateLabel, gameLabel, playersLabel, resultLabel } from '../../app/history.ts';
import { duration, tableTitle } from '../../app/labels.ts';
import { GAMES } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import type { MatchFilter } from '../../match/record.ts';
import type { Summary } from '../../match/summary.ts';
import { commonText } from '../../text/common.ts';
import { historyText } from '../../text/history.ts';
import { matchText } from '../../text/match.ts';
import { menuText } from '../../text/menus.ts';
import { roomText } from '../../text/rooms.ts';
import { alignColumns } from '../layout.ts';
import type { Menu, Ui } from '../ui.ts';
import { playOrExplain } from './rooms.ts';
import type { Services } from './services.ts';
import { playFromMenu } from './services.ts';

const LIST_WIDTH = 73;

function matchItems(matches: Summary[], lang: Lang): Menu['items'] {
  const rows = matches.map((match) => [
    dateLabel(match.startedAt, lang),
    gameLabel(match, lang),
    playersLabel(match, lang),
    resultLabel(match, lang),
  ]);
  const labels = alignColumns(rows, 2, LIST_WIDTH);
  return matches.map((match, index) => ({
    label: labels[index] ?? '',
    note: `${tableTitle(match, lang)}. ${commonText[lang].moves(match.moves)}. ${matchText[lang].time(duration(match.playedMs))}`,
  }));
}

/** An unfinished match goes on, and a finished one is reviewed. */
async function open({ id, outcome }: Summary, ui: Ui, services: Services): Promise<void> {
  const opened = outcome ? services.finished(id) : services.resume(id);
  if (!opened.ok) return ui.page(historyText[ui.display.lang].title, () => [opened.error]);
  const { value } = opened;
  return 'steps' in value ? ui.review(services.review(value)) : playFromMenu(value, ui, services);
}

export async function chooseUnfinished(ui: Ui, services: Services): Promise<void> {
  const { lang } = ui.display;
  const title = menuText[lang].resume;
  const found = services.unfinished();
  if (!found.ok) return ui.page(title, () => [found.error]);
  const tickets = services.tickets();
  const seats = tickets.map(({ savedAt, code, game, name, names, server }) => ({
    label: `${dateLabel(savedAt, lang)}  ${commonText[lang].shortGames[game]}  ${roomText[lang].room(code)}: ${name}`,
    note: `${roomText[lang].seated(commonText[lang].and(names))} ${server}`,
  }));
  const items = [...seats, ...matchItems(found.value, lang)];
  if (items.length === 0) return ui.page(title, () => [historyText[lang].nothingToResume]);
  const choice = (await ui.menu({ title, items })) ?? -1;
  const [ticket, match] = [tickets[choice], found.value[choice - tickets.length]];
  if (ticket) await playOrExplain(await services.rooms.return([ticket]), ui, services);
  if (match) await open(match, ui, services);
}

export async function browseHistory(ui: Ui, services: Services): Promise<void> {
  const { lang } = ui.display;
  const t = historyText[lang];
  const filter: MatchFilter = {};
  let asked = 1;

  const nextGame = () => {
    filter.game = GAMES[filter.game ? GAMES.indexOf(filter.game) + 1 : 0];
    asked = 1;
  };
  const choosePlayer = async () => {
    const players = services.players();
    const names = players.ok ? players.value.map(({ name }) => name) : [];
    const index = await ui.menu({
      title: t.player,
      items: [t.everyone, ...names].map((label) => ({ label })),
    });
    if (index !== null) filter.player = names[index - 1];
    asked = 1;
  };

  for (let selected = 0; ; ) {
    const found = services.history(filter, asked);
    if (!found.ok) return ui.page(t.title, () => [found.error]);
    const { matches, page, pages } = found.value;
    const controls = [
      ...(page < pages ? [{ label: t.older, act: () => void asked++ }] : []),
      ...(page > 1 ? [{ label: t.newer, act: () => void asked-- }] : []),
      {
        label: `${t.game}: ${filter.game ? commonText[lang].games[filter.game] : t.bothGames}`,
        act: nextGame,
      },
      { label: `${t.player}: ${filter.player ?? t.everyone}`, act: choosePlayer },
    ];
    const items = [...matchItems(matches, lang), ...controls];
    const intro = matches.length > 0 ? t.page(page, pages) : t.empty;
    const choice = await ui.menu({
      title: t.title,
      intro,
      items,
      selected: Math.min(selected, items.length - 1),
    });
    if (choice === null) return;
    const match = matches[choice];
    await (match ? open(match, ui, services) : controls[choice - matches.length]?.act());
    selected = choice;
  }
}
