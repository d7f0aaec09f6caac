import type { Lang } from '../../core/language.ts';
import { parseName } from '../../core/names.ts';
import { commonText } from '../../text/catalog/common.ts';
import { setUpProblems, setUpText } from '../../text/catalog/set-up.ts';
import { word } from '../../text/catalog/translated.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

export function nameProblem(typed: string, taken: string[], lang: Lang): string | null {
  const name = parseName(typed, taken);
  return name.ok ? null : word(setUpProblems[lang], name.error);
}

/** Asks each player's name, offering last time's. Esc steps back one name. */
export async function askNames(
  count: number,
  title: string,
  ui: Ui,
  services: Services,
): Promise<string[] | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const last = services.lastNames();
  const names: string[] = [];
  while (names.length < count) {
    const seat = names.length;
    const offers = [...last.slice(seat), ...last, commonText[lang].player(seat + 1)];
    const answer = await ui.ask({
      title,
      prompt: count === 1 ? t.yourName : t.nameOf(seat + 1),
      offered: offers.find((name) => parseName(name, names).ok) ?? '',
      problem: (typed) => nameProblem(typed, names, lang),
    });
    if (answer !== null) names.push(answer);
    else if (names.pop() === undefined) return null;
  }
  services.rememberNames(
    [...names, ...last.filter((name) => parseName(name, names).ok)].slice(0, 4),
  );
  return names;
}
