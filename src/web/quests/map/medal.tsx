import { range } from '../../../core/lists.ts';
import { must } from '../../../core/result.ts';
import type { Land } from '../../../quests/trail.ts';
import { questText } from '../../../text/quests.ts';
import { useLang } from '../../state/settings.ts';
import { Picture } from '../../ui/picture.tsx';
import { PLACES } from './places.ts';
import { gateOf, ROAD, styleAt } from './road.ts';

const Medal = ({ land }: { land: Land }) => (
  <span class="land-medal">
    <Picture face={PLACES[land].emblem} />
  </span>
);

/** Where a land ends. Its flags and its medal take their colours once it is finished. */
export function Gate({ land, isWon }: { land: Land; isWon: boolean }) {
  const t = questText[useLang()];
  return (
    <div
      class={isWon ? 'gate won' : 'gate'}
      style={styleAt(must(ROAD[gateOf(land)]))}
      {...(isWon && { role: 'img', 'aria-label': t.landFinished(t.lands[land]) })}
    >
      <svg viewBox="-56 -40 112 70" aria-hidden="true">
        <path d="M-50-32Q0-8 50-32" fill="none" stroke="#7d4533" stroke-width="1.5" />
        {[-40, -27, -14, 14, 27, 40].map((x, tone) => (
          <path
            key={x}
            data-tone={tone}
            d={`M${x - 5.5} ${-20 - x ** 2 / 208}h11v16l-5.5-5-5.5 5z`}
          />
        ))}
        <path d="M-50-35v58M50-35v58" stroke="#a56953" stroke-width="5" stroke-linecap="round" />
      </svg>
      <Medal land={land} />
    </div>
  );
}

const SPARKS = 20;

/** The medal, large, with the land's own things flying out of it. It takes no tap and no focus. */
export function Party({ land }: { land: Land }) {
  const { shower } = PLACES[land];
  return (
    <div class="party" aria-hidden="true">
      {range(SPARKS).map((at) => (
        <i key={at} style={{ '--turn': `${at / SPARKS}turn`, '--wave': at % 3 }}>
          <Picture face={must(shower[at % shower.length])} />
        </i>
      ))}
      <Medal land={land} />
    </div>
  );
}
