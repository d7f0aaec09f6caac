import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../support/rooms.ts';
import { converse, soon, tempFolder } from '../../support/run.ts';
import {
  begin,
  button,
  cellsOf,
  downloadOf,
  findPairs,
  openList,
  pick,
  pickAll,
  start,
  stored,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const FILE = pathToFileURL(resolve('dist/recreio.html')).href;
const AWKWARD = '</script><!-- - $& $1\nmaçã - <b>apple';

const pictureWidth = (frame) =>
  frame
    .locator('use')
    .first()
    .evaluate((use) => use.getBBox().width);

async function savedPage(page) {
  const file = join(tempFolder(), 'baralho.html');
  copyFileSync(await downloadOf(page, () => button(page, 'Baixar como página').click()), file);
  return file;
}

/** Another site, whose page is whatever the test says. */
async function otherSite() {
  const site = { html: '' };
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(site.html),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}` });
}

inBrowser('the single file', () => {
  test('with no network it plays, thinks in a worker, reads a workbook, and keeps it all', async () => {
    const page = await newPage('desktop', { offline: true });
    await start(page, FILE, 'velha', { choose: ['hard', '15x15'] });
    await pick(page, 112);
    await textOf(page, '.progress').toMatch(/Jogadas: 2/);
    expect(page.workers()).toHaveLength(1);
    await visit(page, `${FILE}#/edit`);
    await openList(page, 'test/fixtures/decks/libreoffice.xlsx');
    await textOf(page, '.import .primary').toMatch(/^Usar \d+ pares/);
    await visit(page, FILE);
    await textOf(page, '.resume').toContain('Velha 15x15');
    expect(await pictureWidth(page)).toBeGreaterThan(0);
  });

  test('a saved page opens on its deck, and saves another that does too', async () => {
    const page = await newPage();
    await writeDeck(page, session.url, '<i>Frutas & $&', AWKWARD);
    await button(page, 'Compartilhar').click();
    await visit(page, pathToFileURL(await savedPage(page)).href);
    await textOf(page, '.given h2').toBe('<i>Frutas & $&');
    await begin(page);
    await findPairs(page);
    expect((await cellsOf(page)).join()).toContain('</script><!--');

    await writeDeck(page, page.url().split('#')[0], 'Cores', 'azul - blue\nverde - green');
    await button(page, 'Compartilhar').click();
    await button(page, 'Baixar como página').waitFor();
    expect(await page.locator('dialog :is([readonly], .qr, a)').count()).toBe(0);
    await visit(page, pathToFileURL(await savedPage(page)).href);
    await textOf(page, '.given h2').toBe('Cores');
    await button(page, 'Voltar').click();
    await page.getByRole('link', { name: 'Cores' }).waitFor();
  });

  test("a saved page has its deck's capitals", async () => {
    const page = await newPage();
    await writeDeck(page, session.url, 'Cores', 'azul - blue\nverde - green');
    await page.getByLabel('Só letras maiúsculas').check();
    await button(page, 'Compartilhar').click();
    await visit(page, pathToFileURL(await savedPage(page)).href);
    await begin(page);
    await findPairs(page);
    expect((await cellsOf(page)).join()).toContain('VERDE');
  });

  test('the hosted app offers it', async () => {
    const page = await newPage('phone');
    await visit(page, session.url);
    await page.getByRole('link', { name: 'Mais' }).click();
    await button(page, 'Baixar o Recreio').click();
    const file = await downloadOf(page, () => button(page, 'Baixar recreio.html').click());
    expect(readFileSync(file).equals(readFileSync('dist/recreio.html'))).toBe(true);
  });

  test('it joins a room on a server that is named', async () => {
    const { code } = await converse(`velha --server ${session.url} --player Ana`).next('room');
    const page = await newPage();
    await visit(page, `${FILE}#/rooms`);
    await page.getByLabel('Endereço do servidor').fill(new URL(session.url).host);
    await page.getByLabel('Código').fill(`Sala ${code}`);
    await button(page, 'Entrar').click();
    await page.getByPlaceholder('Jogador 2').press('Enter');
    await textOf(page, '.state').toContain('Vez de Ana');
  });

  test('the hosted app leaves newer storage as it is, and play goes on', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/velha`);
    const open = (version) =>
      page.evaluate(
        (asked) =>
          new Promise((done) => {
            indexedDB.open('recreio', asked).onsuccess = ({ target: { result } }) => {
              result.close();
              done([result.version, result.objectStoreNames.length]);
            };
          }),
        version,
      );
    const newer = await open(99);
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pickAll(page, [0, 3, 1, 4, 2]);
    await textOf(page, '.state').toContain('venceu');
    await textOf(page, '.notice').toContain('versão mais nova');
    expect([await open(), await stored(page)]).toEqual([newer, []]);
  });

  test.each(['the file as srcdoc', 'the file by its address', 'the hosted app'])(
    'in a frame that allows only scripts, %s plays',
    async (what) => {
      const site = await otherSite();
      const { url } = await startServer(`--port 0 --embed ${site.url}`);
      const inline = readFileSync('dist/recreio.html', 'utf8')
        .slice(1)
        .replaceAll('&', '&amp;')
        .replaceAll('"', '&quot;');
      const source = what.endsWith('srcdoc')
        ? `srcdoc="${inline}"`
        : `src="${url}/${what.endsWith('app') ? '' : 'recreio.html'}"`;
      site.html = `<iframe sandbox="allow-scripts" width="900" height="600" ${source}></iframe>`;
      const page = await newPage('desktop', {
        origin: site.url,
        named: url,
        serviceWorkers: 'allow',
      });
      await page.goto(site.url);
      const frame = page.frameLocator('iframe');
      await frame.getByRole('link', { name: 'Jogo da Velha' }).click();
      await soon(() => pictureWidth(frame)).toBeGreaterThan(0);
      await begin(frame, { choose: ['hard', '5x5'] });
      await pick(frame, 12);
      await textOf(frame, '.progress').toMatch(/Jogadas: 2/);
    },
  );
});
