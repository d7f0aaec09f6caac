import { activate, begin, pickAll, stored, visit } from './actions.ts';
import { makeClass } from './classroom.ts';

async function setupOn(page) {
  await page.locator('.match:not(.over) .stage').waitFor();
  const id = page.url().split('/').at(-1);
  const kept = await page.evaluate(() => history.state.kept?.unstored);
  return (kept ?? (await stored(page)).find((record) => record.id === id)).setup;
}

/** Of the card in play in Escolher or Escrever. */
export async function answerNow(page) {
  const { pairs, asks } = await setupOn(page);
  const at = await page
    .locator('.pips .now')
    .evaluate((pip) => [...pip.parentNode.children].indexOf(pip));
  return pairs[at][1 - asks[at]];
}

/** In Escolher, the right answer or the first wrong one. */
export async function chooseOffer(page, isRight) {
  const right = page.getByText(await answerNow(page), { exact: true });
  await page
    .locator('.offer')
    .filter({ [isRight ? 'has' : 'hasNot']: right })
    .first()
    .evaluate((offer) => offer.click());
}

/** With no miss, from a card that has not been answered. */
export async function finishRound(page) {
  const { cards, pairs, choices, asks } = await setupOn(page);
  if (cards)
    await pickAll(
      page,
      pairs.flat().map((face) => cards.indexOf(face)),
    );
  for (const [at, pair] of cards ? [] : pairs.entries()) {
    const right = pair[1 - asks[at]];
    await page.locator(`.pips .now:nth-child(${at + 1})`).waitFor();
    if (choices) await page.keyboard.press(`${choices[at].indexOf(right) + 1}`);
    else {
      await page.getByLabel('Sua resposta').fill(right);
      await page.keyboard.press('Enter');
    }
  }
  await page.locator('.result').waitFor();
}

export async function tourStudy(page, url, look) {
  await visit(page, `${url}#/study/capitals`);
  await page.locator('.garden').waitFor();
  // After a match between two, it asks who is playing.
  if (await page.evaluate(() => JSON.parse(localStorage['recreio-settings']).here?.isInDoubt))
    await page.locator('dialog').press('Escape');
  // Whoever played this deck earlier has met some cards by chance, and would get other rounds.
  await page.getByLabel('Seu nome').fill('Iara');
  await page.locator('summary').click();
  await look('study');
  await activate(page, 'Estudar');
  await finishRound(page);
  await activate(page, 'Continuar');
  await page.locator('.offer').first().waitFor();
  await look('choose');
  await finishRound(page);
  await look('choose-over');
  await activate(page, 'Continuar');
  await page.locator('.write').waitFor();
  await look('write');
  await page.getByLabel('Sua resposta').fill(`${await answerNow(page)}x`);
  await page.keyboard.press('Enter');
  await page.locator('.corrected').waitFor();
  await look('write-near');

  await makeClass(
    page,
    url,
    '1º B',
    'Ana Lima\nBento Dias\nCaio Reis\nMaria Eduarda Paz\nMaria Luísa Sá',
  );
  for (const [choose, screen] of [
    [['choose'], 'one-screen'],
    [['open', 'people', '4'], 'one-screen-teams'],
  ]) {
    await activate(page, 'Jogar numa tela só');
    await begin(page, { choose });
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    if (choose.length > 1) {
      await look('roll-call');
      await page.keyboard.press('Escape');
    }
    await look(screen);
    if (choose.length > 1) await activate(page, 'Sair do modo projetor');
    await page.goBack();
    await page.locator('.set-up').waitFor();
    await page.goBack();
  }
}
