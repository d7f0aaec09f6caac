import { expect, test } from 'vitest';
import { soon } from '../../support/run.ts';
import {
  activate,
  begin,
  cell,
  findPairs,
  pickAll,
  setUp,
  start,
  stored,
  visit,
} from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

inBrowser('a family', () => {
  test('Juntos has one score and crowns everyone', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'memory', {
      choose: ['together', '2x3'],
      names: ['Ana', 'Vovó'],
    });
    await textOf(page, '.progress').toContain('Pares: 0/3');
    await findPairs(page);
    await textOf(page, '.result').toContain('Vocês conseguiram!');
    expect([
      await page.locator('.seats .crown').count(),
      await page.locator('.score').count(),
    ]).toEqual([2, 0]);
  });

  test('a team stops as one, and its history has one score', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'memory', {
      choose: ['open', 'together', '2x3'],
      names: ['Ana', 'Vovó'],
    });
    await findPairs(page, 1);
    await activate(page, 'Desistir');
    expect(await page.locator('dialog').innerText()).not.toMatch(/Ana|Vovó/);
    await activate(page, 'Sim');
    await page.locator('.result').waitFor();
    await visit(page, `${session.url}#/history`);
    await textOf(page, '.entry').toMatch(/Ana e Vovó[\s\S]*1 par\b/);
    expect(await page.locator('.entry').innerText()).not.toContain('Desistência');
  });

  test('hearts go to whoever was given them, and are seen to be spent', async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/memory`);
    await setUp(page, { choose: ['people'], names: ['Vovó', 'Ana'] });
    await page.getByText('Dar uma vantagem').click();
    await page.getByRole('group', { name: 'Corações para Ana' }).getByLabel('2').check();
    await page.getByRole('group', { name: 'Quem começa' }).getByLabel('Ana').check();
    await begin(page);
    const { cards } = await page.evaluate(() => history.state.kept.unstored.setup);
    await pickAll(page, [0, cards.findIndex((face) => face !== cards[0])]);
    await soon(() => page.locator('.seats [aria-current] .hearts').getAttribute('aria-label')).toBe(
      '1 coração',
    );
    await textOf(page, '.state').toContain('Ana');

    await visit(page, `${session.url}#/memory`);
    await setUp(page, { names: ['Ana', 'Vovó'] });
    const isGiven = (name) =>
      page
        .getByRole('group', { name: `Corações para ${name}` })
        .getByLabel('2')
        .isChecked();
    expect([await isGiven('Ana'), await isGiven('Vovó')]).toEqual([true, false]);
  });

  test('a tapped card shows its face before the store answers, and a third card shows nothing', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'memory', { choose: ['numbers'] });
    // A transaction that never ends keeps every save waiting.
    await page.evaluate(
      () =>
        new Promise((held) => {
          indexedDB.open('recreio').onsuccess = ({ target }) => {
            const records = target.result
              .transaction('records', 'readwrite')
              .objectStore('records');
            const spin = () => {
              if (!globalThis.isReleased) records.count().onsuccess = spin;
            };
            held(spin());
          };
        }),
    );
    for (const at of [0, 5, 10]) await cell(page, at).tap();
    await soon(() => page.locator('.card.up .words').count()).toBe(2);
    await textOf(page, '.progress').toContain('Jogadas: 0');
    await page.evaluate(() => {
      globalThis.isReleased = true;
    });
    await textOf(page, '.progress').toContain('Jogadas: 1');
    expect([(await stored(page))[0].steps, await cell(page, 10).innerText()]).toEqual([[0, 5], '']);
  });
});
