import type { Seat } from '../../core/game.ts';
import type { View } from '../../match/position.ts';
import type { Player } from '../../match/record.ts';
import { commonText } from '../../text/catalog/common.ts';
import { markOf, playerName } from '../../text/labels.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Picture } from '../ui/picture.tsx';
import { Mark } from './mark.tsx';
import { tonesOf } from './tones.ts';

const TOKENS = [ART.rocket, ART.sunflower, ART.ball, ART.rainbow];

interface Props {
  view: View;
  players: Player[];
}

/** Stands for a player without a word: their mark, their picture, or the robot. */
export function Token({ view, players, seat }: Props & { seat: Seat }) {
  const tone = tonesOf(view.game, players)[seat] ?? 0;
  const robot = players[seat]?.kind === 'computer' && <Picture face={ART.robot} />;
  return (
    <span class={`token ${view.game}`} data-tone={tone}>
      {view.game === 'velha' && <Mark seat={seat} />}
      {robot || (view.game === 'memory' && <Picture face={TOKENS[tone] ?? ART.child} />)}
      {view.outcome?.winner === seat && (
        <span class="crown">
          <Picture face={ART.crown} />
        </span>
      )}
    </span>
  );
}

/** The seat to light up: whose turn it is, or who won. */
export const litSeat = ({ outcome, turn }: View): Seat | null => (outcome ? outcome.winner : turn);

export function Seats({ view, players, lit = litSeat(view) }: Props & { lit?: Seat | null }) {
  const lang = useLang();
  const { levels, pairs } = commonText[lang];
  const tones = tonesOf(view.game, players);
  return (
    <ul class={`seats of-${players.length}`}>
      {players.map((player, seat) => (
        <li key={seat} data-tone={tones[seat]} aria-current={seat === lit || undefined}>
          <Token view={view} players={players} seat={seat} />
          <span class="name" aria-hidden="true">
            {player.kind === 'computer' ? levels[player.level] : playerName(player, lang)}
          </span>
          {view.game === 'memory' && (
            <span class="score" aria-hidden="true">
              {view.scores[seat]}
              {players.length === 1 && <small>/{view.faces.length / 2}</small>}
            </span>
          )}
          <span class="unseen">
            {playerName(player, lang)}:{' '}
            {view.game === 'velha' ? markOf(seat) : pairs(view.scores[seat] ?? 0)}
          </span>
        </li>
      ))}
    </ul>
  );
}
