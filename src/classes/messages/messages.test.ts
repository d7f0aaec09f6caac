import { fromBase64url } from '@exodus/bytes/base64.js';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { attemptAt, enrolmentWith, messageFor, workOf } from '../../../test/support/classes.ts';
import { startMatch, testHost } from '../../../test/support/matches.ts';
import { ASSIGNABLE } from '../../activities/list.ts';
import { activityNamed } from '../../activities/registry.ts';
import { takesDeck } from '../../app/decks.ts';
import { asDealt, assignedPlan } from '../../app/pupil.ts';
import { resultMessage } from '../../app/result-message.ts';
import { range } from '../../core/lists.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { untilTurn } from '../../match/live-match.ts';
import { newAssignment } from '../../online/client/teacher.ts';
import { slipOf } from '../assignment.ts';
import { marked } from '../marks.ts';
import { reportOf } from '../report.ts';
import { isAttemptAt } from '../work.ts';
import { packLists, unpackLists } from './bits.ts';
import { chatIn } from './chat-file.ts';
import { findCodes } from './codes.ts';
import { unseal } from './seal.ts';
import { readSealed } from './sealed.ts';

const deckOf = (count, more = {}) => ({
  name: 'Vocabulário da unidade 3: a casa e a escola',
  pairs: range(count).map((n) => [`Pergunta bem comprida ${n} `.repeat(4).trim(), `resposta ${n}`]),
  ...more,
});

/** An attempt by someone who picks at random, asks for a hint now and then, and gives up after so many steps. */
async function played(work, seed, most) {
  const random = seededRandom(seed);
  const match = startMatch(assignedPlan(work, 'Ana'), testHost(seed));
  for (await untilTurn(match); !match.frame().view.outcome; await untilTurn(match)) {
    const { legal, writing } = match.frame().view;
    const move = writing
      ? { type: 'write', text: pick(['', 'çã 😀', ...work.deck.pairs.flat()], random) }
      : { type: 'pick', cells: [pick(legal, random)] };
    if (match.record.steps.length >= most) await match.send({ type: 'withdraw' });
    else await match.send(random(12) === 0 ? { type: 'hint' } : move);
  }
  return match.record;
}

const opened = (assignment, text) =>
  readSealed(findCodes(text)[0].data, assignment.key, assignment.work);
const rowOf = (work, attempts) => {
  const { results, ...row } = reportOf(marked({ work, pupils: [{ id: '', attempts }] })).pupils[0];
  return row;
};

test('lists of numbers come back as they were packed', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.oneof(fc.nat(3), fc.maxSafeNat()))), (lists) => {
      expect(unpackLists(packLists(lists))).toEqual(lists);
    }),
  );
});

describe('a result message', () => {
  const DECKS = [
    deckOf(300),
    deckOf(20, { wrong: range(20).map((n) => [`errada ${n}`, `resposta ${n + 1}`]) }),
    {
      name: 'Contas',
      pairs: [
        ['7×8', '56'],
        ['capital', 'Natal'],
        ['rio', 'Xingu'],
        ['cor', 'azul'],
      ],
    },
  ];

  test.each(
    ASSIGNABLE.flatMap((kind) => DECKS.map((deck, at) => [kind, at, deck])).filter(
      ([kind, , deck]) => takesDeck(kind, deck),
    ),
  )('of %s on deck %i tells all that its record does', async (kind, _, deck) => {
    const [board] = activityNamed(kind).boards.offered('class');
    const work = {
      deck,
      activity: asDealt({ deck, activity: { kind, ...board, hasLimit: true, needsName: true } })
        .value,
    };
    const assignment = newAssignment({ work });
    const records = await Promise.all(
      [1, 9, 200].map((most) => played(work, `${kind}${most}`, most)),
    );
    const { name, attempts } = opened(assignment, messageFor(assignment, 'João 😀', records));
    expect([name, rowOf(work, attempts)]).toEqual(['João 😀', rowOf(work, records)]);
    expect(attempts).toMatchObject(
      records.map(({ id, startedAt, endedAt, steps, ending }) => ({
        id,
        startedAt,
        endedAt,
        steps,
        ending,
      })),
    );
    expect(attempts.every((record) => isAttemptAt(record, work))).toBe(true);
  });

  test.each([
    ['memory', 4, 80],
    ['open', 4, 80],
    ['quiz', 3, 22],
  ])(
    'of a long round of %s on a long deck has at most 300 characters',
    async (kind, side, steps) => {
      const work = {
        deck: deckOf(300),
        activity: { kind, rows: side, cols: side, hasLimit: false, needsName: true },
      };
      const slip = slipOf(newAssignment({ work }));
      for (const seed of range(8)) {
        const enrolment = enrolmentWith(work, 38, [await played(work, `${seed}`, steps)], slip);
        expect(
          resultMessage(enrolment, 'https://escola.test/recreio/', 'pt').text.length,
        ).toBeLessThanOrEqual(300);
      }
    },
  );

  test('shows no name, and no other key opens it', async () => {
    const work = workOf();
    const assignment = newAssignment({ work });
    const text = messageFor(assignment, 'Anastácia', [await attemptAt(work)]);
    const box = fromBase64url(findCodes(text)[0].data.slice(10));
    expect(text).not.toContain('Anast');
    expect(() => unseal(box, newAssignment({ work }).key)).toThrow();
    expect(() => unseal(box, slipOf(assignment).lock)).toThrow();
    expect(opened(assignment, text).name).toBe('Anastácia');
  });

  test("is found in a chat's ZIP, beside its photos", async () => {
    const zip = zipSync({
      '_chat.txt': strToU8('olá'),
      'foto.jpg': new Uint8Array(9),
      '__MACOSX/._chat.txt': new Uint8Array(9),
    });
    expect(await chatIn(zip)).toEqual({ ok: true, value: 'olá' });
    for (const bytes of [zipSync({ 'foto.jpg': zip }), zip.slice(0, 40), strToU8('%PDF-1.4')])
      expect((await chatIn(bytes)).error).toBe('not-a-chat');
    expect(
      (await chatIn(zipSync({ 'a.txt': new Uint8Array(21 * 2 ** 20) }, { level: 1 }))).error,
    ).toBe('too-large');
  });
});
