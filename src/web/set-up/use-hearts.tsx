import { useState } from 'preact/hooks';
import type { Lineup } from '../../app/menus.ts';
import { offers } from '../../app/set-up.ts';
import { range } from '../../core/lists.ts';
import { MOST_HEARTS } from '../../games/memory/deal.ts';
import { commonText } from '../../text/common.ts';
import { matchText } from '../../text/match.ts';
import { setUpText } from '../../text/set-up.ts';
import { keyFor } from '../state/people.ts';
import { settings, useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Choice } from '../ui/fields.tsx';
import { Picture } from '../ui/picture.tsx';

/** A handicap between people: whoever needs it may miss a few times before the turn passes. */
export function useHearts(lineup: Lineup, names: readonly string[]) {
  const lang = useLang();
  const t = setUpText[lang];
  // By who they are, since names change seats.
  const [given, give] = useState(() =>
    Object.fromEntries(
      settings
        .get()
        .seats.map(({ name, hearts = 0 }, seat) => [
          keyFor(name || commonText[lang].player(seat + 1)),
          hearts,
        ]),
    ),
  );
  const [before] = useState(given);
  const isOffered = offers(lineup, 'hearts') && names.length > 1 && !lineup.together;
  const hearts = names.map((name) => given[keyFor(name)] ?? 0);
  const options = range(MOST_HEARTS + 1).map((count) => ({
    value: `${count}`,
    label: count > 0 ? `${count}` : t.noHearts,
    art: count > 0 && <Picture face={ART.heart} />,
  }));
  return {
    bySeat: hearts,
    /** In playing order, from whoever starts. */
    from: (starter: number) =>
      isOffered ? [...hearts.slice(starter), ...hearts.slice(0, starter)] : undefined,
    fields: isOffered && (
      <details open={names.some((name) => before[keyFor(name)])}>
        <summary>{t.handicap}</summary>
        <div class="stack">
          {names.map((name, seat) => (
            <Choice
              key={seat}
              legend={t.heartsFor(name)}
              options={options}
              value={`${hearts[seat]}`}
              onChange={(count) => give({ ...given, [keyFor(name)]: Number(count) })}
            />
          ))}
        </div>
        <p class="note">
          {matchText[lang].aboutHearts} {matchText[lang].unranked.hearts}
        </p>
      </details>
    ),
  };
}
