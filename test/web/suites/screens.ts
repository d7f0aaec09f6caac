import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { findPairs, pickAll, start } from '../support/actions.ts';
import { DEVICES } from '../support/launch.ts';
import { inBrowser, newPage, session } from '../support/session.ts';
import { tour } from '../support/tour.ts';

/** No screen scrolls sideways, and one with a board does not scroll at all. */
const overflowOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    const parts = document.querySelectorAll(
      '.match > :not(dialog), .board, .reader span, .tools > *',
    );
    const outside = [...parts].filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return Math.min(left, top, clientWidth - right, clientHeight - bottom) < -1;
    });
    return [
      ...(scrollWidth > clientWidth ? ['scrolls sideways'] : []),
      ...(parts.length > 0 && scrollHeight > clientHeight ? ['scrolls down'] : []),
      ...outside.map((part) => `${part.className || part.tagName} is cut off`),
    ];
  });

inBrowser('every screen', () => {
  test('passes axe in both themes, and fits every device', { timeout: 600_000 }, async () => {
    const page = await newPage();
    const faults = [];
    await tour(page, session.url, async (screen) => {
      for (const [device, { viewport }] of Object.entries(DEVICES).reverse()) {
        await page.setViewportSize(viewport);
        for (const fault of await overflowOf(page)) faults.push(`${screen}, ${device}: ${fault}`);
      }
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
        // Legacy mode checks in this page, without opening another. There is no frame to miss.
        const axe = new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ['violations'] });
        // The themes differ in colour alone.
        if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
        for (const { id, nodes } of (await axe.analyze()).violations)
          faults.push(`${screen}, ${colorScheme}: ${id} at ${nodes[0].target}`);
      }
    });
    expect(faults).toEqual([]);
  });

  test('the words of a turned card are enlarged where the card is small', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'memory', { choose: ['words', '10x10'] });
    const [[card]] = await findPairs(page, 1);
    await pickAll(page, [card]);
    const reader = page.locator('.reader span');
    expect(await reader.textContent()).toBe(await page.locator('.up:not(.found)').textContent());
    expect(
      await reader.evaluate((words) => parseFloat(getComputedStyle(words).fontSize)),
    ).toBeGreaterThanOrEqual(16);
  });
});
