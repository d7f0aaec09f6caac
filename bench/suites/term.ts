import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignedPlan } from '../../src/app/pupil.ts';
import { resultMessage } from '../../src/app/result-message.ts';
import { slipOf } from '../../src/classes/assignment.ts';
import { withRoll } from '../../src/classes/roster.ts';
import { digestOf, handedIn } from '../../src/classes/work.ts';
import { range } from '../../src/core/lists.ts';
import { pick, randomId, seededRandom } from '../../src/core/random.ts';
import { builtInDeck } from '../../src/decks/built-in/decks.ts';
import { ARCHIVE_END, archiveLine, archiveList, archiveStart } from '../../src/library/archive.ts';
import { newRecord } from '../../src/match/plan.ts';
import { firstPosition } from '../../src/match/position.ts';
import { newAssignment } from '../../src/online/client/teacher.ts';
import { visit } from '../../test/web/support/actions.ts';
import { importInto, tapUntil, withBrowser } from '../browser.ts';
import { BINARY, bareEnvironment, median, report, scratchFolder, timed } from '../measure.ts';

const [CLASSES, PUPILS, ASSIGNMENTS] = [12, 40, 80];

const random = seededRandom('term');
const activity = { kind: 'memory', rows: 4, cols: 4, hasLimit: false, needsName: true };
const work = { deck: { name: 'Words', pairs: builtInDeck('words').pairs.slice(0, 30) }, activity };

/** A whole round by someone who uses what they have seen two times in three. */
function attempt() {
  const record = handedIn(
    newRecord(assignedPlan(work, 'Aluno'), random, '2027-03-01T12:00:00.000Z').value,
  );
  for (let position = firstPosition(record); !position.view().outcome; ) {
    const [mate] = position.events.length === 1 && random(3) > 0 ? position.events[0].mates : [];
    record.steps.push(mate ?? pick(position.view().legal, random));
    position = position.play(record.steps.at(-1)).value;
  }
  return { ...record, endedAt: '2027-03-01T12:03:00.000Z' };
}

const classes = range(CLASSES).map((at) => {
  const roll = range(PUPILS).map((seat) => ({ number: seat + 1, name: `Aluno ${seat}` }));
  return withRoll(
    { id: `class${at}`, name: `Turma ${at}`, revision: 0, pupils: [] },
    roll,
    [],
    () => randomId(random),
    '',
  );
});
const records = range(1000).map(attempt);

function run(home, ...args) {
  const { status, stderr } = spawnSync(process.execPath, [BINARY, ...args], {
    env: bareEnvironment(home),
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${stderr}`);
}

function exportOf(assignments) {
  const file = join(scratchFolder(), 'export.json');
  const lists = [
    archiveList('rosters'),
    classes.map(archiveLine).join(),
    archiveList('classes'),
    assignments.map(archiveLine).join(),
  ];
  writeFileSync(file, [archiveStart([]), ...lists, archiveList('matches'), ARCHIVE_END].join(''));
  return file;
}

async function openTerm() {
  const assignments = classes.flatMap((schoolClass) =>
    range(ASSIGNMENTS).map(() => ({
      ...newAssignment({ work, schoolClass, due: '2020-03-05' }),
      pupils: range(PUPILS).map((seat) => ({
        id: digestOf(randomId(random)),
        number: seat + 1,
        attempts: [pick(records, random)],
      })),
    })),
  );
  const home = scratchFolder();
  run(home, 'import', exportOf(assignments));
  const note = `${CLASSES} classes of ${PUPILS}, ${ASSIGNMENTS} assignments each, ${median(records.map(({ steps }) => steps.length / 2))} moves a round`;
  const times = range(5).map((at) =>
    timed(() => run(home, 'class', 'term', `Turma ${at}`, '--json')),
  );
  report('opening a term: all of `class term`', median(times), 'ms', { atMost: 1000, note });

  await withBrowser(async (url, newPage) => {
    const page = await newPage('desktop');
    await importInto(page, url, exportOf(assignments), 'atividades novas');
    const waits = [];
    for (const at of range(5)) {
      await visit(page, `${url}#/classes`);
      waits.push(
        await tapUntil(page.getByRole('link', { name: `Turma ${at} ${PUPILS}` }), '.term-grid td'),
      );
    }
    report('opening a term: tap to the painted grid', median(waits), 'ms', { atMost: 1000 });
  });
}

function paste() {
  const assignments = range(ASSIGNMENTS).map(() =>
    newAssignment({ work, schoolClass: classes[0] }),
  );
  const slips = assignments.map(slipOf);
  const messages = range(3000).map((at) => {
    const pupil = {
      token: randomId(random),
      number: (at % PUPILS) + 1,
      work,
      slip: slips[Math.floor(at / PUPILS)],
    };
    return resultMessage({ ...pupil, attempts: [{ record: pick(records, random) }] }, '', 'pt')
      .text;
  });
  const [few, many] = [300, 3000].map((count) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'chat.txt'), messages.slice(0, count).join('\n'));
    run(home, 'import', exportOf(assignments));
    return timed(() => run(home, 'class', 'add', join(home, 'chat.txt')));
  });
  const lengths = messages.map(({ length }) => length);
  report('a message of one round: the longest', Math.max(...lengths), 'characters', {
    atMost: 300,
    note: `median ${median(lengths)}`,
  });
  report('pasting: time a message, 3,000 / 300', many / few / 10, 'x', {
    atMost: 1.5,
    note: `${(few / 1000).toFixed(1)} and ${(many / 1000).toFixed(1)} s`,
  });
}

await openTerm();
paste();
process.exit();
