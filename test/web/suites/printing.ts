import { expect, test } from 'vitest';
import { button, setUp, writeDeck } from '../support/actions.ts';
import { pagesIn } from '../support/pdf.ts';
import { inBrowser, newPage, session } from '../support/session.ts';

const PAPERS = [
  ['a4', 595, 842],
  ['letter', 612, 792],
];

/** Each card's centre on each sheet, from the middle of the top edge. */
const centresOn = (page, sheets) =>
  page.locator(sheets).evaluateAll((all) =>
    all.flatMap((sheet) => {
      const paper = sheet.getBoundingClientRect();
      return [...sheet.children].map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return { x: x + width / 2 - paper.x - paper.width / 2, y: y + height / 2 - paper.y };
      });
    }),
  );

inBrowser('printing', () => {
  test.each(PAPERS)('on %s, every back lies behind its front', async (paper, ...size) => {
    const page = await newPage('phone', { colorScheme: 'dark' });
    const list = Array.from({ length: 13 }, (_, n) => `palavra${n} - word${n}`);
    await writeDeck(page, session.url, 'Prova', list.join('\n'));
    await button(page, 'Imprimir').click();
    await setUp(page, { choose: [paper] });
    // 26 cards: a full sheet, one with a row and a half, the back of each, and the answers.
    expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toEqual(Array(5).fill(size));
    await setUp(page, { choose: ['fronts'] });
    expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toHaveLength(3);

    await setUp(page, { choose: ['both'] });
    // As in a browser that has no `@page`.
    await page.evaluate(() => {
      const [sheet] = document.styleSheets;
      for (const [index, rule] of [...sheet.cssRules].entries().toArray().reverse())
        if (rule instanceof CSSPageRule) sheet.deleteRule(index);
    });
    const margin = { top: '12.7mm', right: '12.7mm', bottom: '12.7mm', left: '12.7mm' };
    expect(pagesIn(await page.pdf({ format: paper, margin }))).toHaveLength(5);
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 720, height: 1000 });
    const [fronts, backs] = [await centresOn(page, '.fronts'), await centresOn(page, '.backs')];
    expect(fronts).toHaveLength(26);
    for (const [index, front] of fronts.entries()) {
      expect(Math.hypot(front.x + backs[index].x, front.y - backs[index].y)).toBeLessThan(1);
    }
    expect(await page.locator('.answers li').last().textContent()).toBe('palavra12word12');
  });
});
