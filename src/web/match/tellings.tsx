import { boardSaid, standingSaid } from '../../app/speech.ts';
import type { Lang } from '../../core/language.ts';
import { speechText } from '../../text/speech.ts';
import { comfort } from '../state/comfort.ts';
import { changeComfort, present, whoIsHere } from '../state/people.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keys.ts';
import { announce } from '../ui/notices.tsx';
import type { Presented } from './use-scene.ts';

/** The same letters in both languages, and none that a match already uses. */
export const TELLING_KEYS = { last: 'l', score: 'c', board: 'b', wait: 'z' } as const;
export const TELLINGS = Object.keys(TELLING_KEYS) as (keyof typeof TELLING_KEYS)[];

function toggleWaiting(lang: Lang): string {
  const waited = comfort.get().pace === 'tap';
  for (const name of new Set([whoIsHere(), ...(waited ? present.get() : [])]))
    changeComfort(name, { pace: waited ? 'usual' : 'tap' });
  return speechText[lang][waited ? 'waitsNoMore' : 'waits'];
}

/** What a player who cannot see the screen may ask to hear: by a key, or by a button that shows only with the focus. */
export function Tellings({ scene, lastMove }: Pick<Presented, 'scene' | 'lastMove'>) {
  const lang = useLang();
  const answers = {
    last: lastMove,
    score: () => standingSaid(scene.frame, lang),
    board: () => boardSaid(scene.view, lang),
    wait: () => toggleWaiting(lang),
  };
  useKeys(({ key }) => {
    const asked = TELLINGS.find((telling) => TELLING_KEYS[telling] === key.toLowerCase());
    if (asked) announce(answers[asked]());
    return asked !== undefined;
  });
  return (
    <div class="tellings">
      {TELLINGS.map((telling) => (
        <Button
          key={telling}
          label={speechText[lang].tellings[telling]}
          repeats
          onPress={() => announce(answers[telling]())}
        />
      ))}
    </div>
  );
}
