import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { longExport } from '../../support/long-export.ts';
import { playVelha, run, soon, tempFolder } from '../../support/run.ts';
import {
  button,
  downloadOf,
  findPairs,
  gridOf,
  importFile,
  pick,
  pickAll,
  start,
  stored,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const FIRST_EXPORT = readFileSync('test/fixtures/format-1/export.json', 'utf8');
const X_WINS = [0, 3, 1, 4, 2];

const startVelha = (page, ...names) =>
  start(page, session.url, 'velha', { choose: ['people'], names });

async function exported(page) {
  await visit(page, `${session.url}#/players`);
  return downloadOf(page, () => button(page, 'Exportar').click());
}

async function rankingOf(page) {
  await visit(page, `${session.url}#/ranking`);
  const rows = await page.locator('tbody').locator('bdi, .points').allTextContents();
  return rows.join(' ');
}

const rankingIn = (home) =>
  run('ranking --json', { home })
    .json.flatMap(({ name, points }) => [name, points])
    .join(' ');

inBrowser('records', () => {
  test('the terminal imports what the browser exports, and resumes its match', async () => {
    const page = await newPage();
    await writeDeck(page, session.url, 'Cores', 'azul - blue\nverde - green');
    await startVelha(page, 'João', 'Bia');
    await pickAll(page, X_WINS);
    await startVelha(page, 'João', 'Bia');
    await pickAll(page, [0, 3, 1, 4]);
    const file = await exported(page);

    const home = tempFolder();
    expect(run(['import', file, '--json'], { home }).json).toMatchObject({ added: 2, decks: 1 });
    expect(run('export', { home }).stdout).toBe(readFileSync(file, 'utf8'));
    expect(run('resume --json', { home, input: ['9'] }).events.at(-1)).toMatchObject({ winner: 0 });
    expect(await importFile(page, session.url, run('export', { home }).stdout)).toMatch(
      /^0 partidas novas, 1 atualizada e 1 sem mudança; 0 baralhos/,
    );
    expect(await rankingOf(page)).toBe('João 6 Bia 0');
  });

  test('the browser imports what the terminal exports, and ranks it the same', async () => {
    const home = tempFolder();
    run('import test/fixtures/format-1/export.json', { home });
    playVelha(home, 'Caio', 'Duda');
    const page = await newPage();
    const file = run('export', { home });
    await importFile(page, session.url, file.stdout);
    expect(await rankingOf(page)).toBe(rankingIn(home));
    expect(JSON.parse(readFileSync(await exported(page), 'utf8'))).toEqual(file.json);
  });

  test('a long import and a long export show how far they have come', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/players`);
    const told = await page.locator('.told').evaluateHandle((line) => {
      const texts = [];
      const changes = { characterData: true, childList: true, subtree: true };
      new MutationObserver(() => texts.push(line.textContent)).observe(line, changes);
      return texts;
    });
    const buffer = Buffer.from(longExport(2600));
    await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
    await page.getByText('2600 partidas novas').waitFor();
    const file = await downloadOf(page, () => button(page, 'Exportar').click());
    expect(JSON.parse(readFileSync(file, 'utf8')).matches).toHaveLength(2600);
    expect((await told.jsonValue()).join('\n')).toMatch(
      /^Importando: 0%\n(Importando: \d+%\n){3,}2600 partidas.*\nExportando: 0%\nExportando: 30%\nExportando: 60%/,
    );
  });

  test('a damaged export names its fault and changes nothing', async () => {
    const page = await newPage();
    const cut = FIRST_EXPORT.slice(0, -40);
    expect(await importFile(page, session.url, cut)).toMatch(/Nada foi importado.*cortado/);
    expect(await importFile(page, session.url, 'gato;cat')).toMatch(/não é uma exportação/);
    expect([await stored(page), await stored(page, 'decks')]).toEqual([[], []]);
  });

  test.each([2, 3])("a browser's storage of format %i opens", async (number) => {
    const read = (name) =>
      JSON.parse(readFileSync(`test/fixtures/format-${number}/${name}.json`, 'utf8'));
    const origins = [{ origin: new URL(session.url).origin, ...read('browser') }];
    const page = await newPage('desktop', { storageState: { cookies: [], origins } });
    await visit(page, `${session.url}#/trail`);
    await page.getByRole('img', { name: '3 de 120 estrelas' }).waitFor();
    await visit(page, `${session.url}#/players`);
    const exported = JSON.parse(
      readFileSync(await downloadOf(page, () => button(page, 'Exportar').click()), 'utf8'),
    );
    const { format, matches, ...shelves } = read('export');
    expect(exported).toMatchObject(shelves);
    for (const { format, ...record } of matches)
      expect(exported.matches.find(({ id }) => id === record.id)).toMatchObject(record);
  });

  test('a database of the first version opens', async () => {
    const stores = JSON.parse(readFileSync('test/web/fixtures/database-1.json', 'utf8'));
    const page = await newPage();
    await page.goto(`${session.url}LICENCES.txt`);
    await page.evaluate(async (all) => {
      const opening = indexedDB.open('recreio', 1);
      opening.onupgradeneeded = () => {
        for (const { name, keyPath, indexes, entries } of all) {
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const index of indexes) store.createIndex(index, index);
          for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
        }
      };
      await new Promise((done) => opening.addEventListener('success', done));
      opening.result.close();
      const seat = {
        server: location.origin,
        code: 'FH7K2Q',
        token: 't',
        name: 'Ana',
        game: 'velha',
        names: ['Ana', 'Zoe'],
      };
      const savedAt = new Date(Date.now() - 6 * 864e5).toISOString();
      localStorage['recreio-seat:t'] = JSON.stringify({
        ...seat,
        stage: 'playing',
        table: '3x3-3/people',
        savedAt,
      });
    }, stores);
    expect(await rankingOf(page)).toBe('Ana 3 Bia 0');
    await visit(page, `${session.url}#/edit/cores`);
    await soon(() => gridOf(page)).toEqual([
      ['azul', 'blue'],
      ['verde', 'green'],
    ]);
    await visit(page, session.url);
    await page.getByRole('link', { name: 'Mais 1 para continuar' }).click();
    await page.getByRole('link', { name: 'Sala FH7K2Q' }).waitFor();
    await page.getByRole('link', { name: 'Memória 4x4' }).click();
    await textOf(page, '.state').toBe('Vire a segunda carta');
  });

  test('two tabs keep both their matches, and a rename in one holds in the other', async () => {
    const page = await newPage();
    const other = await page.context().newPage();
    await startVelha(page, 'Ana', 'Bia');
    await startVelha(other, 'Caio', 'Bia');
    for (const at of X_WINS.slice(0, 4)) await Promise.all([pick(page, at), pick(other, at)]);
    await pick(other, 2);

    await visit(other, `${session.url}#/players`);
    await button(other, 'Renomear Ana').click();
    await other.getByLabel('Novo nome').fill('Caio');
    await other.keyboard.press('Enter');
    await textOf(other, 'dialog').toMatch(/Juntar as partidas/);
    await button(other, 'Sim').click();
    await textOf(other, '.notice').toMatch(/^Pronto/);
    await pick(page, 2);
    expect(await rankingOf(other)).toBe('Caio 6 Bia 0');

    await visit(other, `${session.url}#/players`);
    await button(other, 'Apagar Bia').click();
    await button(other, 'Sim').click();
    await textOf(other, '.notice').toMatch(/^Pronto/);
    expect(await rankingOf(other)).toBe('Caio 6');
    await visit(other, `${session.url}#/players`);
    await button(other, 'Apagar tudo').click();
    await button(other, 'Sim').click();
    await soon(() => stored(other)).toEqual([]);

    await button(page, 'De novo').click();
    await textOf(page, '.state').toMatch(/foi apagado/);
    for (const change of ['apagar tudo', 'apagar "Bia"', 'juntar "Ana" a "Caio"']) {
      await textOf(other, '.aside').toContain(change);
      await button(other, 'Desfazer').press('Enter');
    }
    await textOf(other, '.notice').toMatch(/^Desfeito: juntar/);
    expect(await rankingOf(other)).toBe('Ana 3 Caio 3 Bia 0');
  });

  test('a personal best is told, and the history filters and opens matches', async () => {
    const page = await newPage();
    await startVelha(page, 'Ana', 'Bia');
    await pickAll(page, [8, 7, 0, 3, 1, 5, 2]);
    await startVelha(page, 'Ana', 'Bia');
    await pickAll(page, X_WINS);
    await textOf(page, '.result').toBe('Ana venceu! Novo recorde pessoal de Ana!');
    await start(page, session.url, 'memory', { names: ['Caio'] });
    await findPairs(page, 1);
    const unfinished = page.url();

    await visit(page, `${session.url}#/history`);
    const listed = () => page.locator('.entry strong').allTextContents();
    await soon(listed).toEqual(['Caio', 'Ana x Bia', 'Ana x Bia']);
    await page.getByLabel('Jogador').selectOption('Bia');
    await page.locator('.entry').last().click();
    await textOf(page, '.review .progress').toMatch(/de 7/);
    await page.goBack();
    await soon(listed).toEqual(['Ana x Bia', 'Ana x Bia']);
    await visit(page, unfinished.replace('match', 'review'));
    await textOf(page, '.empty').toMatch(/ainda não terminou/);
  });
});
