import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { ABOUT } from '../../activities/list.ts';
import { consolationOf } from '../../app/consolation.ts';
import { playerName } from '../../app/labels.ts';
import type { Feat } from '../../core/game.ts';
import type { Frame } from '../../match/live-match.ts';
import { consolationText } from '../../text/consolation.ts';
import { Token } from '../board/seats.tsx';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';

const drawn = (shapes: ComponentChild) => (
  <svg class="picture" viewBox="0 0 32 32" aria-hidden="true" stroke-linejoin="round">
    {shapes}
  </svg>
);

const card = (transform: string) => (
  <g transform={transform}>
    <rect width="15" height="20" rx="3" fill="#fff" stroke="#6a45c9" stroke-width="1.6" />
    <path fill="#f8312f" d="M7.5 15C-1 9.5 4 3 7.5 7.5 11 3 16 9.5 7.5 15z" />
  </g>
);

const PICTURES: Record<Feat, ComponentChild> = {
  answers: <Picture face={ART.star} />,
  pairs: drawn([card('rotate(-12 30 8)'), card('translate(17 6) rotate(10)')]),
  remembered: <Picture face={ABOUT.memory.icon} />,
  run: <Picture face={ART.fire} />,
  blocks: drawn(
    <>
      <path
        fill="#74d2f7"
        stroke="#2c97c4"
        stroke-width="2"
        d="M16 2l12 4v9q0 11-12 15Q4 26 4 15V6z"
      />
      <path fill="#2c97c4" d="M16 2l12 4v9q0 11-12 15z" />
    </>,
  ),
  threats: <Picture face={ART.bolt} />,
  discovered: <Picture face={ART.lens} />,
  finished: <Picture face={ART.sunflower} />,
};

/** Under a result that is no win. Among several people, a token says whose it is. */
export function WentWell({ frame }: { frame: Frame }) {
  const lang = useLang();
  const found = useMemo(() => consolationOf(frame, lang), [frame.id, lang]);
  if (!found) return null;
  const { players } = frame;
  const name = playerName(players[found.seat], lang);
  return (
    <div class="went-well">
      {players.filter(({ kind }) => kind === 'person').length > 1 && (
        <Token {...frame} seat={found.seat} />
      )}
      <ul aria-label={consolationText[lang].wentWell(name)}>
        {found.feats.map(({ feat, text }) => (
          <li key={feat}>
            {PICTURES[feat]}
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
