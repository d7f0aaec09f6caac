import { expect, test } from 'vitest';
import { soon } from '../../support/run.ts';
import { activate, begin, button, visit } from '../support/actions.ts';
import { makeClass, rowsIn, textsOf } from '../support/classroom.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';
import { chooseOffer } from '../support/tour-study.ts';

inBrowser('one screen', () => {
  test('from the first screen, the B family is a game on a TV and a sheet on paper in 12 taps', async () => {
    const page = await newPage('sideways');
    await page.addInitScript(() => {
      globalThis.seen = { taps: 0, prints: 0 };
      addEventListener('pointerup', () => seen.taps++, true);
      globalThis.print = () => seen.prints++;
    });
    await visit(page, session.url);
    const tap = async (...names) => {
      for (const name of names) {
        // Chromium takes two taps within 400 ms for a double tap.
        await page.waitForTimeout(600);
        const roles = ['link', 'button', 'radio', 'checkbox'].map((role) =>
          page.getByRole(role, { name, exact: true }),
        );
        await roles.reduce((any, one) => any.or(one)).tap();
      }
    };
    await tap(
      'Baralhos',
      'Alfabetização',
      'BA BE BI BO BU',
      'Salvar e jogar',
      'Escolher',
      /No projetor/,
      'Jogar',
    );
    await textOf(page, '.projected .offer .words').toMatch(/^B[AEIOU]/);
    await tap('Voltar', 'Voltar', 'Salvar e imprimir', 'Ligue as colunas', 'Imprimir');
    await soon(() => page.evaluate('seen')).toEqual({ taps: 12, prints: 1 });
  });

  test('a phone on its side calls those who came, and their answers reach the term', async () => {
    const page = await newPage('sideways');
    const term = await makeClass(page, session.url, '1º A', 'Ana Lima\nAna Melo\nBento Dias');
    await activate(page, 'Jogar numa tela só');
    await page.locator('input[value=choose]').check();
    await page.getByText('Quem faltou?').click();
    await activate(page, 'Bento');
    await begin(page, { choose: ['capitals'] });

    const sizeOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
    expect(await sizeOf('.prompt .words')).toBeGreaterThan(360 / 8);
    const called = [];
    for (const isRight of [true, false]) {
      called.push(await page.locator('.called bdi').innerText());
      await chooseOffer(page, isRight);
      await page.locator(isRight ? '.pips .first' : '.offer.wrong').waitFor({ state: 'attached' });
    }
    expect([...called].sort()).toEqual(['Ana Lima', 'Ana Melo']);
    await textOf(page, '.called bdi').toBe(called[1]);
    await button(page, 'Continuar').waitFor();

    await visit(page, session.url);
    await page.locator('.resume a').click();
    await textOf(page, '.called bdi').toBe(called[0]);
    await visit(page, term);
    await soon(async () =>
      (await rowsIn(page, '.term-grid')).map((row) => row.slice(3)).sort(),
    ).toEqual(
      [`${called[0]} 1/1 sem erros`, `${called[1]} 0/1 errou 1 par`, 'Bento Dias Faltou'].sort(),
    );
    expect(await textsOf(page, '.term-grid .done')).toEqual(['1/1 sem erros']);
  });
});
