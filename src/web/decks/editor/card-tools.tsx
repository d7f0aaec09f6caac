import type { Pair } from '../../../core/deck.ts';
import { withItem } from '../../../core/lists.ts';
import type { Voices } from '../../../core/media.ts';
import { languagesOf } from '../../../core/media.ts';
import { photoMateOf, withPhotoMate } from '../../../decks/edit-cards.ts';
import { isBareWord, picturesFor } from '../../../decks/pictures/illustrate.ts';
import { webCardsText } from '../../../text/web-cards.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { languageName, VoiceNote } from '../../media/voice-note.tsx';
import { changeSettings, settings, useLang } from '../../state/settings.ts';
import { useSignal } from '../../state/signal.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Problem, Select, Switch } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/files.tsx';
import { notify } from '../../ui/notices.tsx';
import { CameraButton } from './camera.tsx';
import type { DraftList } from './use-draft.ts';
import type { Photos } from './use-photos.ts';

const MOST_PROBLEMS = 5;

/** The ways to give a whole list pictures or photos. */
export function CardTools({ list, photos }: { list: DraftList; photos: Photos }) {
  const lang = useLang();
  const t = webCardsText[lang];
  const pairs = list.read?.ok ? list.read.value.pairs : [];
  const mate = photoMateOf(pairs);
  const { done, all } = photos.progress;

  function illustrate(): void {
    list.change({ isIllustrated: true });
    list.editCards((cards) => {
      const found = picturesFor(cards.pairs, lang);
      notify(t.illustrated(found.filter(Boolean).length, cards.pairs.filter(isBareWord).length));
      const pairs = cards.pairs.map(([a, b], at): Pair => [found[at] ?? a, b]);
      return { ...cards, pairs };
    });
  }

  return (
    <>
      <div class="actions">
        {pairs.some(isBareWord) && (
          <Button icon="hint" label={t.addPictures} onPress={illustrate} />
        )}
        <FileButton label={t.addPhotos} icon="photo" accept="image/*" onFiles={photos.addFiles} />
        <CameraButton onPhoto={photos.addPhoto} />
      </div>
      {all > 0 && (
        <label class="field">
          <span>{t.preparing(done, all)}</span>
          <progress max={all} value={done} />
        </label>
      )}
      {photos.problems.slice(0, MOST_PROBLEMS).map((text, index) => (
        <Problem key={index} text={text} />
      ))}
      {photos.problems.length > MOST_PROBLEMS && (
        <p>{webDecksText[lang].andMore(photos.problems.length - MOST_PROBLEMS)}</p>
      )}
      {mate && (
        <Choice
          legend={t.photosPairWith}
          options={(['itself', 'name'] as const).map((value) => ({ value, label: t.mates[value] }))}
          value={mate}
          onChange={(value) => list.editCards((cards) => withPhotoMate(cards, value))}
        />
      )}
    </>
  );
}

const SPOKEN = [
  'pt-BR',
  'en-US',
  'es-ES',
  'fr-FR',
  'de-DE',
  'it-IT',
  'ja-JP',
  'zh-CN',
  'ko-KR',
  'ru-RU',
];

export function VoiceOptions({
  voices = [null, null],
  onChange,
}: {
  voices: Voices | undefined;
  onChange(voices: Voices): void;
}) {
  const { lang, onlineVoices } = useSignal(settings);
  const t = webCardsText[lang];
  const chosen = languagesOf({ voices });
  const options = [
    { value: '', label: t.silent },
    ...[...new Set([...SPOKEN, ...chosen])].map((value) => ({
      value,
      label: languageName(value, lang),
    })),
  ];
  return (
    <details>
      <summary>
        {[
          t.voice,
          ...(chosen.length > 0
            ? [chosen.map((voice) => languageName(voice, lang)).join(', ')]
            : []),
        ].join(': ')}
      </summary>
      <div class="stack">
        <p class="note">{t.voiceNote}</p>
        <div class="sides">
          {t.voiceSides.map((label, side) => (
            <Select
              key={label}
              label={label}
              options={options}
              value={voices[side] ?? ''}
              onChange={(voice) => onChange(withItem(voices, side, voice || null) as Voices)}
            />
          ))}
        </div>
        {chosen.length > 0 && <VoiceNote languages={chosen} />}
        {onlineVoices && (
          <Switch
            label={t.onlineVoices}
            isOn
            onChange={() => changeSettings({ onlineVoices: false })}
          />
        )}
      </div>
    </details>
  );
}
