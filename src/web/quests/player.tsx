import { namesOrDefaults, problemLine } from '../../app/set-up.ts';
import { parseName } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import { commonText } from '../../text/common.ts';
import { webText } from '../../text/web.ts';
import { PlayerField } from '../comfort/player-field.tsx';
import { changeSettings, settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Problem } from '../ui/fields.tsx';

/** Whose trail or challenge it is: whoever was named last on a set-up, and the field to change that. */
export function usePlayer() {
  const { lang, names } = useSignal(settings);
  const unnamed = commonText[lang].player;
  const name = must(namesOrDefaults(names, 1, unnamed)[0]);
  const parsed = parseName(name);
  const field = (
    <>
      <PlayerField
        label={webText[lang].yourName}
        placeholder={unnamed(1)}
        value={names[0] ?? ''}
        onType={(typed) => changeSettings({ names: [typed, ...names.slice(1)] })}
      />
      <Problem text={parsed.ok ? null : problemLine(parsed.error, lang)} />
    </>
  );
  return { name, canPlay: parsed.ok, field };
}
