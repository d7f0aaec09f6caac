import { copyFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../support/programs.ts';
import { startServer } from '../support/rooms.ts';
import { converse, soon, tempFolder } from '../support/run.ts';
import { exif } from '../web/support/photos.ts';
import { firefox, webkit } from './drivers.ts';

const FILE = pathToFileURL(resolve('dist/recreio.html')).href;

const BROWSERS = [
  ['Firefox', firefox, findProgram('Firefox', 'firefox-esr', 'firefox')],
  ['WebKit', webkit, findProgram('WebKit', 'WebKitWebDriver')],
  ['the oldest Firefox', firefox, process.env.OLDEST_FIREFOX],
];

/** What a person does, in a browser whose language is not ours to choose. */
function person(page) {
  const textOf = (selector) =>
    soon(() => page.evaluate((it) => document.querySelector(it)?.textContent ?? '', selector));
  const pick = (cell) => page.click(`[data-cell="${cell}"]`);
  const faces = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('[data-cell]')].map(
        (it) => it.getAttribute('aria-label').split('; ')[0],
      ),
    );
  return {
    textOf,
    pick,
    async arrive(url) {
      await page.visit(url);
      await textOf('.places').toMatch(/More|Mais/);
      if (await page.evaluate(() => document.documentElement.lang === 'pt-BR')) return;
      await page.click('.places a', 'More');
      await page.click('button', 'Português');
      await page.click('.top-bar button');
      await textOf('.home .places').toContain('Mais');
    },
    async begin(...choices) {
      for (const value of choices) await page.click(`input[value="${value}"]`);
      await page.click('[type=submit]');
    },
    /** Turns cards in order, and takes each pair that has been seen. `isPair` knows the deck. */
    async findPairs(isPair) {
      await textOf('.state').toBe('Vire uma carta');
      const seen = [];
      const turn = async (cell) => {
        await pick(cell);
        await soon(async () => (await faces())[cell]).not.toBe('carta fechada');
        seen[cell] ??= (await faces())[cell].split(',')[0];
      };
      const left = new Set((await faces()).keys());
      for (const cell of [...left]) await turn(cell);
      for (const cell of left) {
        const mate = [...left].find((other) => other !== cell && isPair(seen[cell], seen[other]));
        left.delete(mate);
        if ((await faces())[cell].includes('par encontrado')) continue;
        for (const card of [cell, mate]) await turn(card);
      }
      await textOf('.state').toContain('Vitória!');
    },
  };
}

/** Whether the board fills its place, and the pictures, the colours and the chosen option are drawn. */
const looksOf = () => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [board, stage, card] = [box('.board'), box('.stage'), box('[data-cell]')];
  return {
    fills: Math.max(board.width / stage.width, board.height / stage.height) > 0.6,
    fits: board.bottom <= innerHeight && board.right <= innerWidth && card.width > 20,
    holdsResult:
      box('.result .state').bottom < box('.result').bottom &&
      box('.result').bottom < box('.tools').top,
    pictures: document.querySelector('use').getBBox().width > 0,
    paper: getComputedStyle(document.documentElement).backgroundColor,
  };
};

