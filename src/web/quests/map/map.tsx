import { must } from '../../../core/result.ts';
import type { KeptAttempt } from '../../../library/history.ts';
import { LANDS, type Land, trailOf } from '../../../quests/trail.ts';
import { questText } from '../../../text/quests.ts';
import { useLang } from '../../state/settings.ts';
import { Picture } from '../../ui/picture.tsx';
import { Gate, Party } from './medal.tsx';
import { HEIGHT, PLACES, type Prop } from './places.ts';
import { orderOf, styleAt, topOf } from './road.ts';
import { SCENERY } from './scenery.tsx';
import { type Step, Stop } from './stop.tsx';
import { useWalk } from './use-walk.ts';

const dweller = (land: Land, [face, x, y, size]: Prop, isHiding = false) => (
  <span
    key={face}
    class={isHiding ? 'dweller hiding' : 'dweller'}
    style={{ ...styleAt([x, y + topOf(land)]), '--size': size }}
  >
    <Picture face={face} />
  </span>
);

interface Props {
  attempts: KeptAttempt[];
  avatar: string;
  onPress(stage: Step): void;
}

/** To a keyboard and a screen reader it is five headings, each with its stages in order. */
export function TrailMap({ attempts, avatar, onPress }: Props) {
  const t = questText[useLang()];
  const { stages, next } = trailOf(attempts);
  const { walker, party, medals } = useWalk(attempts);
  return (
    <>
      <div class="map">
        <div class="world" style={{ '--height': LANDS.length * HEIGHT }}>
          {SCENERY}
          {LANDS.map((land) => {
            const { sign, dwellers, sides } = PLACES[land];
            const own = stages.filter((stage) => stage.land === land);
            return (
              <section key={land} class={land === party ? 'dancing' : undefined}>
                <h2 style={styleAt([sign[0], sign[1] + topOf(land)])}>{t.lands[land]}</h2>
                {dwellers.map((each) => dweller(land, each))}
                {own
                  .filter(({ isSide }) => isSide)
                  .map((stage) => dweller(land, must(sides[orderOf(stage)])[1], stage.stars === 0))}
                {own.map((stage) => (
                  <Stop
                    key={stage.id}
                    stage={stage}
                    isNext={stage === next}
                    onPress={() => onPress(stage)}
                  />
                ))}
                <Gate land={land} isWon={medals.includes(land)} />
              </section>
            );
          })}
          <span class="walker" ref={walker}>
            <Picture face={avatar} />
          </span>
        </div>
      </div>
      {party && <Party land={party} />}
    </>
  );
}
