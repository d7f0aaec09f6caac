import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rollLabel, stateLabel } from '../../../app/class-report.ts';
import { dayName } from '../../../app/history.ts';
import { deckLabel } from '../../../app/labels.ts';
import { assignmentDay, cellLabel, termWorkbook } from '../../../app/term.ts';
import type { AssignmentHead } from '../../../classes/assignment.ts';
import { isOpen } from '../../../classes/assignment.ts';
import type { PupilRow } from '../../../classes/report.ts';
import type { Term } from '../../../classes/term.ts';
import { excerpt } from '../../../core/clean-text.ts';
import { dayOf } from '../../../core/dates.ts';
import type { Pair } from '../../../core/deck.ts';
import type { FaceMedia } from '../../../core/media.ts';
import { extrasFor } from '../../../core/media.ts';
import { pairKey } from '../../../core/pairs.ts';
import { must } from '../../../core/result.ts';
import { reportText } from '../../../text/class-report.ts';
import { lessonText } from '../../../text/lesson.ts';
import { rosterText } from '../../../text/roster.ts';
import { termText } from '../../../text/term.ts';
import { webText } from '../../../text/web.ts';
import { Faces } from '../../board/face.tsx';
import { setProjector } from '../../match/projector.tsx';
import { preloadDeck } from '../../media/files.ts';
import { ConfirmChange, LastChange } from '../../records/changes.tsx';
import type { Route } from '../../state/route.ts';
import { go, pathTo } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { ART } from '../../ui/art.ts';
import { Button, Icon } from '../../ui/button.tsx';
import { downloadWorkbook } from '../../ui/files.tsx';
import { notify } from '../../ui/notices.tsx';
import { Empty, Page } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { PasteResults } from './paste.tsx';
import { RollDialog } from './roll-dialog.tsx';
import { PupilForm, RenameClass } from './roster-forms.tsx';
import { CopyNotice } from './safekeeping.tsx';
import { Tray } from './tray.tsx';
import { useFetched, useTerm } from './use-assignment.ts';

const MOST_HARD_SHOWN = 12;

/** Pairs found are all found in the end, so the misses say more. */
export function Score({ cell, head }: { cell: PupilRow; head: AssignmentHead }) {
  const lang = useLang();
  if (cell.attempts === 0) return <>{cellLabel(cell, head, dayOf(Date.now()), lang)}</>;
  const isPlain = cell.state === 'finished' && !cell.isLate;
  return (
    <>
      {cell.right}/{cell.outOf}
      <small>{termText[lang].misses(cell.missedPairs)}</small>
      {!isPlain && <small>{cell.isLate ? termText[lang].late : stateLabel(cell, lang)}</small>}
    </>
  );
}

const toneOf = (cell: PupilRow | null): string | undefined =>
  cell
    ? cell.attempts === 0
      ? 'undone'
      : cell.state !== 'finished' || cell.isLate
        ? 'partly'
        : 'done'
    : undefined;

