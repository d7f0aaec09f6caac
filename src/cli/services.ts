import { deckChoices } from '../app/decks.ts';
import { ok } from '../core/result.ts';
import { Referee } from '../match/referee.ts';
import { historyPage, lastPlayed } from '../store/history.ts';
import { listPlayers } from '../store/players.ts';
import { readSettings, updateSettings } from '../store/settings.ts';
import { readRanking } from '../store/standings.ts';
import { listTickets } from '../store/tickets.ts';
import type { Services } from '../terminal/flows/services.ts';
import type { Ui } from '../terminal/ui.ts';
import { changePlayer, deleteEverything } from './care.ts';
import type { Context } from './context.ts';
import { defaultDeck } from './deck-named.ts';
import { localHost } from './local-host.ts';
import { roomServices } from './rooms.ts';
import { savedDecks } from './saved-decks.ts';
import { tryStore } from './store-access.ts';
import { storedMatch } from './stored-match.ts';
import { review } from './thinker.ts';

/** Older ones are still in the history. */
const LONGEST_RESUME_LIST = 100;

export function servicesFor(context: Context, ui: Ui): Services {
  const { home } = context;
  const host = localHost(context, (message) => ui.notify(message));
  return {
    saveLanguage: (lang) => updateSettings(home, { lang }),
    lastNames: () => readSettings(home).names,
    rememberNames: (names) => updateSettings(home, { names }),
    async decks(game) {
      const saved = game === 'memory' ? savedDecks(context) : ok([]);
      if (!saved.ok) ui.notify(saved.error);
      return deckChoices(saved.ok ? saved.value : [], context.display.lang, defaultDeck(context));
    },
    start: (plan) => Referee.start(plan, host),
    unfinished: () => tryStore(context, (db) => lastPlayed(db, 'unfinished', LONGEST_RESUME_LIST)),
    resume(id) {
      const record = storedMatch(context, 'unfinished', id);
      return record.ok ? ok(Referee.resume(record.value, host)) : record;
    },
    finished: (id) => storedMatch(context, 'finished', id),
    review,
    history: (filter, page) => tryStore(context, (db) => historyPage(db, filter, page)),
    players: () => tryStore(context, (db) => listPlayers(db)),
    changePlayer: (from, to) => changePlayer(context, from, to),
    deleteEverything: () => deleteEverything(context),
    tickets() {
      const tickets = tryStore(context, listTickets);
      return tickets.ok ? tickets.value.filter(({ stage }) => stage !== 'over') : [];
    },
    rooms: roomServices(context, host),
    ranking: (game) => tryStore(context, (db) => readRanking(db, game)),
  };
}
