import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { photoMateOf, withPhotoMate } from '../../../decks/edits.ts';
import { isWordCard, withPairsMade, wordsOfCards } from '../../../decks/words/cards.ts';
import { pairsOfWords } from '../../../decks/words/pairs.ts';
import { webCardsText } from '../../../text/web-cards.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { wordsText } from '../../../text/web-words.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Problem } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/files.tsx';
import { notify } from '../../ui/notices.tsx';
import { MakePairs } from '../words/make-pairs.tsx';
import { CameraButton } from './camera.tsx';
import type { Draft } from './draft.ts';
import type { Photos } from './use-photos.ts';

const MOST_PROBLEMS = 5;

/** The ways to give a whole list pictures or photos. */
export function CardTools({
  draft,
  photos,
  children,
}: {
  draft: Draft;
  photos: Photos;
  children: ComponentChildren;
}) {
  const lang = useLang();
  const t = webCardsText[lang];
  const { cards } = draft.table.get();
  const mate = photoMateOf(cards);
  const hasBareWord = cards.some(isWordCard);
  const [isMaking, setMaking] = useState(false);
  const { done, all } = photos.progress;

  function illustrate(): void {
    const made = pairsOfWords(wordsOfCards(cards, lang), { pictures: true });
    notify(t.illustrated(made.filter(Array.isArray).length, made.length));
    draft.editCards((cards) => withPairsMade(cards, made));
  }

  return (
    <>
      <div class="actions sources">
        {children}
        <FileButton label={t.addPhotos} icon="photo" accept="image/*" onFiles={photos.addFiles} />
        <CameraButton onPhoto={photos.addPhoto} />
        {cards.length > 0 && (
          <>
            <Button icon="hint" label={t.addPictures} off={!hasBareWord} onPress={illustrate} />
            <Button
              icon="swap"
              label={wordsText[lang].makePairs}
              off={!hasBareWord}
              onPress={() => setMaking(true)}
            />
          </>
        )}
      </div>
      {isMaking && <MakePairs draft={draft} onClose={() => setMaking(false)} />}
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
          onChange={(value) =>
            draft.editCards((cards) => cards.map((card) => withPhotoMate(card, value)))
          }
        />
      )}
    </>
  );
}
