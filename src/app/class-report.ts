import { type ActivityName, titleOf } from '../activities/list.ts';
import { activityNamed } from '../activities/registry.ts';
import type { AssignmentHead } from '../classes/assignment.ts';
import { KEYLESS_MARK, slipOf } from '../classes/assignment.ts';
import type { BadChat } from '../classes/messages/chat-file.ts';
import { CHAT_MEGABYTES } from '../classes/messages/chat-file.ts';
import type { PupilRow } from '../classes/report.ts';
import {
  hardestPairs,
  notFinished,
  type Report,
  type WordRow,
  wordsMissedBy,
} from '../classes/report.ts';
import type { Pupil, SchoolClass } from '../classes/roster.ts';
import { writeSlip } from '../classes/slip.ts';
import type { Who, Work } from '../classes/work.ts';
import { characters } from '../core/clean-text.ts';
import { type Deck, MAX_DECK_NAME_LENGTH } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import { extrasFor } from '../core/media.ts';
import { pairKey } from '../core/pairs.ts';
import { must } from '../core/result.ts';
import type { SentDeck } from '../decks/activity.ts';
import { detailsOfPairs } from '../decks/table.ts';
import type { Filed } from '../library/results.ts';
import type { TeacherProblem } from '../online/client/teacher.ts';
import { reportText } from '../text/class-report.ts';
import { classProblems } from '../text/classes.ts';
import { faultLine } from '../text/store.ts';
import { asText, BOM, csvRows } from './csv.ts';
import { spokenFace } from './faces.ts';
import { dateLabel, dayName } from './history.ts';
import { deckLabel, duration } from './labels.ts';

export const classProblemLine = (problem: TeacherProblem, server: string, lang: Lang): string =>
  problem.code === 'not-stored'
    ? faultLine(problem.fault, lang)
    : classProblems[lang][problem.code](server);

export const workLabel = ({ deck, activity }: Work, lang: Lang): string =>
  `${deckLabel(deck, lang)} · ${titleOf(activity.kind, lang)}`;

export const titleIn = (
  schoolClass: SchoolClass | undefined,
  { work, aloud }: AssignmentHead,
  lang: Lang,
): string =>
  (schoolClass ? `${schoolClass.name} · ` : '') +
  (aloud ? deckLabel(work.deck, lang) : workLabel(work, lang));

export const finishedLine = ({ pupils }: Pick<Report, 'pupils'>, lang: Lang): string =>
  pupils.length === 0
    ? reportText[lang].nobody
    : reportText[lang].finishedOf(pupils.length - notFinished({ pupils }).length, pupils.length);

/** Whether it is on a server, and when it is due. */
export function assignmentState(head: AssignmentHead, lang: Lang): string {
  const [t, { id, code, live, due }] = [reportText[lang], head];
  if (head.aloud) return t.aloud;
  const wasLive = code !== undefined || (!head.key && !id.startsWith(KEYLESS_MARK));
  const state = live?.isMissing
    ? t.missing
    : live
      ? t.openUntil(dateLabel(live.expiresAt, lang))
      : wasLive
        ? t.closed
        : t.homework;
  return due ? `${t.dueOn(dayName(due, lang))} · ${state}` : state;
}

export const whoLabel = ({ name, number }: Who, lang: Lang): string =>
  name ?? (number ? reportText[lang].pupil(number) : '?');

/** With the number before the name, since two pupils may share that. */
export const rollLabel = (who: Who & Pick<Pupil, 'leftAt'>, lang: Lang): string =>
  (who.name && who.number ? `${who.number}. ${who.name}` : whoLabel(who, lang)) +
  (who.leftAt ? ` (${reportText[lang].hasLeft})` : '');

export const stateLabel = ({ state, isLate, wasAway }: PupilRow, lang: Lang): string =>
  wasAway ? reportText[lang].away : isLate ? reportText[lang].late : reportText[lang].states[state];

/** What a result says of itself, and why it is nobody's yet. */
export function unplacedLabel(
  { result: { name, number, attempts }, why, row }: Report['unplaced'][number],
  lang: Lang,
): string {
  const t = reportText[lang];
  const who = [number && t.numbered(number), name].filter(Boolean).join(', ');
  return `${who} · ${dateLabel(must(attempts[0]).startedAt, lang)} · ${stateLabel(row, lang)}, ${row.right}/${row.outOf} · ${t.unplacedWhy[why]}`;
}

/** As a link or a page takes it to the pupils. */
export function asSent(head: AssignmentHead, lang: Lang): SentDeck {
  const [{ deck, activity }, slip] = [head.work, slipOf(head)];
  return { ...deck, name: deckLabel(deck, lang), activity, slip: slip && writeSlip(slip) };
}

/** For the families' group, so it counts those who are missing, and gives neither their names nor their numbers. */
export function reminder(
  head: AssignmentHead,
  className: string,
  report: Report,
  link: string | null,
  today: string,
  lang: Lang,
): string {
  const t = reportText[lang];
  const sentences = [
    t.reminder(deckLabel(head.work.deck, lang), className),
    head.due && t[head.due < today ? 'reminderLate' : 'reminderDue'](dayName(head.due, lang)),
    t.reminderLeft(notFinished(report).length, report.pupils.length),
  ];
  return [sentences.filter(Boolean).join(' '), link].filter(Boolean).join('\n');
}