describe.each(BROWSERS)('%s', (name, open, program) => {
  const check = test.skipIf(!program);
  const photograph = async (page, what) => {
    const folder = process.env.SCREENSHOTS;
    if (folder) writeFileSync(join(folder, `${name} ${what}.png`), await page.picture(), 'base64');
  };

  check('turns a dropped photo upright, and draws a library picture', async () => {
    const page = await open(program);
    await person(page).arrive(FILE);
    await page.evaluate(() => location.assign('#/copy/transport'));
    await soon(() =>
      page.evaluate(() => document.querySelector('.card-grid use')?.getBBox().width),
    ).toBeGreaterThan(0);
    await page.evaluate(
      (turned) => {
        const canvas = Object.assign(document.createElement('canvas'), {
          width: 1600,
          height: 1200,
        });
        Object.assign(canvas.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 800, 1200);
        canvas.toBlob((jpeg) => {
          const file = new File(
            [jpeg.slice(0, 2), new Uint8Array(turned), jpeg.slice(2)],
            'Ana.jpg',
            { type: jpeg.type },
          );
          dispatchEvent(
            Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], files: [file] } }),
          );
        }, 'image/jpeg');
      },
      [...exif()],
    );
    const seen = () => {
      const image = document.querySelector('.card-grid img');
      if (!image) return document.querySelector('.problem')?.textContent;
      const pen = Object.assign(document.createElement('canvas'), {
        width: 384,
        height: 512,
      }).getContext('2d');
      pen.drawImage(image, 0, 0);
      return [
        image.naturalWidth,
        image.naturalHeight,
        ...[100, 400].map((y) => pen.getImageData(300, y, 1, 1).data[0] > 200),
      ];
    };
    await soon(() => page.evaluate(seen)).toEqual([384, 512, true, false]);
  });

  check("draws the trail, deals the day's puzzle that Node does, and charts a review", async () => {
    const page = await open(program);
    const { arrive, begin, pick, textOf } = person(page);
    const go = (path) => page.evaluate((to) => location.assign(to), path);
    const mark = async (cell, marks) => {
      await soon(() => page.evaluate(() => document.querySelectorAll('.square .mark').length)).toBe(
        marks,
      );
      await pick(cell);
    };
    await arrive(FILE);
    await go('#/trail');
    await textOf('.start').toBe('Jogar a fase 1');
    await photograph(page, 'trail');
    await go('#/daily/2026-12-25');
    await textOf('.daily').toContain('Vença em 3');
    await page.click('.entry + .entry');
    for (const [move, cell] of [14, 22, 46].entries()) await mark(cell, 8 + 2 * move);
    await textOf('.result').toBe('Enigma resolvido!');
    await photograph(page, 'stars');

    await go('#/velha');
    await textOf('.set-up').toContain('15x15');
    await begin('people', '15x15');
    for (const [move, cell] of [112, 0, 113, 2, 114, 4, 115, 6, 116].entries())
      await mark(cell, move);
    await page.click('button', 'Análise');
    await textOf('.move-list').toContain('9. 8,12');
    await page.click('button', 'Ver a vitória');
    await textOf('.state').toContain('vitória certa de X');
    await photograph(page, 'review');
  });

  check.each(['the hosted app', 'the single file'])('plays both games in %s', async (which) => {
    const url = which === 'the single file' ? FILE : `${(await startServer()).url}/`;
    const page = await open(program);
    const { arrive, begin, pick, textOf, findPairs } = person(page);
    await arrive(url);
    await page.click('a.game.velha');
    await begin('hard', '15x15');
    await pick(112);
    await textOf('.progress').toContain('Jogadas: 2');

    await page.visit(url);
    await textOf('.resume').toContain('Velha 15x15');
    await page.click('a.game.memory');
    await page.click('input[value="practice"]');
    await photograph(page, `${which} set-up`);
    await begin();
    await findPairs((a, b) => a === b);
    await photograph(page, `${which} memory`);
    expect(await page.evaluate(looksOf)).toEqual({
      fills: true,
      fits: true,
      holdsResult: true,
      pictures: true,
      paper: 'rgb(255, 244, 222)',
    });
  });

  check('edits and shares a deck, which plays from its link', async () => {
    const page = await open(program);
    const { arrive, begin, textOf, findPairs } = person(page);
    await arrive((await startServer()).url);
    await page.click('a', 'Baralhos');
    await page.click('a', 'Novo baralho');
    await page.click('textarea');
    await page.type('sol\tsun\nlua\tmoon');
    await textOf('.keeping').toBe('2 paresSalvo');
    await page.click('button', 'Compartilhar');
    await textOf('dialog').toContain('Baixar como página');
    await photograph(page, 'share');
    await page.visit(await page.evaluate(() => document.querySelector('dialog [readonly]').value));
    await textOf('.given').toContain('2 pares');
    await begin();
    await findPairs((a, b) => a.startsWith('s') === b.startsWith('s'));
  });

  check('joins a room, and plays a terminal', async () => {
    const { url } = await startServer();
    const ana = converse(`velha --server ${url} --player Ana`);
    const { link } = await ana.next('room');
    const page = await open(program);
    const { arrive, pick, textOf } = person(page);
    await arrive(url);
    await page.visit(link);
    await page.click('input[type=text]');
    await page.type('Bia\n');
    ana.say('7\n8\n9');
    for (const [cell, moves] of [
      [3, 1],
      [4, 3],
    ]) {
      await textOf('.progress').toContain(`Jogadas: ${moves}`);
      await pick(cell);
    }
    await textOf('.state').toBe('Ana venceu!');
    await photograph(page, 'room');
  });

  check('a card that is turning takes no click from the one above it', async () => {
    const page = await open(program);
    const { arrive, begin, textOf } = person(page);
    await arrive(FILE);
    await page.click('a.game.memory');
    await begin('solo');
    await textOf('.state').toBe('Vire uma carta');
    const under = await page.evaluate(() => {
      for (const side of document.querySelectorAll('[data-cell="5"] .side'))
        side.style.transform = 'perspective(8rem) rotateY(70deg)';
      const { left, width, bottom } = document
        .querySelector('[data-cell="1"]')
        .getBoundingClientRect();
      return [0.2, 0.3, 0.4, 0.5, 0.6].map(
        (part) =>
          document.elementFromPoint(left + part * width, bottom - 3).closest('[data-cell]').dataset
            .cell,
      );
    });
    expect(new Set(under)).toEqual(new Set(['1']));
  });
});

test.skipIf(!process.env.TOO_OLD_FIREFOX)(
  'an older Firefox gets a sentence in both languages',
  async () => {
    const page = await firefox(process.env.TOO_OLD_FIREFOX);
    for (const url of [FILE, (await startServer()).url]) {
      await page.visit(url);
      const shown = await page.evaluate(() =>
        [...document.querySelectorAll('p, main')]
          .filter((it) => it.offsetHeight)
          .map((it) => it.textContent.trim()),
      );
      expect(shown).toEqual([
        expect.stringContaining('antigo demais'),
        expect.stringContaining('too old'),
      ]);
    }
  },
);

const [[, , ownFirefox]] = BROWSERS;

test.skipIf(!ownFirefox)('Firefox keeps each saved page apart, by its path', async () => {
  const page = await firefox(ownFirefox);
  const { arrive, begin, pick, textOf } = person(page);
  const copy = join(tempFolder(), 'outra.html');
  copyFileSync('dist/recreio.html', copy);
  await arrive(FILE);
  await page.click('.game.velha');
  await begin('people');
  await pick(4);
  await textOf('.progress').toContain('Jogadas: 1');
  await arrive(pathToFileURL(copy).href);
  await page.click('.places a', 'Mais');
  await page.click('.places a', 'Jogadores');
  await textOf('main').toContain('Nada disso vai dentro deste arquivo');
  expect(await page.evaluate(() => document.querySelectorAll('.entry').length)).toBe(0);
  await arrive(FILE);
  await textOf('.resume').toContain('Continuar');
});
