import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WriteView } from '../../activities/write/rules.ts';
import { writeText } from '../../activities/write/words.ts';
import { spokenFace } from '../../app/faces.ts';
import { characters } from '../../core/clean-text.ts';
import { MAX_FACE_LENGTH } from '../../core/deck.ts';
import { kindOfFace, labelOf } from '../../core/faces.ts';
import { cardOf } from '../../core/media.ts';
import type { Correction } from '../../core/question.ts';
import { asksByItself } from '../../core/question.ts';
import { must } from '../../core/result.ts';
import type { Letter } from '../../core/spelling.ts';
import { differences } from '../../core/spelling.ts';
import { faceText } from '../../text/faces.ts';
import { matchText } from '../../text/match.ts';
import { canHear, isSureToBeHeard, say, useHearing } from '../media/speech.tsx';
import { comfort } from '../state/comfort.ts';
import { goBack } from '../state/route.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { ART } from '../ui/art.ts';
import { Button, Icon } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { usesTouch } from '../ui/focus.ts';
import { useKeys } from '../ui/keys.ts';
import { Picture } from '../ui/picture.tsx';
import { Face, wideSize } from './face.tsx';
import type { BoardProps } from './grid.tsx';
import { Asked, useSaidPrompt } from './round-board.tsx';
import { inputsFor, isTiles, WriteKeys } from './write-keys.tsx';

const Letters = ({ letters }: { letters: readonly Letter[] }) => (
  <bdi>
    {letters.map(({ text, differs }, at) => (differs ? <mark key={at}>{text}</mark> : text))}
  </bdi>
);

function Corrected({ correction: { given, right, meant } }: { correction: Correction }) {
  const [typed, wanted] = meant ? differences(given, meant) : [];
  return (
    <div class="corrected">
      {given && (
        <p class="given-answer">
          <Icon name="close" />
          {typed ? <Letters letters={typed} /> : <bdi>{given}</bdi>}
        </p>
      )}
      <p class="right-answer">
        <Icon name="check" />
        {wanted ? <Letters letters={wanted} /> : <bdi>{right}</bdi>}
      </p>
    </div>
  );
}

/** Someone who learns from pictures, or is read to, starts on tiles. */
function useInput(view: WriteView, isTouch: boolean) {
  const { choices } = useSignal(settings);
  const [isSmall] = useState(
    () => comfort.get().speaks || kindOfFace(must(view.writing).prompt) === 'pictures',
  );
  const offered = inputsFor(view, isTouch);
  const wanted = choices['write.input'] ?? (isSmall ? 'letters' : 'keys');
  return { offered, input: offered.find((each) => each === wanted) ?? must(offered[0]) };
}

function Slate({
  view,
  onWrite,
}: {
  view: WriteView;
  onWrite: NonNullable<BoardProps['onWrite']>;
}) {
  const lang = useLang();
  const t = writeText[lang];
  const { correction, moves } = view;
  const { prompt, isDictation } = must(view.writing);
  const [isTouch] = useState(() => usesTouch() || matchMedia('(hover: none)').matches);
  const { offered, input } = useInput(view, isTouch);
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ moves, pieces: [] as string[] });
  const pieces = draft.moves === moves ? draft.pieces : [];
  const text = pieces.join('');
  const write = (next: string[]) => setDraft({ moves, pieces: correction ? [] : next });

  const card = cardOf(view.media, correction?.prompt ?? prompt);
  const isHidden = !correction && isDictation && kindOfFace(prompt) !== 'photo';
  const isHeard = !useHearing() || isSureToBeHeard(card);
  useSaidPrompt(view, prompt);
  // What cannot be heard is read, and then written from memory.
  const readAt = useRef(-1);
  if (isHidden && !isHeard) readAt.current = moves;
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), [moves, correction, input]);

  // Wherever the focus has gone, as after a hint, a letter is part of the answer and never a command.
  useKeys(({ key }) => {
    if (key.length > 1 || key === ' ') return false;
    write([...pieces, key]);
    field.current?.focus();
    return true;
  });

  const isSending = useRef(false);
  async function send(answer: string): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    await onWrite({ text: answer, ...(readAt.current === moves && { saw: labelOf(prompt) }) });
    isSending.current = false;
  }
  function erase(): void {
    write(isTiles(input) ? pieces.slice(0, -1) : characters(text).slice(0, -1));
  }
  const asks = isHidden
    ? isHeard
      ? 'heard'
      : 'read'
    : asksByItself(card.face)
      ? 'answer'
      : 'pair';

  return (
    <form
      class={`write ${correction ? 'correcting' : ''} ${isTiles(input) ? 'tiled' : ''}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (correction || text.trim()) void send(text);
      }}
    >
      <div class="cue">
        <p>{t.asks[asks]}</p>
        <div
          class={card.face.length > 60 ? 'cue-card wordy' : 'cue-card'}
          style={wideSize([card.face])}
        >
          <span class="side front" role="img" aria-label={spokenFace(card.face, lang)}>
            {isHidden && (isHeard || text) ? (
              <Picture face={isHeard ? ART.speaker : ART.thinking} />
            ) : (
              <Face card={card} />
            )}
          </span>
          {!correction && canHear(card) && (
            <Button
              look="round"
              icon="sound"
              label={faceText[lang].again}
              repeats
              onPress={() => say(card)}
            />
          )}
        </div>
      </div>
      <div class="answer-line">
        {correction && <Corrected correction={correction} />}
        {/* It stays while a correction is up, or a phone's keyboard would close and open at each miss. */}
        <input
          type="text"
          class={correction ? 'unseen' : ''}
          ref={field}
          aria-label={t.yours}
          data-first
          dir="auto"
          value={text}
          maxLength={MAX_FACE_LENGTH}
          inputMode={isTouch && input !== 'device' ? 'none' : 'text'}
          enterKeyHint="done"
          autocomplete="off"
          autocorrect="off"
          autocapitalize="none"
          spellcheck={false}
          {...{ writingsuggestions: 'false' }}
          onInput={({ currentTarget }) => write(characters(currentTarget.value))}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && event.repeat) event.preventDefault();
            if (event.key === 'Escape' && !event.isComposing) goBack();
          }}
        />
        <button
          type="submit"
          class="button primary"
          aria-label={correction ? matchText[lang].goOn : t.check}
        >
          <Icon name={correction ? 'next' : 'check'} />
          <span>{correction ? matchText[lang].goOn : t.check}</span>
        </button>
      </div>
      <WriteKeys
        {...{ view, input, isTouch, pieces }}
        onPiece={(piece) => write([...pieces, piece])}
        onErase={erase}
      />
      <div class="write-options">
        <Select
          label={t.writeWith}
          options={offered.map((value) => ({ value, label: t.inputs[value] }))}
          value={input}
          onChange={(value) => {
            remember('write.input', value);
            write([]);
          }}
        />
        <Button label={t.pass} off={Boolean(correction)} onPress={() => send('')} />
      </div>
    </form>
  );
}

export const WriteBoard = ({ view, onWrite }: BoardProps & { view: WriteView }) =>
  onWrite && view.writing ? <Slate view={view} onWrite={onWrite} /> : <Asked view={view} />;
