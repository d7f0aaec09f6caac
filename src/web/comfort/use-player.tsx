import { problemLine } from '../../app/set-up.ts';
import { cleanText } from '../../core/clean-text.ts';
import { parseName } from '../../core/names.ts';
import { commonText } from '../../text/common.ts';
import { webText } from '../../text/web.ts';
import { inheritComfort } from '../state/comfort.ts';
import { readOrWarn } from '../state/library.ts';
import { setHere, whoIsHere } from '../state/people.ts';
import { settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Problem } from '../ui/fields.tsx';
import { giveAvatars } from './avatars.ts';
import { Chooser, knownNames, PlayerField } from './player-field.tsx';

/** Whoever is at the screen, and the field to change that. It asks while that is in doubt. */
export function usePlayer() {
  const { lang, here } = useSignal(settings);
  const unnamed = commonText[lang].player;
  const name = cleanText(here.name) || unnamed(1);
  const parsed = parseName(name);
  const field = (
    <>
      <PlayerField
        label={webText[lang].yourName}
        placeholder={unnamed(1)}
        value={here.name}
        onType={setHere}
      />
      {here.isInDoubt && <Chooser onType={setHere} onClose={() => setHere(whoIsHere())} />}
      <Problem text={parsed.ok ? null : problemLine(parsed.error, lang)} />
    </>
  );
  return { name, canPlay: parsed.ok, field };
}

/** As someone starts to play alone. */
export function welcome(name: string): void {
  inheritComfort('', name);
  void readOrWarn(knownNames).then((known) => giveAvatars([name], known ?? []));
}
