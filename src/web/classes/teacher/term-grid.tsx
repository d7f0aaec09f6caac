import { useLayoutEffect, useRef } from 'preact/hooks';
import { rollLabel, stateLabel } from '../../../app/class-report.ts';
import { dayName } from '../../../app/history.ts';
import { deckLabel } from '../../../app/labels.ts';
import { assignmentDay, cellLabel, howLabel } from '../../../app/term.ts';
import type { AssignmentHead } from '../../../classes/assignment.ts';
import type { PupilRow } from '../../../classes/report.ts';
import type { Term } from '../../../classes/term.ts';
import { excerpt } from '../../../core/clean-text.ts';
import { dayOf } from '../../../core/dates.ts';
import { must } from '../../../core/result.ts';
import { reportText } from '../../../text/class-report.ts';
import { termText } from '../../../text/term.ts';
import { pathTo } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { Picture } from '../../ui/picture.tsx';

const isInTime = ({ state, isLate }: PupilRow): boolean => state === 'finished' && !isLate;

/** Pairs found are all found in the end, so the misses say more. */
export function Score({ cell, head }: { cell: PupilRow; head: AssignmentHead }) {
  const lang = useLang();
  if (cell.attempts === 0) return <>{cellLabel(cell, head, dayOf(Date.now()), lang)}</>;
  return (
    <>
      {cell.right}/{cell.outOf}
      <small>{termText[lang].misses(cell.missedPairs)}</small>
      {!isInTime(cell) && (
        <small>{cell.isLate ? termText[lang].late : stateLabel(cell, lang)}</small>
      )}
    </>
  );
}

function toneOf(cell: PupilRow): string {
  if (cell.attempts === 0) return 'undone';
  return isInTime(cell) && 2 * cell.right >= cell.outOf ? 'done' : 'partly';
}

export function TermGrid({ term: { schoolClass, assignments, rows } }: { term: Term }) {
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
                  <bdi>{excerpt(deckLabel(head.work.deck, lang), 44)}</bdi>
                  <small>{howLabel(head, lang)}</small>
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
                <td key={at} class={cell ? toneOf(cell) : undefined}>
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
