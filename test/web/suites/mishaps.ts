import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { soon } from '../../support/run.ts';
import {
  begin,
  button,
  cell,
  cellsOf,
  currentRecord,
  findPairs,
  pick,
  pickAll,
  setUp,
  start,
  stored,
  visit,
} from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const upCards = async (page) =>
  (await cellsOf(page)).flatMap((name, at) => (/fechada|encontrado/.test(name) ? [] : at));
const steps = async (page) => (await currentRecord(page))?.steps;

/** Clicks that reach the page before it can draw any of them, as those of several fingers do. */
const tapAtOnce = (page, cells) =>
  page.evaluate((all) => {
    for (const at of all) {
      const target = document.querySelector(`[data-cell="${at}"]`);
      const { x: clientX, y: clientY } = target.getBoundingClientRect();
      target.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX, clientY }));
    }
  }, cells);

async function memoryOfTwo() {
  const page = await newPage();
  await start(page, session.url, 'memory', { choose: ['people'] });
  const cards = (await findPairs(page, 1)).map(([card]) => card);
  return { page, cards, played: async () => (await steps(page)).slice(2) };
}

inBrowser('mishaps', () => {
  test('a double click on either card of a move turns it once', async () => {
    const {
      page,
      cards: [a, b],
      played,
    } = await memoryOfTwo();
    await cell(page, a).dblclick();
    await cell(page, b).dblclick();
    await soon(() => upCards(page)).toEqual([]);
    expect(await played()).toEqual([a, b]);
  });

  test('a double click on Play makes no move on the board that appears under it', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/velha`);
    const { x, y } = await button(page, 'Jogar').boundingBox();
    await page.mouse.click(x + 20, y + 5);
    await cell(page, 0).waitFor();
    expect(
      await page.evaluate(
        ([x, y]) => document.elementFromPoint(x, y).closest('[data-cell]') !== null,
        [x + 20, y + 5],
      ),
    ).toBe(true);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await pick(page, 0);
    expect((await steps(page))[0]).toBe(0);
  });

  test('of three cards tapped at once, the third does not play for the next player', async () => {
    const {
      page,
      cards: [a, b, c],
      played,
    } = await memoryOfTwo();
    await tapAtOnce(page, [a, b, c]);
    await textOf(page, '.state').toMatch(/Jogador 2/);
    await soon(() => upCards(page)).toEqual([]);
    expect(await played()).toEqual([a, b]);
  });

  test('two squares tapped at once make one mark', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['people'] });
    await tapAtOnce(page, [0, 1]);
    await textOf(page, '.state').toMatch(/Jogador 2/);
    await pick(page, 8);
    expect(await steps(page)).toEqual([0, 8]);
  });

  test('a third card during a miss turns the miss down, and stays up itself', async () => {
    const {
      page,
      cards: [a, b, c],
    } = await memoryOfTwo();
    await page.clock.install();
    await pickAll(page, [a, b, c]);
    expect(await upCards(page)).toEqual([c]);
    await page.clock.runFor(11_000);
    expect(await upCards(page)).toEqual([c]);
  });

  test('with one card up, a reload and Back keep it, and a new match does not', async () => {
    const {
      page,
      cards: [a],
      played,
    } = await memoryOfTwo();
    await pick(page, a);
    await page.reload();
    await soon(() => upCards(page)).toEqual([a]);
    await page.goBack();
    await page.goForward();
    await soon(() => upCards(page)).toEqual([a]);
    expect(await played()).toEqual([a]);
    await page.goBack();
    await begin(page);
    expect(new Set(await cellsOf(page))).toEqual(new Set(['carta fechada']));
  });

  test('giving up with one card up and playing again starts clean', async () => {
    const {
      page,
      cards: [a],
    } = await memoryOfTwo();
    await pick(page, a);
    await button(page, 'Desistir').click();
    await button(page, 'Sim').click();
    await textOf(page, '.result').toBe('Jogador 1 desistiu. Jogador 2 venceu!');
    await button(page, 'De novo').click();
    await soon(async () => new Set(await cellsOf(page))).toEqual(new Set(['carta fechada']));
  });

  test('a reload before the first move, or while the computer thinks, loses and adds nothing', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['5x5'] });
    await page.reload();
    await pick(page, 24);
    await page.reload();
    await textOf(page, '.progress').toMatch(/Jogadas: 2/);
    await page.goto(session.url);
    await page.getByRole('link', { name: 'Continuar' }).click();
    await textOf(page, '.state').toBe('Vez de Jogador 1 (X)');
    expect(await stored(page)).toMatchObject([{ steps: [24, expect.any(Number)] }]);
  });

  test("a reload keeps the computer's opening, and the first screen offers the match in sight", async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/velha`);
    await setUp(page, { choose: ['easy', '5x5'] });
    await page.getByLabel('Computador (Fácil)').check();
    await begin(page);
    await textOf(page, '.progress').toMatch(/Jogadas: 1/);
    const board = await cellsOf(page);
    for (const _ of range(3)) {
      await page.reload();
      await soon(() => cellsOf(page)).toEqual(board);
    }
    await pick(page, 0);
    await page.goto(session.url);
    const { y, height } = await page.getByRole('link', { name: 'Continuar' }).boundingBox();
    expect(y + height).toBeLessThan(640);
  });

  test('with storage full, every match says that it is not being saved', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pickAll(page, [0, 3, 1, 4, 2]);
    await textOf(page, '.notice').toMatch(/Acabou o espaço/);
    await button(page, 'Fechar').click();
    await button(page, 'De novo').click();
    await textOf(page, '.progress').toMatch(/Jogadas: 0/);
    await pick(page, 0);
    await textOf(page, '.progress').toMatch(/não salva/);
  });

  test('of two tabs on one match, the later one stops and can catch up', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pick(page, 0);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await pick(other, 1);
    await pick(page, 2);
    await textOf(page, '.state').toMatch(/continuou em outra janela/);
    await button(page, 'Abrir de novo').click();
    await textOf(page, '.progress').toMatch(/Jogadas: 2/);
    await pick(page, 8);
    expect(await steps(page)).toEqual([0, 1, 8]);
  });

  test('without storage it plays, reviews, and says so', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }
    });
    await start(page, session.url, 'velha', { choose: ['people'] });
    await textOf(page, '.notice').toMatch(/não está deixando salvar/);
    await pickAll(page, [0, 3, 1, 4, 2]);
    await button(page, 'Análise').click();
    await textOf(page, '.review .progress').toMatch(/de 5/);
    await page.goBack();
    await textOf(page, '.result').toBe('Jogador 1 venceu!');
  });

  test('damaged settings and unknown addresses still open', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      if (location.host)
        localStorage['recreio-settings'] = '{"lang":7,"names":{},"choices":{"velha.board":"9x9"}}';
    });
    await start(page, session.url, 'velha');
    expect(await cellsOf(page)).toHaveLength(9);
    await visit(page, `${session.url}#/match/%E0%A4%A`);
    await textOf(page, '.empty').toMatch(/não está salva/);
    await visit(page, `${session.url}#/constructor`);
    await textOf(page, '.game strong').toBe('Jogo da Memória');
  });
});