export const pairLabel = (pair: readonly string[], lang: Lang): string =>
  [...new Set(pair)].map((face) => spokenFace(face, lang)).join(' = ');

export const takenForLabel = ({ takenFor }: WordRow, lang: Lang): string =>
  takenFor
    .map(({ face, times }) => spokenFace(face, lang) + (times > 1 ? ` (${times})` : ''))
    .join(', ');

export const missedWords = ({ words }: Report): WordRow[] =>
  words.filter(({ misses }) => misses > 0);

export const teachingWords = (name: ActivityName, lang: Lang) =>
  must(activityNamed(name).teaching).words[lang];

type Figure = [heading: string, of: (row: PupilRow) => string | number];

/** The columns beside each pupil. Answers given aloud come in no attempts, and are not timed. */
export function figuresOf({ work, aloud }: AssignmentHead, lang: Lang): Figure[] {
  const t = reportText[lang];
  const score = ({ right, outOf }: PupilRow) => `${right}/${outOf}`;
  return aloud
    ? [
        [t.rightAloud, score],
        [t.timesCalled, ({ moves }) => moves],
      ]
    : [
        [t.attempts, ({ attempts }) => attempts],
        [teachingWords(work.activity.kind, lang).right, score],
        [t.moves, ({ moves }) => moves],
        [t.time, ({ playedMs }) => duration(playedMs)],
      ];
}

/** What a reader must know to take the figures rightly. */
export const reportNotes = ({ work, aloud }: AssignmentHead, lang: Lang): string[] =>
  aloud
    ? [reportText[lang].aloudNote]
    : [
        reportText[lang].figuresNote,
        teachingWords(work.activity.kind, lang).reportNote ?? [],
      ].flat();

/** The pupils, an empty row, and the words. */
export function reportCsv(
  { work, aloud }: AssignmentHead,
  { pupils, words }: Report,
  lang: Lang,
): string {
  const t = reportText[lang];
  return (
    BOM +
    csvRows(
      [
        [
          t.name,
          t.state,
          t.attempts,
          aloud ? t.timesCalled : t.moves,
          t.seconds,
          aloud ? t.rightAloud : teachingWords(work.activity.kind, lang).right,
          t.outOf,
          t.hints,
          t.missedWords,
        ],
        ...pupils.map((row) => [
          ...[
            asText(whoLabel(row, lang)),
            stateLabel(row, lang),
            row.attempts,
            row.moves,
            aloud ? '' : Math.round(row.playedMs / 1000),
          ],
          ...[
            row.right,
            row.outOf,
            row.hints,
            asText(
              wordsMissedBy(row)
                .map(({ pair }) => pairLabel(pair, lang))
                .join(', '),
            ),
          ],
        ]),
        [],
        [...t.sides, t.missedBy, t.seenBy, t.misses, t.takenFor],
        ...words.map((row) => [
          ...row.pair.map((face) => asText(spokenFace(face, lang))),
          row.pupils,
          row.seenBy,
          row.misses,
          asText(takenForLabel(row, lang)),
        ]),
      ],
      lang,
    )
  );
}

/** Null while no word has been missed. */
export function hardestDeck(
  { work: { deck } }: AssignmentHead,
  report: Report,
  lang: Lang,
): Deck | null {
  const pairs = hardestPairs(report);
  const { hardestName } = reportText[lang];
  const name = hardestName(
    characters(deckLabel(deck, lang))
      .slice(0, MAX_DECK_NAME_LENGTH - hardestName('').length)
      .join(''),
  );
  const places = new Map(deck.pairs.map((pair, at) => [pairKey(pair), at]));
  const rows = pairs.map((pair) => {
    const at = places.get(pairKey(pair)) ?? -1;
    return { wrong: deck.wrong?.[at] ?? [], group: deck.groups?.[at] ?? undefined };
  });
  return pairs.length > 0
    ? { name, pairs, ...extrasFor(pairs, deck), ...detailsOfPairs(rows) }
    : null;
}

export const badChatLine = (why: BadChat, lang: Lang): string =>
  reportText[lang].badChat[why](CHAT_MEGABYTES);

/** What became of each result in a pasted text. */
export function filedLines(
  { added, repeated, removed, unplaced, refused, unread }: Filed,
  lang: Lang,
): string[] {
  const t = reportText[lang];
  if (added + repeated + removed + refused.length + unread.length === 0) return [t.noResults];
  return [
    t.filed(added, repeated),
    ...(removed > 0 ? [t.ofRemoved(removed)] : []),
    ...(unplaced > 0 ? [t.inTray(unplaced)] : []),
    ...unread.map(({ label, line, why }) => t.unread(label, line, t.unreadWhy[why])),
    ...refused.map(t.refused),
  ];
}
