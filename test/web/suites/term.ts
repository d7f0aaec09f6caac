import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openArchive } from '../../../src/decks/read/office/archive.ts';
import { PETS } from '../../support/classes.ts';
import { soon, tempFolder } from '../../support/run.ts';
import {
  activate,
  button,
  cell,
  downloadOf,
  importFile,
  stored,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { choose, enterAs, LIST, makeClass, rowsIn, textsOf } from '../support/classroom.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const ALL = PETS.flat();
const link = (page, name) => page.getByRole('link', { name }).first();

inBrowser('a term', () => {
  test('runs for three weeks with two classes, and ends in one true grid for each', async () => {
    const [teacher, tablet, phone] = await Promise.all([
      newPage(),
      newPage('phone'),
      newPage('phone'),
    ]);
    const onDay = (day) =>
      Promise.all(
        [teacher, tablet, phone].map((page) => page.clock.setSystemTime(`2027-03-${day}T10:00`)),
      );
    async function setWork(from, due, how, also) {
      await visit(teacher, from);
      await link(teacher, 'Passar uma atividade').click();
      if (also) await teacher.getByLabel(also).check();
      await teacher.getByLabel('Prazo').fill(`2027-03-${due}`);
      await button(teacher, how).click();
    }
    async function homework(page, address, number, misses = []) {
      if (address) await visit(page, address);
      await enterAs(page, number);
      await choose(page, [...misses, ...ALL]);
      await button(page, 'Enviar resultado').click();
      const message = await page.getByLabel('Mensagem com o resultado').inputValue();
      await page.keyboard.press('Escape');
      await activate(page, 'Próximo aluno');
      await page.locator('.roll').waitFor();
      return message;
    }
    async function paste(from, ...messages) {
      await visit(teacher, from);
      await button(teacher, 'Colar resultados').click();
      await teacher.locator('textarea').fill(messages.join('\n'));
      await button(teacher, 'Ler os resultados').click();
      await textOf(teacher, 'dialog [role=status]').toMatch(/novo/);
      await teacher.keyboard.press('Escape');
    }
    const linkShown = () => teacher.getByLabel('Link do baralho').inputValue();

    await onDay('01');
    await writeDeck(teacher, session.url, 'Bichos', LIST);
    const a = await makeClass(
      teacher,
      session.url,
      '6º A',
      'EMEF Sol\nNº;Nome\n1;Ana Lima\n2;Ana Lima\n3;Caio',
    );
    const b = await makeClass(teacher, session.url, '6º B', 'Davi\nEva');

    // One deck goes home with both classes, and one tablet serves them all.
    await setWork(a, '05', 'Enviar como tarefa', '6º B');
    const links = [];
    for (const name of [/6º A · Bichos/, /6º B · Bichos/]) {
      await link(teacher, name).click();
      await button(teacher, 'Enviar como tarefa').click();
      links.push(await linkShown());
      await teacher.goBack();
    }
    const week = [
      await homework(tablet, links[0], 1, ['gato', 'dog']),
      await homework(tablet, null, 2),
      await homework(tablet, links[1], 1),
    ];
    await tablet.goBack();
    await tablet.locator('.roll').waitFor();
    expect(await stored(tablet)).toEqual([]);
    await paste(a, ...week);
    await link(teacher, /Bichos/).click();
    await soon(() => textsOf(teacher, '.not-finished li')).toEqual(['3. Caio']);
    await button(teacher, 'Lembrete para as famílias').click();
    expect(await teacher.locator('dialog textarea').inputValue()).toBe(
      'Lembrete para a turma 6º A: atividade "Bichos". O prazo é 05/03/2027. Falta 1 de 3. Quem já entregou não precisa fazer de novo.',
    );

    // A pupil joins, the others move down, and last week's link still has last week's numbers.
    await onDay('08');
    await visit(teacher, a);
    await button(teacher, 'Atualizar a chamada').click();
    await teacher.locator('dialog textarea').fill('Alice\nAna Lima\nAna Lima\nCaio Reis');
    await teacher.getByLabel('4. Caio Reis é').selectOption({ label: 'Quem era 3. Caio' });
    await soon(() => textsOf(teacher, '.roll-changes li')).toContain(
      'Caio passa a se chamar Caio Reis',
    );
    await button(teacher, 'Salvar a turma com 4 alunos').click();
    await link(teacher, '1. Alice').waitFor();
    const late = await homework(phone, links[0], 3, ['sapo', 'cow']);
    await setWork(a, '12', 'Abrir para a turma');
    const door = `http://${await teacher.locator('.address').innerText()}`;
    for (const [page, number] of [
      [tablet, 2],
      [phone, 2],
    ]) {
      await visit(page, door);
      await enterAs(page, number);
      await choose(page, ['gato']);
      await soon(
        async () => (await stored(page, 'enrolments')).find(({ live }) => live)?.attempts[0]?.sent,
      ).toBe(1);
      await page.reload();
      await cell(page, 0).waitFor();
      await choose(page, ALL.slice(1));
      await page.getByText('Resultado entregue.').waitFor();
    }
    await paste(a, late);
    await teacher.getByLabel(/nº 2.*outro aparelho/).selectOption({ label: '1. Alice' });
    await button(teacher, 'É este aluno').click();
    await teacher.locator('.tray').waitFor({ state: 'detached' });

    await onDay('15');
    await setWork(b, '19', 'Enviar como tarefa');
    await paste(b, await homework(phone, await linkShown(), 2, ['urso', 'cat']), ...week);
    await soon(() => rowsIn(teacher, '.term-grid')).toEqual([
      '1. Davi 8/8 sem erros No prazo',
      '2. Eva Não entregou 8/8 errou 2 pares',
    ]);
    await visit(teacher, a);
    await soon(() => rowsIn(teacher, '.term-grid')).toEqual([
      '1. Alice Não participou 8/8 sem erros',
      '2. Ana Lima 8/8 errou 2 pares 8/8 sem erros',
      '3. Ana Lima 8/8 sem erros Não entregou',
      '4. Caio Reis 8/8 errou 2 pares com atraso Não entregou',
    ]);
    expect(await textsOf(teacher, '.hard-words li')).toEqual([
      'vaca = cow 1 de 4 alunos',
      'sapo = frog 1 de 4 alunos',
    ]);
    const sheet = await downloadOf(teacher, () => button(teacher, 'Baixar a planilha').click());
    expect(openArchive(readFileSync(sheet)).text('xl/worksheets/sheet1.xml')).toContain(
      '8 de 8, errou 2 pares, com atraso',
    );

    const copy = await downloadOf(teacher, () => button(teacher, 'Guardar uma cópia').click());
    await button(teacher, 'Guardar uma cópia').waitFor({ state: 'detached' });
    await importFile(phone, session.url, readFileSync(copy));
    await visit(phone, a);
    await link(phone, /Caio Reis/).click();
    await textOf(phone, '.child').toMatch(/Terminou 1 de 2 atividades.*vaca = cow/s);
    expect(await phone.locator('main').innerText()).not.toMatch(/Ana|Alice/);
  }, 180_000);

  test('homework goes as a page too, whose message joins its report', async () => {
    const [teacher, pupil] = await Promise.all([newPage(), newPage('phone')]);
    await writeDeck(teacher, session.url, 'Bichos', LIST);
    await button(teacher, 'Turma').click();
    await button(teacher, 'Enviar como tarefa').click();
    const saved = join(tempFolder(), 'page.html');
    copyFileSync(
      await downloadOf(teacher, () => button(teacher, 'Baixar como página').click()),
      saved,
    );
    await teacher.keyboard.press('Escape');

    await pupil.goto(pathToFileURL(saved).href);
    await activate(pupil, 'Jogar');
    await textOf(pupil, '.activity form').toContain('Escreva o seu nome');

    for (const isNamesake of [false, true]) {
      await pupil.getByLabel('Seu primeiro nome').fill('Bia');
      await activate(pupil, 'Jogar');
      if (isNamesake) await activate(pupil, 'Não fui eu');
      await cell(pupil, 0).waitFor();
      await choose(pupil, ALL);

      await activate(pupil, 'Próximo aluno');
      expect(await pupil.getByLabel('Seu primeiro nome').inputValue()).toBe('');
    }
    expect(await stored(pupil, 'players')).toEqual([]);
    await activate(pupil, 'Enviar os resultados deste aparelho');
    await button(teacher, 'Colar resultados').click();
    await teacher
      .locator('textarea')
      .fill(await pupil.getByLabel('Mensagem com o resultado').inputValue());
    await button(teacher, 'Ler os resultados').click();
    await soon(() => textsOf(teacher, '.pupils tbody th')).toEqual([
      'Bia Terminou',
      'Bia (2) Terminou',
    ]);
  });

  test("on the server's own computer, every address leads to the same classes", async () => {
    const home = session.url.replace('127.0.0.1', 'localhost');
    const page = await newPage('desktop', { named: home });
    await makeClass(page, session.url, '6º A', 'Ana');
    await page
      .context()
      .route('**/health', (route) => route.fulfill({ json: { app: 'recreio', home } }));
    await visit(page, `${session.url}#/classes`);
    const [moved] = await Promise.all([
      page.waitForEvent('popup'),
      button(page, 'Levar tudo para lá').click(),
    ]);
    await link(moved, /6º A/).waitFor();
    expect(moved.url()).toBe(`${home}#/classes`);

    const fresh = await newPage('desktop', { named: home });
    await fresh.route('**/health', (route) => route.fulfill({ json: { app: 'recreio', home } }));
    await fresh.goto(`${session.url}#/classes`);
    await fresh.waitForURL(`${home}#/classes`);
  });

  test('asks for lasting storage when the first class is kept', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.hasAsked = true;
      };
    });
    await makeClass(page, session.url, '6º A', 'Ana');
    expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  });
});
