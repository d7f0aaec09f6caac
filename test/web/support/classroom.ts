import { PETS } from '../../support/classes.ts';
import { activate, button, cell, cellsOf, pick, visit } from './actions.ts';

export const LIST = PETS.map((pair) => pair.join(' - ')).join('\n');

/** Picks these faces on a board of open cards. */
export async function choose(page, faces) {
  for (const face of faces)
    await pick(
      page,
      (await cellsOf(page)).findIndex((label) => label.split(',')[0] === face),
    );
}

export const textsOf = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

export const rowsIn = (page, table) => textsOf(page, `${table} tbody tr`);

/** Returns the address of the class's own screen. */
export async function makeClass(page, url, name, roll) {
  await visit(page, `${url}#/classes`);
  await button(page, 'Nova turma').click();
  await page.getByLabel('Nome da turma').fill(name);
  await page.locator('dialog textarea').fill(roll);
  await activate(page, /Salvar a turma com/);
  await page.locator('.term-grid').waitFor();
  return page.url();
}

export async function enterAs(page, number) {
  await page.getByRole('button', { name: new RegExp(`^Número ${number},`) }).click();
  await activate(page, 'Jogar');
  await cell(page, 0).waitFor();
}
