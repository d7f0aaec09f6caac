import { expect, test } from 'vitest';
import { soon } from '../../support/run.ts';
import {
  activate,
  button,
  currentRecord,
  findPairs,
  pick,
  pickAll,
  start,
  visit,
} from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

/** Notes each celebration that comes, and counts the notes played. */
const watch = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { shows: [], notes: 0 });
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
    new MutationObserver(() => {
      const show = document.querySelector('.celebration > *');
      if (show && show !== window.last) window.shows.push(show.dataset.show ?? 'pair');
      window.last = show;
    }).observe(document, { childList: true, subtree: true });
  });

const showsOn = (page) => soon(() => page.evaluate('shows'));

inBrowser('animals and celebrations', () => {
  test.each(['phone', 'sideways'])(
    'on a %s, the eyes point at a card before it turns',
    async (device) => {
      const page = await newPage(device);
      await start(page, session.url, 'memory', { choose: ['computer', 'easy'] });
      const [[a], [b]] = await findPairs(page, 1);
      const looked = page.evaluate(async () => {
        await new Promise((resolve) => {
          new MutationObserver(
            () => document.querySelector('.rival .looking') && resolve(null),
          ).observe(document.querySelector('.rival'), { attributes: true, subtree: true });
        });
        const centre = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        };
        const shift = (part) =>
          new DOMMatrix(getComputedStyle(document.querySelector(part)).transform);
        const eyes = shift('.rival .head').transformPoint({
          x: shift('.pupils').e,
          y: shift('.pupils').f,
          w: 0,
        });
        const [x, y] = centre(document.querySelector('.rival'));
        return [...document.querySelectorAll('[data-cell]')].map((card) => ({
          isUp: card.matches('.up:not(.missed)'),
          off: Math.sin(
            Math.atan2(centre(card)[1] - y, centre(card)[0] - x) / 2 -
              Math.atan2(eyes.y, eyes.x) / 2,
          ),
        }));
      });
      await pickAll(page, [a, b]);
      const cards = await looked;
      await soon(async () => (await currentRecord(page)).steps.length).toBeGreaterThan(4);
      const { isUp, off } = cards[(await currentRecord(page)).steps[4]];
      expect(isUp).toBe(false);
      expect(Math.abs(off)).toBeLessThan(0.02);
      expect(await page.locator('.rival [data-animal=sloth]').count()).toBe(1);
    },
  );

  test('one win is not like the next, a reload repeats none, and silence is kept', async () => {
    const page = await newPage();
    await watch(page);
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pickAll(page, [0, 3, 1, 4, 2]);
    await showsOn(page).toEqual(['balloons']);
    expect(await page.evaluate('notes')).toBeGreaterThan(5);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

    await page.reload();
    await button(page, 'Desligar o som').click();
    await activate(page, 'De novo');
    await textOf(page, '.progress').toContain('Jogadas: 0');
    await pickAll(page, [0, 3, 1, 4, 2]);
    await showsOn(page).toEqual(['parade']);
    expect(await page.evaluate('notes')).toBe(0);
  });

  test('a pair and a third star have celebrations of their own', async () => {
    const page = await newPage('phone');
    await watch(page);
    await visit(page, `${session.url}#/trail`);
    await page.locator('.stop').first().click();
    const [[a, b]] = await findPairs(page, 1);
    await showsOn(page).toEqual(['pair']);
    await pick(page, a);
    await pick(page, b);
    await showsOn(page).toEqual(['pair', 'third-star']);
  });
});
