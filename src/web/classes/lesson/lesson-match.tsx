import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../app/presenter.ts';
import {
  absentFrom,
  calledName,
  lastTurnIn,
  nextCalled,
  withAttendance,
  withTurn,
} from '../../../classes/aloud.ts';
import type { Assignment, Turn } from '../../../classes/assignment.ts';
import type { Seat } from '../../../core/game.ts';
import { languagesOf } from '../../../core/media.ts';
import { compareNames } from '../../../core/names.ts';
import { changeAssignment } from '../../../library/assignments.ts';
import type { HeldLesson } from '../../../library/lessons.ts';
import type { Frame } from '../../../match/live-match.ts';
import type { Player } from '../../../match/record.ts';
import { namesOf } from '../../../match/record.ts';
import type { Referee } from '../../../match/referee.ts';
import { commonText } from '../../../text/common.ts';
import { lessonText } from '../../../text/lesson.ts';
import { newId } from '../../host/host.ts';
import { MatchScreen } from '../../match/match-screen.tsx';
import { library } from '../../state/library.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { Picture } from '../../ui/picture.tsx';
import { Attendance } from './attendance.tsx';

/** By its name, since a rematch changes who starts. */
const teamOf = (players: readonly Player[], seat: Seat): number =>
  namesOf(players)
    .sort(compareNames)
    .indexOf(namesOf(players)[seat] ?? '');

interface Props {
  match: Referee;
  held: HeldLesson;
}

/** A match whose every move is a pupil's, called from the roll. */
export function LessonMatch({ match, held: { lesson: first, schoolClass, otherTimes } }: Props) {
  const lang = useLang();
  const t = lessonText[lang];
  const lesson = useRef(first);
  const [, redraw] = useState({});
  const [isRollOpen, setRollOpen] = useState(
    // The teams are news, and so is another day's roll.
    () =>
      first.id !== match.record.lesson ||
      (match.record.players.length > 1 && match.record.steps.length === 0),
  );
  const lastCalled = useRef<string | undefined>(undefined);
  const calledIn = ({ players, view }: Frame) =>
    nextCalled(lesson.current, teamOf(players, view.turn), otherTimes);

  // The screen does not wait for the store, which applies the change to its own copy.
  async function change(how: (held: Assignment) => Assignment): Promise<void> {
    lesson.current = how(lesson.current);
    redraw({});
    const kept = await library.write((shelves) => changeAssignment(shelves, first.id, how));
    if (!kept.ok || !kept.value) notify(t.notKept, true);
  }
  const note = (pupil: string | undefined, turn: Turn) =>
    pupil && void change((held) => withTurn(held, pupil, turn));

  useLayoutEffect(() => {
    let before = match.frame();
    return match.watch((frame) => {
      if (frame.id === before.id && frame.view.moves > before.view.moves) {
        lastCalled.current = calledIn(before);
        note(lastCalled.current, lastTurnIn(match.record, first.work.deck));
      }
      before = frame;
    });
  }, [match]);

  const absent = absentFrom(lesson.current);
  const attendance = (among: string[]) => (
    <Attendance
      {...{ schoolClass, among, absent }}
      onAbsent={(away) => change((held) => withAttendance(held, schoolClass, away))}
    />
  );
  const names = namesOf(match.record.players).sort(compareNames);

  function caller({ frame, view }: Scene) {
    const id = view.outcome ? undefined : view.correction ? lastCalled.current : calledIn(frame);
    const pupil = schoolClass.pupils.find((each) => each.id === id);
    const name = pupil && calledName(pupil, schoolClass);
    return (
      <div class="called">
        {pupil && name && (
          <p role="status" aria-label={t.turnOf(name)}>
            <Picture face={pupil.picture} />
            <bdi class={name.length > 10 ? 'long' : undefined}>{name}</bdi>
          </p>
        )}
        {pupil && (
          <Button
            look="round"
            icon="last"
            label={t.pass}
            off={Boolean(view.correction)}
            onPress={() => note(id, { id: newId() })}
          />
        )}
        <Button look="round" icon="people" label={t.roll} onPress={() => setRollOpen(true)} />
      </div>
    );
  }

  return (
    <>
      <MatchScreen
        match={match}
        kind="with-roll"
        voices={languagesOf(first.work.deck)}
        caller={caller}
      />
      {isRollOpen && (
        <Dialog title={t.roll} kind="roll-call" onClose={() => setRollOpen(false)}>
          <p class="note">
            {t.tapAbsent} {t.counts}
          </p>
          {lesson.current.aloud?.teams.map((team, at) => (
            <section key={at}>
              {names.length > 1 && <h3>{names[at]}</h3>}
              {attendance(team)}
            </section>
          ))}
          {absent.length > 0 && <h3>{t.away}</h3>}
          {attendance(absent)}
          <Button
            look="primary"
            icon="play"
            label={commonText[lang].play}
            onPress={() => setRollOpen(false)}
          />
        </Dialog>
      )}
    </>
  );
}