function Grid({ term: { schoolClass, assignments, rows } }: { term: Term }) {
  const lang = useLang();
  const t = termText[lang];
  const frame = useRef<HTMLElement>(null);
  // The latest weeks are the ones that she came for.
  useLayoutEffect(
    () => frame.current?.scrollTo(frame.current.scrollWidth, 0),
    [assignments.length],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="term-grid" ref={frame} tabIndex={0} aria-label={t.grid}>
      <table>
        <thead>
          <tr>
            <th scope="col">{reportText[lang].name}</th>
            {assignments.map((head) => (
              <th key={head.id} scope="col">
                <a href={pathTo('report', head.id)}>
                  <bdi>{excerpt(deckLabel(head.work.deck, lang), 24)}</bdi>
                  <small>{dayName(assignmentDay(head), lang)}</small>
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, cells }) => (
            <tr key={pupil.id}>
              <th scope="row">
                <a href={pathTo('child', `${schoolClass.id} ${pupil.id}`)}>
                  <Picture face={pupil.picture} />
                  <bdi>{rollLabel(pupil, lang)}</bdi>
                </a>
              </th>
              {cells.map((cell, at) => (
                <td key={at} class={toneOf(cell)}>
                  {cell ? (
                    <Score cell={cell} head={must(assignments[at])} />
                  ) : (
                    <span class="unseen">{t.notSet}</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The photos and sounds of some of a term's pairs, which are then loaded. */
export function useShownMedia(
  term: Term | null | undefined,
  pairs: Pair[],
): FaceMedia[] | undefined {
  const extras = extrasFor(pairs, {
    media: term?.assignments.flatMap(({ work }) => work.deck.media ?? []),
  });
  useLayoutEffect(() => void preloadDeck({ name: '', pairs, ...extras }), [term]);
  return extras.media;
}

function StillHard({ term }: { term: Term }) {
  const lang = useLang();
  const t = termText[lang];
  const words = term.hard.slice(0, MOST_HARD_SHOWN);
  const media = useShownMedia(
    term,
    words.map(({ pair }) => pair),
  );
  return (
    <section class="panel">
      <h2>{t.stillHard}</h2>
      {words.length === 0 && <p>{t.noneHard}</p>}
      <ul class="hard-words">
        {words.map(({ pair, pupils, seenBy }) => (
          <li key={pairKey(pair)}>
            <span>
              <Faces faces={pair} media={media} between=" = " />
            </span>
            <small>{t.hardFor(pupils, seenBy)}</small>
          </li>
        ))}
      </ul>
      <p class="note">{t.aboutHard}</p>
    </section>
  );
}

export function NoSuchClass() {
  const lang = useLang();
  return (
    <Page title={webText[lang].classes}>
      <LastChange only="remove-roster" />
      <Empty art={ART.lens} text={termText[lang].noSuchClass} />
    </Page>
  );
}

/** A class over time, and all that is done to its roster. */
export function TermScreen({ argument: id }: Route) {
  const lang = useLang();
  const [t, roster] = [termText[lang], rosterText[lang]];
  const term = useTerm(id);
  const isOffline = useFetched(term?.assignments);
  const [asking, ask] = useState<'roll' | 'pupil' | 'rename' | 'erase' | null>(null);
  if (!term) return term === null ? <NoSuchClass /> : null;
  const { schoolClass: held, assignments } = term;
  const stop = () => ask(null);

  return (
    <Page
      title={held.name}
      kind="class"
      tools={<Button look="round" icon="edit" label={t.rename} onPress={() => ask('rename')} />}
    >
      <div class="actions">
        <a
          class="button primary"
          href={pathTo('open-class', id)}
          aria-describedby="title"
          data-first
        >
          <Icon name="plus" />
          {t.setWork}
        </a>
        <Button
          icon="projector"
          label={lessonText[lang].oneScreen}
          onPress={() => {
            setProjector(true);
            go(pathTo('memory', id));
          }}
        />
        <PasteResults />
        {assignments.length > 0 && (
          <Button
            icon="download"
            label={t.workbook}
            onPress={() => downloadWorkbook(held.name, termWorkbook(term, dayOf(Date.now()), lang))}
          />
        )}
      </div>
      <CopyNotice />
      {isOffline && <p class="warning">{t.offline}</p>}
      <Tray unplaced={term.unplaced} schoolClass={held} />
      {assignments.length === 0 && <p>{t.nothingSet}</p>}
      <Grid term={term} />
      {assignments.length > 0 && <StillHard term={term} />}
      <div class="actions">
        <Button icon="list" label={roster.update} onPress={() => ask('roll')} />
        <Button icon="plus" label={roster.add} onPress={() => ask('pupil')} />
        <a class="button" href={pathTo('badges', id)}>
          <Icon name="print" />
          {t.badges}
        </a>
        <Button
          look="danger"
          icon="trash"
          label={t.erase}
          onPress={() => (assignments.some(isOpen) ? notify(t.closeFirst) : ask('erase'))}
        />
      </div>
      {asking === 'roll' && <RollDialog held={held} onClose={stop} />}
      {asking === 'pupil' && <PupilForm held={held} onClose={stop} />}
      {asking === 'rename' && <RenameClass held={held} onClose={stop} />}
      {asking === 'erase' && (
        <ConfirmChange
          title={t.erase}
          change={{ kind: 'remove-roster', id, name: held.name }}
          onClose={stop}
        />
      )}
    </Page>
  );
}
