import { expect, test } from 'vitest';
import { decodeDeck } from '../../../src/decks/link.ts';
import { soon } from '../../support/run.ts';
import {
  activate,
  begin,
  button,
  currentRecord,
  gridOf,
  pasteList,
  pick,
  stored,
  untilSaved,
  useList,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { inBrowser, newPage, session } from '../support/session.ts';

const tick = (page, label) => page.getByLabel(label, { exact: true }).check();

inBrowser('literacy', () => {
  test('the B family is saved in four taps, in capitals, and only once', async () => {
    const page = await newPage('phone');
    await visit(page, session.url);
    await page.getByRole('link', { name: 'Baralhos' }).click();
    await page.getByRole('link', { name: 'Alfabetização' }).click();
    await tick(page, 'BA BE BI BO BU');
    await activate(page, 'Salvar e imprimir');
    await page.locator('.paper').getByText('BULE', { exact: true }).first().waitFor();
    await page.goBack();
    await tick(page, 'Letra inicial');
    await page.locator('.problem', { hasText: 'a mesma resposta, "B"' }).waitFor();
    await tick(page, 'Figura e palavra');
    await activate(page, 'Salvar e jogar');
    await begin(page);
    await pick(page, 0);
    await soon(async () => (await currentRecord(page))?.setup.pairs).toContainEqual(['⚽', 'BOLA']);
    expect(await stored(page, 'decks')).toMatchObject([
      { name: 'Família BA BE BI BO BU', capitals: true },
    ]);
  });

  test('she corrects a split, and the link has it in capitals', async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/words`);
    await tick(page, 'As minhas');
    await page.locator('textarea').fill('história, pizza');
    await tick(page, 'Separar sílabas');
    await page.getByText('Corrigir as sílabas').click();
    await page.getByLabel('história', { exact: true }).fill('his-tó-ri');
    await page.locator('.problem', { hasText: 'as mesmas letras' }).waitFor();
    await page.getByLabel('história', { exact: true }).fill('his-tó-ri-a');
    await page.getByLabel('pizza', { exact: true }).fill('piz-za');
    await activate(page, 'Salvar e jogar');
    await page.locator('[type=submit]').waitFor();
    await visit(page, `${session.url}#/decks`);
    await button(page, 'Compartilhar: história, pizza: separar sílabas').click();
    const link = await page.getByLabel('Link do baralho').inputValue();
    expect(decodeDeck(link.split('/').at(-1)).value.pairs).toEqual([
      ['HISTÓRIA', 'HIS-TÓ-RI-A'],
      ['PIZZA', 'PIZ-ZA'],
    ]);
  });

  test('the editor and the import make the same pairs', async () => {
    const page = await newPage();
    await writeDeck(page, session.url, 'Bichos', 'gato\npato');
    await activate(page, 'Fazer pares');
    await tick(page, 'Separar sílabas');
    await useList(page);
    await pasteList(page, 'rato\nsapo');
    await tick(page, 'Separar sílabas');
    await page.locator('.pair', { hasText: 'sa-po' }).waitFor();
    await useList(page);
    await soon(() => gridOf(page)).toEqual([
      ['gato', 'ga-to'],
      ['pato', 'pa-to'],
      ['rato', 'ra-to'],
      ['sapo', 'sa-po'],
    ]);
    await tick(page, 'Só letras maiúsculas');
    await untilSaved(page);
    await soon(() => stored(page, 'decks')).toMatchObject([{ capitals: true }]);
  });

  test('a built-in deck is printed in capitals', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/decks`);
    await tick(page, 'Só letras maiúsculas');
    await page.getByRole('button', { name: /^Imprimir: Primeiras palavras/ }).click();
    await page.locator('.paper').getByText('CASA', { exact: true }).first().waitFor();
  });
});
