import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import {
  activate,
  button,
  entry,
  setUp,
  untilSaved,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { makeClass, textsOf } from '../support/classroom.ts';
import { pagesIn } from '../support/pdf.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const B_FAMILY = [
  ...['⚽ = bola', '🎂 = bolo', '🍌 = banana', '🐳 = baleia', '🚲 = bicicleta'],
  ...['🦋 = borboleta', '👄 = boca', '👶 = bebê', '🐂 = boi', '🎈 = balão'],
].join('\n');

const SENTENCE = 'Mamíferos marinhos como o golfinho e o manati mamam quando filhotes. '.repeat(3);
const LONG = range(14)
  .map((n) => [
    n % 3 ? `${n} ${SENTENCE}`.slice(0, 44 + 12 * n) : `${n}pneumoultramicroscopicossilicovulcano`,
    `${n} ${SENTENCE}`.slice(0, n % 2 ? 200 : 30).toUpperCase(),
  ])
  .map((pair) => pair.join('\t'))
  .join('\n');

async function printing(page, list, kind) {
  await writeDeck(page, session.url, 'Lição', list);
  await button(page, 'Imprimir').click();
  await setUp(page, { choose: [kind] });
}

async function reopen(page) {
  await visit(page, `${session.url}#/decks`);
  await button(page, 'Imprimir: Lição').click();
  await page.locator('.leaf').first().waitFor();
}

/** Whatever is outside its box, or outside its page's 184 by 250 mm. */
const spillsOn = (page) =>
  page.evaluate(() => {
    const leaves = (part, frame) => {
      const [inner, outer] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
      const over = ['right', 'bottom'].map((edge) => inner[edge] - outer[edge]);
      return Math.max(...over, outer.left - inner.left, outer.top - inner.top) > 2;
    };
    return [...document.querySelectorAll('.box, .box > *, .leaf li')]
      .filter((part) => {
        const frame = part.parentElement.closest(
          '.box, .ticket li, .ticket, .heading, .exercise, .call',
        );
        return part.textContent && leaves(part, frame);
      })
      .map(({ textContent }) => textContent);
  });

async function pagesOf(page) {
  await page.emulateMedia({ media: 'print' });
  expect(await spillsOn(page)).toEqual([]);
  const pages = pagesIn(await page.pdf({ preferCSSPageSize: true }));
  await page.emulateMedia({ media: null });
  expect(pages).toEqual(Array(await page.locator('.leaf').count()).fill([595, 842]));
  return pages.length;
}

const squaresOf = (page, number) =>
  page
    .locator('.ticket')
    .nth(number - 1)
    .locator('li')
    .allTextContents();

async function check(page, number) {
  await activate(page, 'Conferir');
  await page.getByLabel('Número da cartela').selectOption(`${number}`);
  const found = {
    verdict: await page.locator('.verdict').innerText(),
    squares: await page.locator('.checking li bdi').allTextContents(),
  };
  await page.keyboard.press('Escape');
  return found;
}

