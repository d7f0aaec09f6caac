import { expect, test } from 'vitest';
import { dayOf } from '../../../src/core/dates.ts';
import { encodeDeck } from '../../../src/decks/link.ts';
import { soon } from '../../support/run.ts';
import { activate, begin, button, visit, writeDeck } from '../support/actions.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';
import { answerNow, chooseOffer, finishRound } from '../support/tour-study.ts';

const DAY_MS = 86_400_000;

async function missCard(page, number) {
  await page.locator(`.pips .now:nth-child(${number})`).waitFor();
  await chooseOffer(page, false);
  await activate(page, 'Continuar');
}

inBrowser('Estudar', () => {
  test('a day of rounds, the first screen two days later, and another player', async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/decks`);
    await page.getByRole('link', { name: 'Estudar: Primeiras palavras em inglês' }).click();
    await page.getByLabel('Seu nome').fill('Ana');
    await activate(page, 'Estudar');
    for (const onward of ['Continuar', 'Continuar', 'Ver o progresso']) {
      await finishRound(page);
      await activate(page, onward);
    }
    await textOf(page, '.today').toBe('Por hoje é só! Volte amanhã.');
    await textOf(page, '.garden ul').toMatch(/44\s+Novas\s+6\s+Aprendendo/);
    await visit(page, session.url);
    expect(await page.locator('.due').count()).toBe(0);

    await page.clock.setFixedTime(Date.now() + 2 * DAY_MS);
    await visit(page, session.url);
    await textOf(page, '.due').toContain('12 cartas hoje');
    await page.locator('.due').click();
    await textOf(page, '.today').toContain('6 cartas para rever e 6 cartas novas');
    await page.getByLabel('Seu nome').fill('Bia');
    await textOf(page, '.today').toContain('Hoje: 6 cartas novas');
  });

  test("a test's date that is set before any round is there after a reload", async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/decks`);
    await page.getByRole('link', { name: 'Estudar: Primeiras palavras em inglês' }).click();
    await page.getByLabel('Data da prova').fill(dayOf(Date.now() + 4 * DAY_MS));
    await page.getByLabel('Os dois sentidos').check();
    await page.reload();
    await textOf(page, '.today').toContain('Faltam 4 dias para a prova.');
    expect(await page.getByLabel('Os dois sentidos').isChecked()).toBe(true);
  });

  test('a phone writes with keys of our own or with tiles, and sees what differs', async () => {
    const page = await newPage('phone');
    await visit(page, `${session.url}#/memory`);
    await begin(page, { choose: ['write', 'words'] });
    const field = page.getByLabel('Sua resposta');
    expect(await field.getAttribute('inputmode')).toBe('none');
    const word = await answerNow(page);
    for (const key of `${word}q`)
      await page.locator('.write-keys').getByText(key.toLowerCase(), { exact: true }).tap();
    await button(page, 'Conferir').tap();
    await soon(() => page.locator('.corrected mark').allInnerTexts()).toEqual(['q']);
    await activate(page, 'Continuar');

    await page.getByLabel('Escrever com').selectOption('letters');
    for (const key of (await answerNow(page)).toLowerCase())
      await page.locator('.key:not([aria-disabled])', { hasText: key }).first().tap();
    await activate(page, 'Conferir');
    await textOf(page, '.message').toContain('Certo!');
    await page.reload();
    await soon(() =>
      page.locator('.pips i').evaluateAll((all) => all.slice(0, 3).map((pip) => pip.className)),
    ).toEqual(['missed', 'first', 'waiting now']);
  });

  test('a card missed in another game does not begin the day', async () => {
    const page = await newPage();
    await writeDeck(
      page,
      session.url,
      'Cores',
      'azul - blue\nverde - green\nrosa - pink\nroxo - purple',
    );
    await activate(page, 'Jogar');
    await begin(page, { choose: ['choose'] });
    await missCard(page, 1);
    await visit(page, `${session.url}#/decks`);
    await page.getByRole('link', { name: 'Estudar: Cores' }).click();
    await textOf(page, '.garden ul').toMatch(/1\s+Aprendendo/);
    await textOf(page, '.start button').toBe('Estudar');
  });

  test('a round with nothing right wins no crown, and its review opens on every card', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/memory`);
    await begin(page, { choose: ['choose', 'capitals', '1x5'] });
    for (let card = 1; card <= 5; card++) await missCard(page, card);
    await page.locator('.result').waitFor();
    expect(await page.locator('.crown').count()).toBe(0);
    await activate(page, 'Análise');
    await soon(() => page.locator('.review .asked .missed').count()).toBe(5);
  });

  test('typing goes on after a hint, and no letter is a command', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/memory`);
    await begin(page, { choose: ['write'] });
    await button(page, 'Dica').click();
    await page.keyboard.type('ez2', { delay: 50 });
    await soon(() => page.getByLabel('Sua resposta').inputValue()).toBe('ez2');
    expect(await page.locator('dialog').count()).toBe(0);
  });

  test('a dictation that cannot be heard is read and then covered, and does not count as known', async () => {
    const page = await newPage();
    const deck = {
      name: 'Ditado',
      pairs: [
        ['sol', 'sol'],
        ['lua', 'lua'],
      ],
      voices: ['pt-BR', 'pt-BR'],
    };
    await visit(page, `${session.url}#/deck/${encodeDeck(deck)}`);
    await activate(page, 'Estudar');
    await page.locator('.garden').waitFor();
    await activate(page, 'Estudar');
    await textOf(page, '.cue').toMatch(/Leia, guarde e escreva\s+(sol|lua)/);
    await page.getByLabel('Sua resposta').fill('s');
    await textOf(page, '.cue').toBe('Leia, guarde e escreva');
    await finishRound(page);
    await activate(page, 'Ver o progresso');
    await textOf(page, '.garden ul').toMatch(/2\s+Novas/);
  });
});
