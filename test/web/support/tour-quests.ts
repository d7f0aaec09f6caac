import {
  activate,
  button,
  cell,
  currentRecord,
  findPairs,
  pick,
  pickAll,
  start,
  visit,
} from './actions.ts';

/** The deal of the match on the screen, which no store has before its first pick. */
export const dealOn = async (page) =>
  (await page.evaluate(() => history.state.kept.unstored?.setup)) ??
  (await currentRecord(page)).setup;

/** Plays a puzzle's first solution, after so many wrong cells. */
export async function solve(page, misses = 0, look = () => {}) {
  await page.locator('.square').first().waitFor();
  const { solutions, opening, rows, cols } = await dealOn(page);
  const wrong = [...Array(rows * cols).keys()].filter(
    (at) => !opening.includes(at) && !solutions.some(([key]) => key === at),
  );
  await pickAll(page, wrong.slice(0, misses));
  await look();
  for (const [ply, at] of solutions[0].entries()) {
    if (ply % 2 === 0) await pick(page, at);
    else await cell(page, at).locator('.mark').waitFor();
  }
  await page.locator('.result').waitFor();
}

export async function clear(page) {
  await page.locator('.card').first().waitFor();
  await findPairs(page);
  await page.locator('.result').waitFor();
}

/** X lets a win go, and O wins. */
export const GOMOKU_GAME = [112, 113, 96, 128, 98, 126, 97, 127, 129, 114, 0, 125, 99, 124];

/** The trail, a day's challenge, a suggested opponent and a large board's review. */
export async function tourQuests(page, url, look) {
  await visit(page, `${url}#/trail`);
  // The last match was between two.
  await page.locator('dialog .avatars .button').first().waitFor();
  await look('who-plays');
  await page.keyboard.press('Escape');
  await activate(page, 'Jogar a fase 1');
  await clear(page);
  await look('stage-won');
  await activate(page, 'Próxima fase');
  await page.getByRole('heading', { name: 'Fase 2' }).waitFor();
  await clear(page);
  await activate(page, 'Mapa');
  await page.getByRole('button', { name: /^Fase 3:/ }).click();
  await solve(page, 1);
  await look('puzzle-solved');
  await activate(page, 'Mapa');
  await button(page, 'Jogar a fase 4').waitFor();
  await look('trail');

  await page.getByRole('link', { name: 'Desafio do dia' }).click();
  await button(page, 'Jogar').waitFor();
  await look('daily');
  await activate(page, 'Jogar');
  await clear(page);
  await activate(page, 'Agora o enigma');
  await solve(page, 2, () => look('puzzle'));
  await activate(page, 'Resultado');
  await page.locator('textarea').waitFor();
  await look('daily-done');

  await start(page, url, 'velha', { choose: ['computer', '15x15', 'hard'] });
  for (const name of ['Desistir', 'Sim', 'De novo', 'Desistir', 'Sim']) await activate(page, name);
  await page.getByText('Ficou difícil?').first().waitFor();
  await look('suggestion');

  await start(page, url, 'velha', { choose: ['people', '15x15'] });
  await pickAll(page, GOMOKU_GAME);
  await activate(page, 'Análise');
  await activate(page, 'Próximo erro');
  await activate(page, 'Próximo erro');
  await look('large-review');
  await activate(page, 'Ver a vitória');
  await page.locator('.stroke').waitFor({ state: 'attached' });
  await look('forced-win');
}
