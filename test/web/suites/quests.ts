import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIRST_RATING } from '../../../src/core/rating.ts';
import { converse, run, soon, tempFolder } from '../../support/run.ts';
import {
  activate,
  begin,
  button,
  cell,
  cellsOf,
  downloadOf,
  importFile,
  pick,
  pickAll,
  start,
  stored,
  visit,
} from '../support/actions.ts';
import { DEVICES } from '../support/launch.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';
import { clear, dealOn, GOMOKU_GAME, solve } from '../support/tour-quests.ts';

const stage = (page, number) => page.getByRole('button', { name: new RegExp(`^Fase ${number}:`) });
const labelOf = (page, number) => soon(() => stage(page, number).getAttribute('aria-label'));
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

inBrowser('the trail', () => {
  test('a first card is three taps away, each next stage one, and Back leads to the map', async () => {
    const page = await newPage('phone');
    await visit(page, session.url);
    expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
      true,
    );
    await page.getByRole('link', { name: 'Trilha' }).tap();
    await labelOf(page, 2).toContain('Ainda fechada');
    await button(page, 'Jogar a fase 1').tap();
    await clear(page);
    await page.getByRole('img', { name: '3 de 3 estrelas.' }).waitFor();
    await activate(page, 'Próxima fase');
    await page.getByRole('heading', { name: 'Fase 2' }).waitFor();
    await pick(page, 0);
    const left = page.url();
    await page.goBack();
    await labelOf(page, 1).toContain('3 de 3');
    await activate(page, 'Jogar a fase 2');
    await cell(page, 0).waitFor();
    expect(page.url()).toBe(left);
    await visit(page, session.url);
    await textOf(page, '.resume').toContain('Trilha');
  });

  test('a puzzle stops nobody, the animal walks on, and a finished land has one party', async () => {
    const page = await newPage('phone');
    await page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
    });
    const onward = async (label, number) => {
      await activate(page, label);
      await page.getByRole('heading', { name: `Fase ${number}` }).waitFor();
    };
    const gapTo = async (number) => {
      const [animal, stop] = await Promise.all(
        [page.locator('.walker'), stage(page, number)].map((each) => each.boundingBox()),
      );
      return Math.hypot(animal.x - stop.x, animal.y - stop.y);
    };
    await visit(page, `${session.url}#/trail`);
    await onward('Jogar a fase 1', 1);
    await clear(page);
    await onward('Próxima fase', 2);
    await clear(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await activate(page, 'Mapa');
    await page.locator('.walking').waitFor();
    await page.locator('.walker:not(.walking)').waitFor();
    expect(await gapTo(4)).toBeLessThan(90);
    await page.emulateMedia({ reducedMotion: 'reduce' });

    await labelOf(page, 3).toContain('desvio opcional. 0 de 3');
    await stage(page, 3).click();
    await activate(page, 'Desistir');
    await activate(page, 'Sim');
    await onward('Próxima fase', 4);
    await clear(page);
    await onward('Próxima fase', 5);
    const markAny = () => {
      document.querySelector('[data-cell][aria-label^=livre]')?.click();
      return document.querySelector('.result') !== null;
    };
    await soon(() => page.evaluate(markAny)).toBe(true);
    await onward('Próxima fase', 6);
    await clear(page);
    await onward('Próxima fase', 8);
    await clear(page);
    expect(await button(page, 'Próxima fase').count()).toBe(0);
    const before = await page.evaluate('notes');
    await activate(page, 'Mapa');
    await page.locator('.party').waitFor();
    expect(await page.evaluate('notes')).toBeGreaterThan(before);
    await textOf(page, '[role=log]').toContain('Jardim: a medalha é sua!');
    await page.locator('.party').waitFor({ state: 'detached' });
    expect(await gapTo(9)).toBeLessThan(90);

    await page.goForward();
    await activate(page, 'Mapa');
    await page.getByRole('img', { name: 'Jardim: a medalha é sua!' }).waitFor();
    expect(await page.locator('.party').count()).toBe(0);
  });

  test('turning the phone keeps the animal in sight', async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/trail`);
    await stage(page, 9).click();
    await clear(page);
    await activate(page, 'Mapa');
    const isInSight = () =>
      page.locator('.walker').evaluate((animal) => {
        const { top, bottom } = animal.getBoundingClientRect();
        return scrollY > 0 && bottom > 0 && top < innerHeight;
      });
    await soon(isInSight).toBe(true);
    await page.setViewportSize({ width: 640, height: 360 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await soon(isInSight).toBe(true);
  });

  test('each player has their own, which another tab follows and an export carries', async () => {
    const page = await newPage();
    const tab = await page.context().newPage();
    await visit(page, `${session.url}#/trail`);
    await page.getByRole('textbox').fill('Ana');
    await visit(tab, `${session.url}#/trail`);
    await stage(page, 9).click();
    await clear(page);
    await activate(page, 'Mapa');
    await stage(page, 10).click();
    await solve(page, 1);
    await labelOf(tab, 10).toContain('2 de 3');
    const before = await dealOn(page);
    await activate(page, 'De novo');
    await page.locator('.match:not(.over)').waitFor();
    expect((await dealOn(page)).solutions).toHaveProperty('0.length', before.solutions[0].length);
    await solve(page);
    await labelOf(tab, 10).toContain('3 de 3');
    await tab.getByRole('textbox').fill('Bia');
    await labelOf(tab, 10).toContain('Ainda fechada');

    await visit(page, `${session.url}#/players`);
    const file = readFileSync(await downloadOf(page, () => button(page, 'Exportar').click()));
    const other = await newPage();
    await importFile(other, session.url, file);
    await visit(other, `${session.url}#/trail`);
    await other.getByRole('textbox').fill('ana');
    await other.getByRole('img', { name: '6 de 120 estrelas' }).waitFor();
  });

  test('stars won with no name are found again by picture, and follow a rename', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/trail`);
    await activate(page, 'Jogar a fase 1');
    await clear(page);
    await activate(page, 'Mapa');
    for (const [who, stars] of [
      ['Panda', 0],
      ['Jogador 1', 3],
    ]) {
      await activate(page, 'Quem vai jogar?');
      await activate(page, who);
      await labelOf(page, 1).toContain(`${stars} de 3`);
    }
    await visit(page, `${session.url}#/players`);
    await activate(page, 'Renomear Jogador 1');
    await page.locator('dialog input').fill('Léo');
    await page.keyboard.press('Enter');
    await activate(page, 'Sim');
    await button(page, 'Renomear Léo').waitFor();
    await visit(page, `${session.url}#/trail`);
    await labelOf(page, 1).toContain('3 de 3');
  });

  test('a hint says what it costs, and a puzzle given up shows its solution', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/daily/2026-12-25`);
    await page.getByRole('button', { name: /Vença em 3/ }).click();
    await activate(page, 'Dica');
    await textOf(page, 'dialog p').toContain('só uma estrela');
    await activate(page, 'Não');
    await activate(page, 'Desistir');
    await activate(page, 'Sim');
    await activate(page, 'Análise');
    await activate(page, 'Ver a vitória');
    await soon(() => page.locator('.order').count()).toBe(5);
  });

  test('with storage refused, stars last as long as the page', async () => {
    const page = await newPage();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', { value: undefined }),
    );
    await visit(page, `${session.url}#/trail`);
    await activate(page, 'Jogar a fase 1');
    await cell(page, 0).waitFor();
    const { cards, pairs } = await dealOn(page);
    await pickAll(
      page,
      pairs.flatMap(([face]) => [cards.indexOf(face), cards.lastIndexOf(face)]),
    );
    await activate(page, 'Mapa');
    await labelOf(page, 1).toContain('3 de 3');
  });
});

