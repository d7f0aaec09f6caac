import type { ComponentChildren } from 'preact';
import { activityOf } from '../../activities/registry.ts';
import { kindOutcome, kindState } from '../../app/consolation.ts';
import { duration, isGentle, shownUnranked } from '../../app/labels.ts';
import { movesLine, sequelLine } from '../../app/narration.ts';
import type { Message, Scene } from '../../app/presenter.ts';
import { must } from '../../core/result.ts';
import type { Frame } from '../../match/live-match.ts';
import { starsOf } from '../../quests/stars.ts';
import { commonText } from '../../text/common.ts';
import { matchText } from '../../text/match.ts';
import { drawingOf } from '../board/drawings.tsx';
import { Token } from '../board/seats.tsx';
import { Stars } from '../quests/stars.tsx';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';
import { WentWell } from './went-well.tsx';

/** The moves made, against the limit if there is one. */
export function Progress({ frame }: { frame: Frame }) {
  const { view, unsaved, playedMs } = frame;
  const lang = useLang();
  const t = matchText[lang];
  const { limit } = view;
  const { Goal } = drawingOf(view);
  return (
    <p class="progress">
      {!activityOf(view).isRound && <span>{movesLine(view, lang)}</span>}
      {view.together && <b>{t.pairs(...must(activityOf(view).narrator.found?.(view)))}</b>}
      {limit && !view.outcome && (
        <span class="meter" style={{ '--left': 1 - view.moves / limit }} />
      )}
      {Goal && !view.outcome && <Goal view={view} isForChild={Boolean(frame.attempt)} />}
      {view.outcome && <span>{t.time(duration(playedMs))}</span>}
      {unsaved ? (
        <span class="badge unsaved">{t.unsavedBadge}</span>
      ) : (
        shownUnranked(frame) && <span class="badge">{commonText[lang].unrankedBadge}</span>
      )}
    </p>
  );
}

const LOOKS: Partial<Record<Message['kind'], string>> = {
  pair: 'good',
  miss: 'bad',
  'kind-miss': 'kind',
};

/** Whose turn it is and what just happened, or the result with the winner's picture. */
export function Status({
  scene: { frame, message, isHeld },
  children,
}: {
  scene: Scene;
  children: ComponentChildren;
}) {
  const lang = useLang();
  const stars = frame.attempt ? starsOf(frame.attempt) : 0;
  const line = stars > 0 ? kindOutcome(frame, lang) : kindState(frame, lang);
  const { outcome } = frame.view;
  if (!outcome) {
    const art =
      isGentle(frame) && { pair: ART.star, 'kind-miss': ART.thinking }[message.kind as string];
    const said = (
      <p class={`message ${LOOKS[message.kind] ?? ''}`}>
        {art && <Picture face={art} />}
        {message.kind === 'mark' ? '' : message.text}
      </p>
    );
    return (
      <div class="status">
        {isHeld && !frame.view.correction
          ? said
          : (frame.halted || !activityOf(frame.view).isRound) && <p class="state">{line}</p>}
        {children || said}
      </div>
    );
  }
  const rounds = sequelLine(frame, lang);
  // Whoever lost to an animal is offered its paw, and not shown its trophy.
  const isAnimals = frame.players[outcome.winner ?? -1]?.kind === 'computer';
  const art = { win: ART.trophy, draw: ART.handshake, loss: ART.teddy }[
    isAnimals ? 'draw' : outcome.result
  ];
  return (
    <div class="ending">
      <div class={`status result ${stars > 0 ? 'starred' : ''}`}>
        {stars > 0 ? (
          <Stars count={stars} />
        ) : (
          outcome.winner !== null && <Token {...frame} seat={outcome.winner} />
        )}
        <p class="state">
          <span>{line}</span>
          {rounds && <small>{rounds}</small>}
        </p>
        {stars === 0 && <Picture face={art} />}
      </div>
      <WentWell frame={frame} />
    </div>
  );
}