inBrowser('paper', () => {
  test.each([
    ['ten pictures', B_FAMILY, { matching: 2, writing: 2, choosing: 2, bingo: 12 }],
    ['long sentences', LONG, { matching: 6, writing: 8, choosing: 10, bingo: 23 }],
  ])('%s fit A4 with their keys, for 40 pupils', async (_, list, expected) => {
    const page = await newPage('desktop', { colorScheme: 'dark' });
    await printing(page, list, 'cards');
    const pages = {};
    for (const kind of Object.keys(expected)) {
      await setUp(page, { choose: [kind] });
      if (kind === 'bingo') await page.getByLabel('Quantas cartelas').selectOption('40');
      pages[kind] = await pagesOf(page);
      expect(await page.locator('.leaf:not(.solved) .signing').first().textContent()).toMatch(
        /^Nome:Data:/,
      );
    }
    expect(pages).toEqual(expected);
  });

  test('a pale picture gets a black outline, and stays pale inside', async () => {
    const page = await newPage();
    await printing(page, '🥚 = ovo\n🦷 = dente', 'writing');
    const greens = await page
      .locator('.leaf img[alt=🥚]')
      .first()
      .evaluate(async (image) => {
        await image.decode();
        const { naturalWidth: side } = image;
        const pen = new OffscreenCanvas(side, side).getContext('2d');
        pen.fillStyle = '#fff';
        pen.fillRect(0, 0, side, side);
        pen.drawImage(image, 0, 0);
        return [...pen.getImageData(0, side / 2, side, 1).data].filter((_, at) => at % 4 === 1);
      });
    expect(greens.map((green) => (green < 140 ? '#' : '.')).join('')).toMatch(
      /^\.+#{4,}\.{100,}#{4,}\.+$/,
    );
  });

  test('a sheet and its key print the same on another day', async () => {
    const page = await newPage('phone');
    await printing(page, B_FAMILY, 'choosing');
    await page.getByLabel('Trocar pergunta e resposta').check();
    await page.getByLabel('Enunciado').fill('Pinte a <b>figura</b>.');
    await page.getByText('Pinte a <b>figura</b>.').first().waitFor();
    const pagesNow = async () => {
      await expect.poll(() => page.locator('.leaf img').count(), { timeout: 30_000 }).toBe(80);
      return (await page.locator('.paper').innerHTML()).replace(/blob:[^"]+/g, '');
    };
    const first = await pagesNow();
    await reopen(page);
    expect(await pagesNow()).toBe(first);
    const [sheet, key] = await textsOf(page, '.titling small');
    expect(key).toBe(sheet);
    expect(await page.locator('.leaf:not(.solved) .right').count()).toBe(0);
    expect(await page.locator('.solved .right').count()).toBe(10);
  });

  test('a deck that is too small says what it can make', async () => {
    const page = await newPage('phone');
    await printing(page, 'bola = B\nbolo = b\nbanana = B', 'matching');
    await textOf(page, '.problem').toContain('pelo menos 2 itens diferentes');
    await setUp(page, { choose: ['bingo'] });
    await textOf(page, '.problem').toContain('pelo menos 4 perguntas');
    await printing(page, B_FAMILY.split('\n', 4).join('\n'), 'bingo');
    await page.getByLabel('Quantas cartelas').selectOption('40');
    await textOf(page, '.warning').toContain('só dá para fazer 6 cartelas diferentes: 34 repetem');
    const cards = await textsOf(page, '.ticket .squares');
    expect(new Set(cards.map((card) => `${card.split(' ').sort()}`)).size).toBe(6);
  });

  test('a roster puts a name on each bingo card', async () => {
    const page = await newPage();
    const names = ['Ana Lima', `Bento ${'de Albuquerque '.repeat(5)}Melo`, 'Caio Reis'];
    await makeClass(page, session.url, '1º A', names.join('\n'));
    await printing(page, B_FAMILY, 'bingo');
    await page.getByLabel('Nomes nas cartelas').selectOption({ label: '1º A' });
    await textOf(page, '.whose bdi').toBe('Ana Lima');
    expect(await textsOf(page, '.whose bdi')).toEqual(names);
    await page.getByLabel('Só letras maiúsculas').check();
    await textOf(page, '.whose').toMatch(/^NOME:\s+ANA LIMA$/);
    expect(await pagesOf(page)).toBe(3);
  });

  test('the caller hides the answer, outlives a reload and an edit, and checks a card', async () => {
    const page = await newPage('sideways');
    await printing(page, B_FAMILY, 'bingo');
    await page.pdf();
    const squares = await squaresOf(page, 7);
    const order = await page.locator('.calls .box + .box').allTextContents();
    const [code] = (await page.locator('.ticket small').first().textContent()).match(/\w+$/);
    await page.goBack();
    await entry(page, 'Verso', 1).fill('pelota');
    await untilSaved(page);
    await reopen(page);
    await button(page, `Cartelas ${code}`).click();

    await activate(page, 'Sortear');
    await textOf(page, '.top-bar b').toBe('1 de 10');
    expect(await page.locator('main').innerText()).not.toContain(order[0]);
    expect((await page.locator('.call .picture').boundingBox()).height).toBeGreaterThan(180);
    await activate(page, 'Resposta');
    await textOf(page, '.call').toBe(order[0]);
    expect(await spillsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(360);

    const last = 1 + Math.max(...squares.map((square) => order.indexOf(square)));
    for (let drawn = 2; drawn < last; drawn++) await activate(page, 'Sortear');
    await textOf(page, '.top-bar b').toBe(`${last - 1} de 10`);
    await visit(page, page.url());
    expect((await check(page, 7)).verdict).toMatch(/^Ainda não: falta 1\./);
    await activate(page, 'Sortear');
    expect(await check(page, 7)).toEqual({ verdict: 'Bingo! A cartela está cheia.', squares });

    await activate(page, 'Voltar ao anterior');
    await textOf(page, '.top-bar b').toBe(`${last - 1} de 10`);
    await activate(page, 'Novo sorteio');
    await activate(page, 'Sim');
    await textOf(page, '.top-bar b').toBe('0 de 10');
  });

  test('the caller fits a long sentence, and keeps its place with no storage', async () => {
    const page = await newPage('sideways');
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await printing(page, LONG, 'bingo');
    await button(page, 'Sortear na tela').click();
    for (const drawn of range(14)) {
      await activate(page, 'Sortear');
      await textOf(page, '.top-bar b').toBe(`${drawn + 1} de 14`);
      await activate(page, 'Resposta');
      await page.locator('.call .box + .box').waitFor();
      await expect.poll(() => spillsOn(page)).toEqual([]);
    }
    await page.reload();
    await textOf(page, '.top-bar b').toBe('14 de 14');
    await visit(page, page.url());
    await textOf(page, '.empty').toContain('Este bingo não está neste aparelho');
  });
});
