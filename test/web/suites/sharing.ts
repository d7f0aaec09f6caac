import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { randomId, seededRandom } from '../../../src/core/random.ts';
import { startServer } from '../../support/rooms.ts';
import { soon } from '../../support/run.ts';
import { button, visit, writeDeck } from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

/** A list that does not compress, so that its link has about this many characters. */
function listOf(characters) {
  const random = seededRandom('list');
  return range(Math.round(characters / 23))
    .map(() => `${randomId(random)} - ${randomId(random)}`)
    .join('\n');
}

async function share(page, url, list) {
  await writeDeck(page, url, 'Lista 1', list);
  await button(page, 'Compartilhar').click();
  return page.getByLabel('Link do baralho').inputValue();
}

inBrowser('sharing', () => {
  test("on the teacher's own computer, links have the address that the class opens", async () => {
    const { url } = await startServer('--port 0 --address 192.168.0.10:7373');
    const page = await newPage('desktop', { origin: url, viewport: { width: 1366, height: 650 } });
    await page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });
    await visit(page, `${url}/#/school`);
    await textOf(page, '.address').toBe('http://192.168.0.10:7373');
    const link = await share(page, `${url}/`, listOf(1000));
    expect(link).toMatch(/^http:\/\/192\.168\.0\.10:7373\/#\/deck\//);
    expect(await page.locator('dialog .warning').count()).toBe(0);

    await page.getByText('só abre na mesma rede').waitFor();

    const [qr, dialog] = await Promise.all(
      ['.qr', 'dialog'].map((part) => page.locator(part).boundingBox()),
    );
    expect(qr.height).toBeGreaterThan(400);
    expect(qr.y + qr.height).toBeLessThan(Math.min(650, dialog.y + dialog.height));

    const sent = async (name, key) =>
      new URL(await page.getByRole('link', { name }).getAttribute('href')).searchParams.get(key);
    expect([await sent('WhatsApp', 'text'), await sent('Classroom', 'url')]).toEqual([
      `Lista 1 ${link}`,
      link,
    ]);
    await button(page, 'Enviar...').click();
    expect(await page.evaluate('shared')).toEqual({ title: 'Lista 1', url: link });

    expect((await share(page, `${url}/`, listOf(2400))).length).toBeGreaterThan(2024);
    await page.getByText('até 2.024 caracteres').waitFor();
    expect(await page.getByRole('link', { name: 'Classroom' }).count()).toBe(0);
  });

  test('a typed address is remembered, and a link that changes is no longer said to be copied', async () => {
    const page = await newPage();
    await share(page, session.url, listOf(100));
    await button(page, 'Copiar link').click();
    await textOf(page, 'dialog [role=status]').toBe('Link copiado.');
    await page.getByLabel('Endereço que os outros abrem').fill('escola.test:7373');
    await textOf(page, 'dialog [role=status]').not.toContain('copiado');
    expect(await share(page, session.url, listOf(100))).toMatch(/^http:\/\/escola\.test:7373\//);
    await page.getByLabel('Endereço que os outros abrem').fill('https://escola.test/recreio.html');
    await soon(() => page.getByLabel('Link do baralho').inputValue()).toContain(
      '/recreio.html#/deck/',
    );
  });
});
