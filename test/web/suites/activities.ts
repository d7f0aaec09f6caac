import { test } from 'vitest';
import { ABOUT, ACTIVITIES } from '../../../src/activities/list.ts';
import { activityOf } from '../../../src/activities/registry.ts';
import { soon } from '../../support/run.ts';
import { activate, begin, visit } from '../support/actions.ts';
import { inBrowser, newPage, session } from '../support/session.ts';

const activityOn = (page) =>
  page.evaluate(() => history.state.kept).then((kept) => activityOf(kept.unstored).name);
const chosenOn = (page) => page.locator('.tiles input:checked').first().inputValue();

inBrowser('activities', () => {
  test.each(ACTIVITIES)(
    '%s is a tile of its game, and two taps from home the next time',
    async (name) => {
      const page = await newPage();
      const { game } = ABOUT[name];
      await visit(page, `${session.url}#/${game}`);
      await begin(page, { choose: [name] });
      await soon(() => activityOn(page)).toBe(name);

      await visit(page, session.url);
      await page.locator(`a[href="#/${game}"]`).click();
      await soon(() => chosenOn(page)).toBe(name);
      await page.locator('[type=submit]').click();
      await page.locator('.match .stage').waitFor();
    },
  );

  test('a puzzle from the set-up is followed by another', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/velha`);
    await begin(page, { choose: ['puzzle'] });
    const first = page.url();
    await activate(page, 'Desistir');
    await activate(page, 'Sim');
    await page.locator('main .button.primary').first().press('Enter');
    await soon(() => page.url()).not.toBe(first);
    await soon(() => activityOn(page)).toBe('puzzle');
  });

  test.each([
    ['velha', { 'velha.questions': 'true' }, 'quiz'],
    ['memory', { 'memory.mode': 'practice', 'memory.open.practice': 'true' }, 'open'],
  ])(
    "a switch of %s that format 2 remembered is that activity's tile",
    async (game, choices, name) => {
      const page = await newPage();
      await page.addInitScript(
        (choices) => localStorage.setItem('recreio-settings', JSON.stringify({ choices })),
        choices,
      );
      await visit(page, `${session.url}#/${game}`);
      await soon(() => chosenOn(page)).toBe(name);
    },
  );
});
