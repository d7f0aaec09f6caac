import { figuresOf, rollLabel, stateLabel, takenForLabel } from '../../../app/class-report.ts';
import type { AssignmentHead } from '../../../classes/assignment.ts';
import type { PupilRow, WordRow } from '../../../classes/report.ts';
import type { Deck } from '../../../core/deck.ts';
import { pairKey } from '../../../core/pairs.ts';
import { reportText } from '../../../text/class-report.ts';
import { teacherText } from '../../../text/web-classes.ts';
import { Faces } from '../../board/face.tsx';
import { useLang } from '../../state/settings.ts';

/** `isOwn` when the rows are one pupil's, for whom only the number of misses tells anything. */
export function WordsTable({
  rows,
  deck,
  isOwn = false,
}: {
  rows: WordRow[];
  deck: Deck;
  isOwn?: boolean;
}) {
  const lang = useLang();
  const [t, web] = [reportText[lang], teacherText[lang]];
  if (rows.length === 0) return <p>{t.noMisses}</p>;
  return (
    <table class="figures missed-words">
      <thead>
        <tr>
          <th scope="col">{t.pair}</th>
          <th scope="col">{isOwn ? t.misses : t.missedBy}</th>
          <th scope="col" class="text">
            {t.takenFor}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={pairKey(row.pair)}>
            <th scope="row">
              <Faces faces={row.pair} media={deck.media} between=" = " />
            </th>
            <td>
              {isOwn ? row.misses : web.missedBy(row.pupils, row.seenBy)}
              {!isOwn && <span class="meter" style={{ '--left': row.pupils / row.seenBy }} />}
            </td>
            <td class="text" data-heading={t.takenFor}>
              {takenForLabel(row, lang)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PupilsTable({
  rows,
  head,
  onPupil,
}: {
  rows: PupilRow[];
  head: AssignmentHead;
  onPupil(id: string): void;
}) {
  const lang = useLang();
  const t = reportText[lang];
  const figures = figuresOf(head, lang);
  return (
    <table class="figures pupils">
      <thead>
        <tr>
          {[t.name, ...figures.map(([heading]) => heading)].map((label) => (
            <th scope="col" key={label}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              <button type="button" onClick={() => onPupil(row.id)}>
                <bdi>{rollLabel(row, lang)}</bdi>
              </button>
              <small class={row.state}>
                {stateLabel(row, lang)}
                {row.hints > 0 && ` · ${t.hints}: ${row.hints}`}
              </small>
            </th>
            {figures.map(([heading, of]) => (
              <td key={heading}>{of(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
