import { range } from '../../core/lists.ts';
import { MOST_STARS } from '../../quests/stars.ts';
import { matchText } from '../../text/match.ts';
import { useLang } from '../state/settings.ts';

export const Stars = ({ count }: { count: number }) => (
  <span class="stars" role="img" aria-label={matchText[useLang()].stars(count)}>
    {range(MOST_STARS).map((before) => (
      <svg
        key={before}
        class={before < count ? 'earned' : undefined}
        viewBox="0 0 24 24"
        aria-hidden="true"
      >
        <path d="M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
      </svg>
    ))}
  </span>
);
