import type { ComponentChild } from 'preact';
import { activityOf, type View } from '../../activities/registry.ts';
import { levelName, playerName } from '../../app/labels.ts';
import { animalOf } from '../../app/rivals.ts';
import type { BaseView, Seat } from '../../core/game.ts';
import { isEmptyHanded, resultFor } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import type { Player } from '../../match/record.ts';
import { commonText, markOf } from '../../text/common.ts';
import { matchText } from '../../text/match.ts';
import { avatarOf } from '../comfort/avatars.ts';
import { Portrait } from '../rivals/portrait.tsx';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';
import { Mark } from './mark.tsx';

const orderOf = (player: Player) => (player.kind === 'person' ? `0${player.name}` : player.kind);

/**
 * The colour and picture of each seat, as a number. They go with the mark or, where there are
 * scores, with the player, so that a child keeps theirs when a rematch changes who starts.
 */
export function tonesOf({ scores }: BaseView, players: readonly Player[]): number[] {
  const sorted = [...players].sort((a, b) => orderOf(a).localeCompare(orderOf(b)));
  return players.map((player, seat) => (scores ? sorted.indexOf(player) : seat));
}

const TOKENS = [ART.rocket, ART.sunflower, ART.ball, ART.rainbow, ART.bolt, ART.teddy];

interface Props {
  view: View;
  players: Player[];
}

/** Stands for a player without a word: their mark, their picture, or the computer's animal. */
export function Token({ view, players, seat }: Props & { seat: Seat }) {
  const tone = tonesOf(view, players)[seat] ?? 0;
  const player = players[seat];
  const animal = player?.kind === 'computer' && <Portrait animal={animalOf(player.level)} />;
  const avatar = player?.kind === 'person' && !player.guest && avatarOf(player.name);
  return (
    <span class={`token ${view.game} ${animal || avatar ? 'badged' : ''}`} data-tone={tone}>
      {!view.scores && <Mark seat={seat} />}
      {animal ||
        ((avatar || view.scores) && <Picture face={avatar || (TOKENS[tone] ?? ART.child)} />)}
      {view.outcome && resultFor(view.outcome, seat) === 'win' && !isEmptyHanded(view) && (
        <span class="crown">
          <Picture face={ART.crown} />
        </span>
      )}
    </span>
  );
}

function Hearts({ hearts: [left, of] = [0, 0] }: { hearts: [number, number] | undefined }) {
  const t = matchText[useLang()];
  return of > 0 ? (
    <span class="hearts" role="img" aria-label={t.hearts(left)}>
      {range(of).map((heart) => (
        <span key={heart} class={heart < left ? '' : 'spent'}>
          <Picture face={ART.heart} />
        </span>
      ))}
    </span>
  ) : null;
}

/** The seat to light up: whose turn it is, or who won. */
export const litSeat = ({ outcome, turn }: View): Seat | null => (outcome ? outcome.winner : turn);

/** `rival` is the computer as large as life, in place of its token. */
export function Seats({
  view,
  players,
  lit = litSeat(view),
  rival,
}: Props & { lit?: Seat | null; rival?: ComponentChild }) {
  const lang = useLang();
  const { pairs, computer } = commonText[lang];
  const { isScripted, narrator } = activityOf(view);
  const found = players.length === 1 && narrator.found?.(view);
  const tones = tonesOf(view, players);
  return (
    <ul class={`seats of-${players.length} ${players.length > 2 ? 'many' : ''}`}>
      {players.map((player, seat) => (
        <li
          key={seat}
          class={
            view.out.includes(seat)
              ? 'out'
              : rival && player.kind === 'computer'
                ? 'computer'
                : undefined
          }
          data-tone={tones[seat]}
          aria-current={seat === lit || undefined}
        >
          {rival && player.kind === 'computer' ? (
            <>
              {!view.scores && (
                <span class="token velha">
                  <Mark seat={seat} />
                </span>
              )}
              {rival}
            </>
          ) : (
            <Token view={view} players={players} seat={seat} />
          )}
          <span class="name" aria-hidden="true">
            {player.kind !== 'computer'
              ? playerName(player, lang)
              : isScripted
                ? computer
                : levelName(player.level, lang)}
          </span>
          <Hearts hearts={view.hearts?.[seat]} />
          {view.scores && !view.together && (
            <span class="score" aria-hidden="true">
              {view.scores[seat]}
              {found && <small>/{found[1]}</small>}
            </span>
          )}
          <span class="unseen">
            {playerName(player, lang)}: {view.scores ? pairs(view.scores[seat] ?? 0) : markOf(seat)}
            {view.out.includes(seat) && `, ${matchText[lang].outBadge}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
