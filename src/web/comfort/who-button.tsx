import { useState } from 'preact/hooks';
import { shownName } from '../../app/labels.ts';
import { commonText } from '../../text/common.ts';
import { webText } from '../../text/web.ts';
import { keyFor, setHere } from '../state/people.ts';
import { settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { lazy } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { avatarOf } from './avatars.ts';

const Chooser = lazy(async () => (await import('./player-field.tsx')).Chooser);

/** Who is at the screen, once anyone here has a name, and the way to say that it is someone else. */
export function WhoButton() {
  const { lang, here, shown } = useSignal(settings);
  const [isChoosing, setChoosing] = useState(false);
  const unnamed = commonText[lang].player(1);
  if (!here.name && Object.keys(shown).every((key) => key === keyFor(''))) return null;
  const name = shownName(here.name || unnamed, lang);
  return (
    <>
      <button
        type="button"
        class="button who"
        aria-label={webText[lang].whoIsHere(name)}
        onClick={() => setChoosing(true)}
      >
        <Picture face={avatarOf(here.name) ?? ART.child} />
        <bdi>{name}</bdi>
      </button>
      {isChoosing && (
        <Chooser unnamed={unnamed} onType={setHere} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
