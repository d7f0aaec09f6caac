import { dealFor } from '../match/plan.ts';
import { Referee } from '../match/referee.ts';
import { readSettings, updateSettings } from '../store/settings.ts';
import { readRanking } from '../store/standings.ts';
import type { Services } from '../terminal/flows/services.ts';
import type { Ui } from '../terminal/ui.ts';
import type { Context } from './context.ts';
import { builtInChoices } from './deck-choice.ts';
import { localHost } from './local-host.ts';
import { tryStore } from './store-access.ts';

export function servicesFor(context: Context, ui: Ui): Services {
  const { home } = context;
  const host = localHost(context, (message) => ui.notify(message));
  return {
    saveLanguage: (lang) => updateSettings(home, { lang }),
    lastNames: () => readSettings(home).names,
    rememberNames: (names) => updateSettings(home, { names }),
    decks: () => builtInChoices(context),
    check(board) {
      const dealt = dealFor(board, 1, host.random);
      return dealt.ok ? null : dealt.error;
    },
    start: (plan) => Referee.start(plan, host),
    ranking: (game) => tryStore(context, (db) => readRanking(db, game)),
  };
}
