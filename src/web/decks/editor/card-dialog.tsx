import { useState } from 'preact/hooks';
import { pictureName } from '../../../app/faces.ts';
import { cleanText } from '../../../core/clean-text.ts';
import { MAX_FACE_LENGTH } from '../../../core/deck.ts';
import { type FaceKind, kindOfFace, labelOf, markedFace } from '../../../core/faces.ts';
import type { FaceMedia, MediaFile } from '../../../core/media.ts';
import type { Result } from '../../../core/result.ts';
import { word } from '../../../text/translated.ts';
import { type MediaProblem, mediaProblems, webCardsText } from '../../../text/web-cards.ts';
import { CardFace } from '../../board/face.tsx';
import { type Photo, readPhoto } from '../../media/photos.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Field, Problem } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/files.tsx';
import { CameraButton } from './camera.tsx';
import { PictureChooser } from './picture-chooser.tsx';
import { SoundPicker } from './sound-picker.tsx';

interface Props {
  card: FaceMedia;
  /** What it opens on, if not what the card is. */
  kind?: FaceKind | undefined;
  voice: string | undefined;
  /** Takes a file into the deck, unless that is full. */
  admit(file: MediaFile): Promise<MediaProblem | null>;
  onDone(card: FaceMedia): void;
  onRemove(): void;
  onClose(): void;
}

const KINDS = ['text', 'pictures', 'photo', 'sound'] as const;

/** One face of a pair: what it shows, and what it says. */
export function CardDialog({ card, voice, admit, onDone, onRemove, onClose, ...props }: Props) {
  const lang = useLang();
  const t = webCardsText[lang];
  const [kind, setKind] = useState(props.kind ?? kindOfFace(card.face));
  const [label, setLabel] = useState(() => pictureName(card.face, lang) ?? labelOf(card.face));
  const [files, setFiles] = useState<Omit<FaceMedia, 'face'>>(card);
  const [problem, setProblem] = useState('');
  const [isRecording, setRecording] = useState(false);

  const picture = kindOfFace(card.face) === 'pictures' ? card.face : '';
  const face = kind === 'pictures' ? picture : markedFace(kind, cleanText(label));
  const edited: FaceMedia = {
    face,
    sound: files.sound,
    ...(kind === 'photo' && { photo: files.photo, isCropped: files.isCropped }),
  };

  async function take(
    found: Result<MediaFile, MediaProblem>,
    part: (hash: string) => typeof files,
  ): Promise<void> {
    const refusal = found.ok ? await admit(found.value) : found.error;
    setProblem(refusal ? word(mediaProblems[lang], refusal) : '');
    if (found.ok && !refusal) setFiles((before) => ({ ...before, ...part(found.value.hash) }));
  }
  const takePhoto = (found: Result<Photo, MediaProblem>) =>
    take(found.ok ? { ok: true, value: found.value.file } : found, (photo) => ({
      photo,
      isCropped: (found.ok && found.value.isCropped) || undefined,
    }));

  function finish(): void {
    if (kind === 'photo' && !files.photo) setProblem(t.needsPhoto);
    else if (kind === 'pictures' ? !picture : !cleanText(label))
      setProblem(kind === 'pictures' ? t.needsPicture : t.needsLabel);
    else if (!isRecording) onDone(edited);
  }

  return (
    <Dialog title={t.card} kind="card-dialog" onClose={onClose}>
      <Choice
        legend={t.shows}
        options={KINDS.map((value) => ({
          value,
          label: t.kinds[value],
          note: value === 'sound' ? t.soundOnlyNote : undefined,
        }))}
        value={kind}
        onChange={(value) => {
          setKind(value);
          setProblem('');
        }}
      />
      {kind === 'photo' && (
        <div class="photo-picker">
          {files.photo && <CardFace card={edited} />}
          <div class="actions">
            <FileButton
              label={t.choosePhoto}
              icon="photo"
              accept="image/*"
              onFile={(file) => readPhoto(file).then(takePhoto)}
            />
            <CameraButton onPhoto={takePhoto} />
          </div>
        </div>
      )}
      {kind === 'photo' && files.photo && (
        <Choice
          legend={t.fit}
          options={(['whole', 'cropped'] as const).map((value) => ({
            value,
            label: t.fits[value],
          }))}
          value={files.isCropped ? 'cropped' : 'whole'}
          onChange={(fit) => setFiles({ ...files, isCropped: fit === 'cropped' || undefined })}
        />
      )}
      {kind === 'pictures' ? (
        <PictureChooser
          word={label}
          onChoose={(chosen) => isRecording || onDone({ ...edited, face: chosen })}
        />
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            finish();
          }}
        >
          <Field
            label={t.labels[kind]}
            maxLength={MAX_FACE_LENGTH - markedFace(kind, '').length}
            value={label}
            onType={setLabel}
          />
        </form>
      )}
      <SoundPicker
        card={{ ...edited, voice }}
        onBusy={setRecording}
        onSound={(found) =>
          found ? take(found, (sound) => ({ sound })) : setFiles({ ...files, sound: undefined })
        }
      />
      <Problem text={problem} />
      <div class="actions even">
        <Button icon="trash" label={t.removePair} onPress={onRemove} />
        <Button look="primary" icon="check" label={t.done} off={isRecording} onPress={finish} />
      </div>
    </Dialog>
  );
}
