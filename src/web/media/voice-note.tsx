import { commonText } from '../../text/common.ts';
import { faceText } from '../../text/faces.ts';
import { changeSettings, useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { useHearing, voiceFor } from './speech.ts';

export const languageName = (language: string, lang: string): string =>
  new Intl.DisplayNames(lang, { type: 'language' }).of(language.split('-')[0] ?? language) ??
  language;

/** Says which of a deck's languages this device cannot speak, and offers a voice from the network if it has one. */
export function VoiceNote({ languages }: { languages: readonly string[] }) {
  const lang = useLang();
  const t = faceText[lang];
  const isKnown = useHearing();
  const missing = languages.filter((language) => !voiceFor(language));
  if (!isKnown || missing.length === 0) return null;
  return (
    <div class="note voice-note" role="status">
      {t.noVoice(commonText[lang].or(missing.map((language) => languageName(language, lang))))}
      {missing.some((language) => voiceFor(language, true)) && (
        <Button label={t.useOnlineVoice} onPress={() => changeSettings({ onlineVoices: true })} />
      )}
    </div>
  );
}
