import { useState } from 'preact/hooks';
import { spokenFace } from '../../../app/faces.ts';
import { problemLine } from '../../../app/set-up.ts';
import type { Enrolment } from '../../../classes/enrolment.ts';
import { playsAs } from '../../../classes/enrolment.ts';
import type { Who } from '../../../classes/work.ts';
import { LAST_NUMBER, rollNumberIn } from '../../../classes/work.ts';
import { parseName } from '../../../core/names.ts';
import { must } from '../../../core/result.ts';
import type { Door } from '../../../online/client/door.ts';
import { pupilText } from '../../../text/classes.ts';
import { commonText } from '../../../text/common.ts';
import { webRoomsText } from '../../../text/joining.ts';
import { rosterText } from '../../../text/roster.ts';
import { PlayerField } from '../../comfort/player-field.tsx';
import { useLang } from '../../state/settings.ts';
import { Button, Icon } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, Problem } from '../../ui/fields.tsx';
import { Picture } from '../../ui/picture.tsx';

interface Props {
  door: Door;
  onWho(who: Who): void;
}

/** The roll's numbers, each with its picture, and a way in for someone who came to the class later. */
export function AskNumber({ door, onWho }: Props) {
  const lang = useLang();
  const t = pupilText[lang];
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    const number = rollNumberIn(typed ?? '');
    if (number) onWho({ number });
    else setProblem(rosterText[lang].badNumber(LAST_NUMBER));
  }
  return (
    <>
      <h3 id="roll" data-said={t.yourPicture}>
        {t.yourNumber}
      </h3>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset would bring a frame and a least width */}
      <div class="roll" role="group" aria-labelledby="roll">
        {door.slip?.seats.map(({ number, picture }, at) => (
          <button
            key={number}
            type="button"
            class="button"
            data-first={at === 0 || undefined}
            aria-label={t.seat(number, spokenFace(picture, lang))}
            onClick={() => onWho({ number })}
          >
            <Picture face={picture} />
            {number}
          </button>
        ))}
      </div>
      <Button label={t.notListed} onPress={() => setTyped('')} />
      {typed !== null && (
        <Dialog title={t.notListed} onClose={() => setTyped(null)}>
          <form class="stack" onSubmit={submit}>
            <Field
              label={t.typeNumber}
              inputMode="numeric"
              isFirst
              value={typed}
              onType={setTyped}
            />
            <Problem text={problem} />
            <button type="submit" class="button primary">
              {webRoomsText[lang].join}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function PlayButton({
  label,
  about,
  isBusy,
  isFirst,
  onPress,
}: {
  label?: string | undefined;
  /** The id of what says who is to play. */
  about?: string;
  isBusy?: boolean;
  isFirst?: boolean;
  onPress?(): unknown;
}) {
  const lang = useLang();
  return (
    <button
      type="submit"
      class="button primary large"
      aria-describedby={about || undefined}
      aria-disabled={isBusy || undefined}
      data-first={isFirst || undefined}
      onClick={onPress}
    >
      <Icon name="play" />
      {label ?? commonText[lang].play}
    </button>
  );
}

/** Someone whom this device has seen may be the same pupil, a namesake or a slip of the finger, so it asks. */
export function WasItYou({
  known,
  onPupil,
  onClose,
}: {
  known: Enrolment[];
  onPupil(pupil?: Enrolment): void;
  onClose(): void;
}) {
  const t = pupilText[useLang()];
  return (
    <Dialog title={t.playedBefore(playsAs(must(known[0])))} onClose={onClose}>
      <div class="actions even">
        {known.map((each) => (
          <Button
            key={each.token}
            look="primary"
            icon="check"
            label={t.goOnAs(each.listedAs ?? playsAs(each))}
            onPress={() => onPupil(each)}
          />
        ))}
        <Button icon="people" label={t.notMe} onPress={() => onPupil()} />
      </div>
    </Dialog>
  );
}

export function AskName({ isBusy, onWho }: { isBusy: boolean; onWho(who: Who): void }) {
  const lang = useLang();
  const t = pupilText[lang];
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    const name = parseName(typed);
    if (name.ok) onWho({ name: name.value });
    else setProblem(name.error.code === 'name-empty' ? t.needsName : problemLine(name.error, lang));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <PlayerField
        offersKnown={false}
        label={t.yourName}
        value={typed}
        isFirst
        onType={(text) => {
          setTyped(text);
          setProblem('');
        }}
      />
      <Problem text={problem} />
      <PlayButton isBusy={isBusy} />
    </form>
  );
}
