import type { ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { activityOf } from '../../activities/registry.ts';
import type { Scene } from '../../app/presenter.ts';
import { range } from '../../core/lists.ts';
import { cardOf } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import { THEME_FACES } from '../../decks/built-in/themes.ts';
import { MOST_STARS } from '../../quests/stars.ts';
import { CardFace } from '../board/face.tsx';
import { cellButton } from '../board/grid.tsx';
import { Token } from '../board/seats.tsx';
import { remember, settings } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';
import { play } from '../ui/sound.ts';
import { centreOf, useAfterTurn, wayBetween } from './after-turn.ts';

/** Each has its way of moving in the style sheet, and its tune. Those with no faces are drawn there too. */
const SHOWS = [
  { name: 'balloons', count: 16, faces: [] },
  { name: 'parade', count: 8, faces: [...THEME_FACES.animals] },
  { name: 'fireworks', count: 70, faces: [] },
  { name: 'fruit', count: 20, faces: [...THEME_FACES.fruit] },
  { name: 'garden', count: 16, faces: ['🦋', ART.sunflower, '🐝', ART.sunflower] },
] as const;

const PAIR_MS = 1100;
const END_MS = 3200;

/** Multiples of an irrational number scatter evenly, with no need for chance. */
const scatter = (index: number, step: number) => ((index * step) % 1).toFixed(3);

const pieces = (count: number, faces: readonly string[]) =>
  range(count).map((index) => (
    <i
      key={index}
      data-tone={index % 6}
      style={{
        '--n': index,
        '--of-5': index % 5,
        '--x': scatter(index, 0.618),
        '--y': scatter(index, Math.SQRT2),
      }}
    >
      {faces.length > 0 && <Picture face={must(faces[index % faces.length])} />}
    </i>
  ));

/** Both cards sparkle, and a copy of each flies to its finder's score. */
function pairShow({ tried, frame: { view } }: Scene): ComponentChild {
  // A team's score is beside the count of moves.
  const score = document.querySelector('.seats [aria-current] .score, .progress b');
  const faces = activityOf(view).narrator.cells(view);
  return tried?.cells.map((cell) => {
    const card = cellButton(cell);
    if (!card) return null;
    const from = centreOf(card);
    const [x, y] = wayBetween(card, score ?? card);
    return (
      <div
        key={cell}
        class="sparks"
        style={{
          left: `${from.x}px`,
          top: `${from.y}px`,
          '--card': `${Math.min(card.offsetWidth, card.offsetHeight)}px`,
          '--to': `${x}px ${y}px`,
        }}
      >
        {pieces(10, [])}
        <CardFace card={cardOf(view.media, faces[cell] ?? '')} />
      </div>
    );
  });
}

function starsShow(): ComponentChild {
  play('stars');
  return (
    <div class="show" data-show="third-star">
      {pieces(18, [ART.star])}
      <div class="prize">
        {range(MOST_STARS).map((star) => (
          <Picture key={star} face={ART.star} />
        ))}
      </div>
    </div>
  );
}

/** The shows take turns, from one visit to the next too. */
function winShow({ frame }: Scene): ComponentChild {
  const last = SHOWS.findIndex(({ name }) => name === settings.get().choices.show);
  const { name, count, faces } = must(SHOWS[(last + 1) % SHOWS.length]);
  const winner = frame.view.outcome?.winner ?? null;
  remember('show', name);
  play(name);
  return (
    <div class="show" data-show={name}>
      {pieces(count, faces)}
      <div class="prize">
        {winner === null ? <Picture face={ART.trophy} /> : <Token {...frame} seat={winner} />}
      </div>
    </div>
  );
}

/** Over the match for a moment, and never in the way of a tap. */
export function Celebration({ scene }: { scene: Scene }) {
  const { celebrating, tried, frame } = scene;
  const [shown, setShown] = useState<{ art: ComponentChild; ms: number; on: string } | null>(null);
  const show = (art: ComponentChild, ms: number) => setShown({ art, ms, on: frame.id });

  useAfterTurn(() => {
    if (celebrating) show(celebrating === 'stars' ? starsShow() : winShow(scene), END_MS);
    else if (tried?.ok && tried.isOwn && !frame.view.outcome) show(pairShow(scene), PAIR_MS);
  }, celebrating ?? tried);

  useLayoutEffect(() => {
    const timer = shown ? setTimeout(() => setShown(null), shown.ms) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  return shown?.on === frame.id ? (
    <div class="celebration" aria-hidden="true">
      {shown.art}
    </div>
  ) : null;
}
