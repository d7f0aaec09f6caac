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
  writeDeck,
} from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const marksOn = async (page) => (await cellsOf(page)).filter((name) => /^[XO]$/.test(name));

inBrowser('playing', () => {
  test.each([
    ['Jogo da Memória', /^(?!carta fechada)/],
    ['Jogo da Velha', /^X$/],
  ])('%s is three taps from the first screen, with no name', async (game, shows) => {
    const page = await newPage('phone');
    await page.goto(session.url);
    await page.getByRole('link', { name: game }).tap();
    await button(page, 'Jogar').tap();
    await cell(page, 0).tap();
    await soon(async () => (await cellsOf(page))[0]).toMatch(shows);
  });

  test('a win is shown in pictures, ranked, and followed by a rematch that the other starts', async () => {
    const page = await newPage('phone', { reducedMotion: 'no-preference' });
    await start(page, session.url, 'velha', { choose: ['people'], names: ['Ana', 'Bia'] });
    await pick(page, 0);
    await textOf(page, '.seats [aria-current] .name').toBe('Bia');
    await pickAll(page, [3, 1, 4, 2]);
    await textOf(page, '.result').toBe('Ana venceu!');
    await textOf(page, '.seats li:has(.crown) .name').toBe('Ana');
    expect(await page.locator('.stroke').getAttribute('d')).toBe('M0.2 0.5L2.8 0.5');
    await page.locator('.prize .crown').waitFor();

    await button(page, 'De novo').tap();
    await textOf(page, '.state').toBe('Vez de Bia (X)');
    await pick(page, 4);
    await page.reload();
    await textOf(page, '.state').toBe('Vez de Ana (O)');
    await visit(page, `${session.url}#/ranking`);
    await textOf(page, 'tbody tr').toMatch(/Ana[\s\S]*3 jogadas[\s\S]*1\s+1\s+0\s+0\s+3$/);
  });

  test('with reduced motion nothing moves', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pickAll(page, [0, 3, 1, 4, 2]);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test('Difícil does not lose on 3x3, and the review finds where the player did', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['hard'] });
    await pick(page, 1);
    for (;;) {
      await textOf(page, '.state').not.toMatch(/Vez do computador/);
      if (await page.locator('.result').count()) break;
      const free = await cellsOf(page);
      await pick(
        page,
        [7, 3, 5, 0, 2, 6, 8, 4].find((at) => free[at] === 'livre'),
      );
    }
    await textOf(page, '.result').toBe('Desta vez, a onça venceu.');
    await textOf(page, '.went-well').toContain('Jogou até o fim');
    await button(page, 'Análise').click();
    await button(page, 'Próximo erro').click();
    await textOf(page, '.message.warning').toMatch(/linha \d, coluna \d/);
    expect(await page.locator('.suggested').count()).toBe(1);
  });

  test('help asks before it unranks, and undo takes back both moves', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha');
    await pick(page, 4);
    await soon(() => marksOn(page)).toHaveLength(2);
    await button(page, 'Dica').click();
    await button(page, 'Não').click();
    expect((await currentRecord(page)).steps).toHaveLength(2);
    await button(page, 'Dica').click();
    await button(page, 'Sim').click();
    await textOf(page, '.message').toMatch(/^Dica: linha/);
    await textOf(page, '.badge').toBe('fora do ranking');
    await button(page, 'Desfazer').click();
    await soon(() => marksOn(page)).toEqual([]);
  });

  test('on 15x15 a finger picks and then confirms, and Difícil answers from a worker', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'velha', { choose: ['hard', '15x15'] });
    await cell(page, 20).tap();
    await cell(page, 112).tap();
    await page.locator('.chosen[data-cell="112"]').waitFor();
    expect(await stored(page)).toEqual([]);
    await button(page, 'Marcar aqui').tap();
    await soon(() => marksOn(page)).toHaveLength(2);
    expect((await currentRecord(page)).steps[0]).toBe(112);
    expect(page.workers()).toHaveLength(1);
  });

  test('on 15x15 a correction, a tap outside and a second tap on the button mark nothing more', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'velha', { choose: ['people', '15x15'] });
    const tapAt = ({ x, y, width, height }, across = 0.5) =>
      page.touchscreen.tap(x + across * width, y + height / 2);
    await cell(page, 112).tap();
    await tapAt(await cell(page, 113).boundingBox(), 0.1);
    await page.locator('.chosen[data-cell="113"]').waitFor();
    await page.locator('.seats').tap();
    await page.locator('.chosen').waitFor({ state: 'detached' });

    await cell(page, 0).tap();
    const confirm = await button(page, 'Marcar aqui').boundingBox();
    await tapAt(confirm);
    await textOf(page, '.progress').toContain('Jogadas: 1');
    await tapAt(confirm, 0.4);
    await pick(page, 1);
    expect([(await currentRecord(page)).steps, await page.locator('dialog').count()]).toEqual([
      [0, 1],
      0,
    ]);
  });

  test.each([
    ['before its first reply', true],
    ['before anything of it has loaded', false],
  ])('Difícil plays on 15x15 though the network drops %s', async (_, loaded) => {
    const page = await newPage();
    const context = page.context();
    if (!loaded) await context.route('**/{coach,worker}-*.js', (route) => route.abort());
    await start(page, session.url, 'velha', { choose: ['hard', '15x15'] });
    await context.setOffline(true);
    await pick(page, 112);
    if (!loaded) await textOf(page, '.notice').toContain('precisa da rede');
    await context.unrouteAll();
    await context.setOffline(false);
    await soon(() => marksOn(page)).toHaveLength(2);
  });

  test('giving up names who does, and the others play on', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'memory', {
      choose: ['people', '3'],
      names: ['Ana', 'Bia', 'Caio'],
    });
    await button(page, 'Desistir').click();
    await page.getByRole('radio', { name: 'Bia' }).check();
    await textOf(page, 'dialog > p').toBe(
      'Desistir conta como derrota para Bia. Os outros continuam.',
    );
    await button(page, 'Sim').click();
    await textOf(page, '.status').toMatch(/Vez de Ana[\s\S]*Bia saiu da partida/);
  });

  test('a hint numbers the board without moving it', async () => {
    const page = await newPage('phone');
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pickAll(page, [0, 4, 8]);
    const before = await cell(page, 8).boundingBox();
    await button(page, 'Dica').click();
    await button(page, 'Sim').click();
    await textOf(page, '.numbers.rows').toMatch(/1\s+2\s+3/);
    expect(await cell(page, 8).boundingBox()).toEqual(before);
  });

  test("the set-up starts on the whole of one's own deck", async () => {
    const page = await newPage('phone');
    await writeDeck(
      page,
      session.url,
      'Doze',
      range(12)
        .map((n) => `a${n} - b${n}`)
        .join('\n'),
    );
    await button(page, 'Jogar').click();
    await textOf(page, '.dealt').toBe('Entram os 12 pares do baralho.');
    await begin(page);
    expect(await cellsOf(page)).toHaveLength(24);
  });

  test('a player who is renamed before the first move does not come back', async () => {
    const page = await newPage();
    await start(page, session.url, 'velha', { choose: ['people'], names: ['Ana', 'Bia'] });
    await pickAll(page, [0]);
    await start(page, session.url, 'velha', { choose: ['people'], names: ['Ana', 'Bia'] });
    await soon(() => page.evaluate(() => history.state.kept.unstored.players[0].id)).toBeTruthy();
    await page.evaluate(() => location.assign('#/players'));
    await page.getByRole('button', { name: /^Renomear.*Ana/ }).click();
    await page.getByRole('textbox').fill('Zoe');
    await page.keyboard.press('Enter');
    await button(page, 'Sim').click();
    await textOf(page, '.notice').toContain('Pronto');
    await page.goBack();
    await textOf(page, '.state').toContain('Vez de Zoe');
  });

  test.each([
    [['solo'], 'Vitória! Você achou todos os pares em 8 jogadas.', '4x4/solo'],
    [['classic'], 'Vitória! Você achou todos os pares em 8 jogadas.', '4x4/classic'],
    [['practice', 'sums'], 'Vitória! Você achou todos os pares em 3 jogadas.', '2x3/practice'],
    [['computer', 'hard', 'fruit'], 'Jogador 1 venceu!', '4x4/hard'],
    [['people', '3', 'letters', '4x5'], 'Jogador 1 venceu!', '4x5/people'],
  ])('a whole memory match: %s', async (choose, result, table) => {
    const page = await newPage();
    await start(page, session.url, 'memory', { choose });
    await findPairs(page);
    await textOf(page, '.result .state span').toBe(result);
    expect(await stored(page, 'summaries')).toMatchObject([{ table }]);
  });

  test('the computer can start, and turns its own cards', async () => {
    const page = await newPage();
    await start(page, session.url, 'memory', { choose: ['computer', '1'] });
    await soon(() => page.getByRole('log').textContent()).toMatch(
      /^Vez do computador\.(.* em \d, \d\.){2} JOGADA/,
    );
  });

  test('set-up says what is wrong with a size or a name, and takes any valid size', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/velha`);
    const refuses = async (options, message) => {
      await setUp(page, options);
      await button(page, 'Jogar').click();
      await textOf(page, '.problem').toMatch(message);
    };
    const size = 'Tamanho (linhas x colunas)';
    await refuses({ choose: ['people', 'other'], fill: { [size]: 'seis' } }, /não é um tamanho/);
    await refuses({ fill: { [size]: '21x3' } }, /de 3 a 20 casas/);
    await refuses({ fill: { [size]: '4 × 6' }, names: ['Ana', 'ana '] }, /Já há alguém/);
    await begin(page, { names: ['Ana', ''], fill: { 'Quantas marcas': '3' } });
    await pick(page, 23);
    expect((await currentRecord(page)).setup).toEqual({ rows: 4, cols: 6, line: 3 });
  });

  test('the language follows the browser, and settings outlive a reload', async () => {
    const page = await newPage('desktop', { locale: 'en-GB' });
    await page.goto(session.url);
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'More' }).click();
    await button(page, 'Português').click();
    await page.goBack();
    await page.reload();
    await textOf(page, '.game strong').toBe('Jogo da Memória');
    expect(await page.locator('html[lang=pt-BR][data-theme=dark]').count()).toBe(1);
  });

  test('moves make a sound until it is turned off', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
    });
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pick(page, 0);
    await button(page, 'Desligar o som').click();
    await pick(page, 1);
    expect(await page.evaluate('notes')).toBe(1);
  });
});