inBrowser('the daily challenge', () => {
  test("is the terminal's, and a result is copied for the day that was begun", async () => {
    const home = tempFolder();
    run('daily --date 2026-12-25 --json', { home, input: ['resign', 'resign'] });
    const page = await newPage('desktop', CLIPBOARD);
    await page.clock.setSystemTime(new Date(2026, 11, 25, 23, 59));
    await visit(page, `${session.url}#/daily/2999-01-01`);
    await activate(page, 'Jogar');
    await clear(page);
    await page.clock.setSystemTime(new Date(2026, 11, 26, 0, 1));
    await activate(page, 'Agora o enigma');
    await solve(page, 1);
    await activate(page, 'Resultado');
    await button(page, 'Copiar').click();
    await soon(() => copied(page)).toMatch(
      /^Recreio, Desafio do dia 25\/12\/2026\n.*1 erro\n🟥🟩🟩🟩$/su,
    );
    expect(await button(page, 'Jogar').count()).toBe(0);
    const deals = (records) => Object.fromEntries(records.map(({ game, setup }) => [game, setup]));
    expect(deals(await stored(page))).toEqual(deals(run('export', { home }).json.matches));
  });
});

inBrowser('large boards', () => {
  test('two losses lead to No meu ritmo, whose rating outlasts a reload, and the set-up follows', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['computer', '15x15', 'medium'] });
    for (const next of ['De novo', 'Jogar no meu ritmo']) {
      await activate(page, 'Desistir');
      await activate(page, 'Sim');
      await activate(page, next);
    }
    await textOf(page, '.seats').toContain('No meu ritmo');
    await textOf(page, '.progress').toContain('fora do ranking');
    const ratingKept = () =>
      page.evaluate(() => Number(/"rating":(\d+)/.exec(JSON.stringify(history.state))?.[1]));
    const rating = await ratingKept();
    expect(rating).toBeLessThan(FIRST_RATING);
    await page.reload();
    await textOf(page, '.seats').toContain('No meu ritmo');
    expect(await ratingKept()).toBe(rating);

    await visit(page, `${session.url}#/velha`);
    expect(await page.locator('[value=auto]').isChecked()).toBe(true);
    await page.getByLabel(/Linha exata/).check();
    await begin(page, { choose: ['easy'] });
    await textOf(page, '.seats').toContain('Fácil');
    await textOf(page, '.progress').toContain('exatamente 5 em linha');
  });

  test('after a room, play goes on against the computer and not in the name of the guest', async () => {
    const ana = converse(`gomoku --server ${session.url} --player Ana`);
    const { link } = await ana.next('room');
    const page = await newPage();
    await visit(page, link);
    await page.getByRole('textbox').fill('Bia');
    await page.keyboard.press('Enter');
    ana.say('8 8');
    await cell(page, 112).locator('.mark').waitFor();
    await pick(page, 113);
    ana.say('resign');
    await activate(page, 'Análise');
    await activate(page, 'Jogar daqui');
    await textOf(page, '.match:not(.review) .seats').toMatch(/Difícil.*Bia/s);
  });

  test.each(['desktop', 'sideways'])(
    '%s: a review lists and copies moves, and plays on',
    async (on) => {
      const page = await newPage(on, CLIPBOARD);
      await start(page, session.url, 'velha', { choose: ['people', '15x15'] });
      await pickAll(page, GOMOKU_GAME);
      await activate(page, 'Análise');
      await button(page, 'Copiar as jogadas').click();
      await soon(() => copied(page)).toBe('h8 i8 g9 i7 i9 g7 h9 h7 j7 j8 a15 f7 j9 e7');
      await page.getByRole('button', { name: /^9\. 9,10/ }).click();
      await textOf(page, '.state').toBe('Jogador 1 marcou X na linha 9, coluna 10.');
      await activate(page, 'Refazer a jogada');
      await page.locator('.match:not(.review)').waitFor();
      expect((await cellsOf(page)).filter((name) => name !== 'livre')).toHaveLength(8);
      await pickAll(page, [95, 94, 99]);
      await textOf(page, '.result').toContain('Jogador 1 venceu');
      await page.goBack();
      await textOf(page, '.progress').toContain('Jogada 9 de 14');
      expect((await stored(page)).filter(({ setup }) => setup.opening)).toHaveLength(1);
    },
  );

  test('the current move stays in sight when the list changes shape', async () => {
    const page = await newPage('desktop');
    await start(page, session.url, 'velha', { choose: ['people', '15x15'] });
    await pickAll(page, GOMOKU_GAME);
    await activate(page, 'Análise');
    await page.getByRole('button', { name: /^12\. 9,6/ }).click();
    await page.setViewportSize(DEVICES.sideways.viewport);
    const isInSight = (move) => {
      const { x, y, width, height } = move.getBoundingClientRect();
      return move.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await soon(() => page.locator('.move-list [aria-current]').evaluate(isInSight)).toBe(true);
  });
});
