import { expect, test } from 'vitest';
import { MAX_CELL_LENGTH } from '../../../src/core/deck.ts';
import { PETS } from '../../support/classes.ts';
import { read } from '../../support/reading.ts';
import { soon } from '../../support/run.ts';
import {
  activate,
  button,
  cell,
  cellsOf,
  entry,
  findPairs,
  pickAll,
  start,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { choose, enterAs, LIST, makeClass } from '../support/classroom.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

/** What a screen reader gets: each line added to a live region that was there already and is not inert, and each focus. */
async function withReader(...options) {
  const page = await newPage(...options);
  await page.addInitScript(() => {
    window.read = [];
    window.focused = [];
    addEventListener('focusin', ({ target }) => focused.push(target.tagName));
    new MutationObserver((changes) => {
      const dialog = document.querySelector('dialog[open]');
      for (const { target, addedNodes } of changes)
        if (target.role === 'log' && (!dialog || dialog.contains(target)))
          read.push(...[...addedNodes].map((line) => line.textContent));
    }).observe(document, { childList: true, subtree: true });
  });
  return page;
}

/** A voice that is listed late, as browsers list theirs. */
async function withVoice() {
  const page = await newPage('phone');
  await page.addInitScript(() => {
    const voices = [];
    window.read = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => {
      if (voices.length === 0)
        setTimeout(() => {
          voices.push({ lang: 'pt-BR', localService: true, voiceURI: 'here' });
          speechSynthesis.dispatchEvent(new Event('voiceschanged'));
        });
      return [...voices];
    };
    speechSynthesis.speak = ({ text }) => text.trim() && read.push(text);
  });
  return page;
}

const lastRead = (page) => soon(() => page.evaluate('read.at(-1)'));
const allRead = (page) => soon(() => page.evaluate('read.join(" ")'));
const focusOf = (page) =>
  soon(() =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
  );
const description = (page) =>
  page.locator(':focus').evaluate((part) =>
    part
      .getAttribute('aria-describedby')
      .split(' ')
      .map((id) => document.getElementById(id).textContent)
      .join(' '),
  );

async function homework(teacher, roll) {
  await writeDeck(teacher, session.url, 'Bichos', LIST);
  const term = await makeClass(teacher, session.url, '1º A', roll);
  await teacher.getByRole('link', { name: 'Passar uma atividade' }).click();
  await button(teacher, 'Enviar como tarefa').click();
  return { term, link: await teacher.getByLabel('Link do baralho').inputValue() };
}

inBrowser('by ear', () => {
  test('a save, a notice and a problem inside a dialog are each said', async () => {
    const page = await withReader();
    await visit(page, `${session.url}#/edit`);
    await entry(page, 'Frente', 1).fill('gato');
    await lastRead(page).toBe('Salvo.');
    await entry(page, 'Verso', 1).fill('x'.repeat(MAX_CELL_LENGTH + 1));
    await allRead(page).toContain('Não coube');

    await visit(page, `${session.url}#/classes`);
    await button(page, 'Nova turma').press('Enter');
    await page.keyboard.type('A');
    expect(await page.getByLabel('Nome da turma').inputValue()).toBe('A');
    expect(await page.evaluate('focused.slice(-2)')).toEqual(['BUTTON', 'INPUT']);
    await page.keyboard.press('Backspace');
    await page.locator('dialog textarea').fill('Ana');
    await allRead(page).toContain('1 aluno');
    await page.getByRole('button', { name: /Salvar a turma com/ }).click();
    await lastRead(page).toBe(await page.locator('.problem').textContent());
  });

  test('a turn of Velha de perguntas is brief, and never moves the focus', async () => {
    const page = await withReader();
    await start(page, session.url, 'velha', { choose: ['quiz'] });
    await page.keyboard.press('z');
    await lastRead(page).toContain('espera');
    await page.evaluate('read.length = focused.length = 0');
    async function answer(key, isRight) {
      await page.keyboard.press(key);
      await lastRead(page).toMatch(/^Qual é o par de \d+\+\d+\? 1: \d+; 2: \d+; 3: \d+; 4: \d+\.$/);
      const [a, b] = (await page.locator('.prompt').innerText()).split('+').map(Number);
      const offers = await page.locator('.offer .side').allInnerTexts();
      const at = offers.findIndex((offer) => (Number(offer) === a + b) === isRight);
      for (let step = 0; step <= at; step++) await page.keyboard.press('ArrowDown');
      await lastRead(page).toBe(`${at + 1}: ${offers[at]}`);
      await textOf(page, '.offer.aimed .side').toBe(offers[at]);
      await page.keyboard.press('Enter');
      return a + b;
    }
    const right = await answer('7', false);
    await lastRead(page).toBe(`O certo é ${right}. Enter continua.`);
    await page.keyboard.press('Enter');
    await allRead(page).toMatch(
      /Vez do computador\. Qual é o par de \S+ (Acertou: \d+\. O em \d, \d\. Sua vez|Errou: é \d+\. Enter continua)\.$/,
    );
    if (await page.locator('.question').count()) await page.keyboard.press('Enter');
    await page.locator('.question').waitFor({ state: 'detached' });
    await answer((await cellsOf(page))[0] === 'O' ? '9' : '7', true);
    await allRead(page).toMatch(/Certo! X em 1, \d\. Vez do computador\./);
    expect(await page.evaluate('focused')).toEqual([]);
  });

  test('the board keeps a focus that nobody asked to move, and Enter finds it again', async () => {
    const page = await withReader();
    await start(page, session.url, 'velha');
    await button(page, 'Voltar').focus();
    await focusOf(page).toBe('livre; linha 2, coluna 2');
    await page.keyboard.press('Tab');
    await focusOf(page).toBe('Dica');
    await page.locator(':focus').blur();
    await page.keyboard.press('Enter');
    await focusOf(page).toBe('livre; linha 2, coluna 2');
    expect(await cellsOf(page)).not.toContain('X');
  });

  test('a match says the marks and the line, its help the keys, and its end what comes next', async () => {
    const page = await withReader();
    await start(page, session.url, 'velha', { choose: ['people'], names: ['Ana', 'Bia'] });
    await lastRead(page).toMatch(/^Ana é o X\. Vence quem fizer 3 em linha\. Vez de Ana\./);
    await page.keyboard.press('?');
    await focusOf(page).toBe('Como jogar');
    expect(await description(page)).toMatch(/X começa.*3 em linha.*Dizer o tabuleiro/s);
    await page.keyboard.press('Escape');
    await pickAll(page, [0, 3, 1, 4, 2]);
    await lastRead(page).toBe('Agora: De novo ou Análise. Tab leva aos botões.');
    await page.keyboard.press('r');
    await allRead(page).toContain('Bia é o X.');
    await focusOf(page).toMatch(/^livre/);
  });

  test('a stage says its number and task, and a puzzle the mark and the line', async () => {
    const page = await withReader();
    await visit(page, `${session.url}#/trail`);
    await page.getByRole('button', { name: /^Fase 3:/ }).press('Enter');
    await lastRead(page).toBe('A fase 3 ainda está fechada. Jogue antes a fase 1.');
    await activate(page, 'Jogar a fase 1');
    await lastRead(page).toMatch(/^Fase 1\. .*2 pares\. Vire as cartas e ache os pares\./);
    await findPairs(page);
    await lastRead(page).toMatch(/^Agora: Próxima fase, De novo, Mapa ou Análise\./);

    await visit(page, `${session.url}#/daily`);
    await page.getByRole('button', { name: /Vença em/ }).click();
    const aim = /Você é o X\. Vence quem fizer \d em linha\./;
    await lastRead(page).toMatch(new RegExp(`^Desafio do dia\\. ${aim.source} Vença em 3 jogadas`));
    await page.keyboard.press('c');
    await lastRead(page).toMatch(new RegExp(`^Jogadas.*${aim.source}$`));
  });

  test('a pupil hears which number they took, and a teacher whose a result now is', async () => {
    const [teacher, pupil] = await Promise.all([withReader(), withReader()]);
    const { term, link } = await homework(teacher, 'Ana\nBia');
    await visit(pupil, link);
    await pupil.getByRole('button', { name: /^Número 2,/ }).press('Enter');
    await focusOf(pupil).toBe('Jogar');
    expect(await pupil.locator(':focus').getAttribute('aria-describedby')).toBe('seat');

    await button(pupil, 'Sou outra pessoa').press('Enter');
    await focusOf(pupil).toMatch(/^Número 1,/);
    await activate(pupil, 'Meu número não está aqui');
    await pupil.getByLabel('Seu número na chamada').fill('9');
    await pupil.keyboard.press('Enter');
    await activate(pupil, 'Jogar');
    await cell(pupil, 0).waitFor();
    await choose(pupil, PETS.flat());
    await activate(pupil, 'Enviar resultado');
    const message = await pupil.getByLabel('Mensagem com o resultado').inputValue();

    await visit(teacher, term);
    await button(teacher, 'Colar resultados').click();
    await teacher.locator('textarea').fill(message);
    await button(teacher, 'Ler os resultados').click();
    await teacher.locator('.tray').waitFor();
    await teacher.keyboard.press('Escape');
    await teacher.locator('.tray select').selectOption({ label: '2. Bia' });
    await button(teacher, 'É este aluno').press('Enter');
    await lastRead(teacher).toBe('O resultado agora é de 2. Bia.');
    await focusOf(teacher).toBe('Passar uma atividade');
  });
});

inBrowser('a child who cannot read', () => {
  test('turns speech on with one tap, and is led to a stage', async () => {
    const page = await withVoice();
    await visit(page, `${session.url}#/more`);
    await button(page, 'Desligar o som').tap();
    await visit(page, session.url);
    await button(page, 'Ler para mim').tap();
    await lastRead(page).toMatch(/^Recreio\. Para a Memória, toque nas raposas\..*na estrela/);
    await page.locator('.logo h1').tap();
    await soon(() => page.evaluate('read.length')).toBe(2);
    await page.getByRole('link', { name: 'Trilha' }).tap();
    await lastRead(page).toBe('Trilha. Toque no botão grande para jogar a fase 1.');
    await page.getByRole('button', { name: /^Fase 2:/ }).tap({ force: true });
    await lastRead(page).toBe('A fase 2 ainda está fechada. Jogue antes a fase 1.');
    await activate(page, 'Jogar a fase 1');
    await lastRead(page).toMatch(/^Fase 1\. .*Vire as cartas e ache os pares\.$/);
    await findPairs(page);
    await lastRead(page).toMatch(/^Agora: Próxima fase/);
  });

  test('enters a class by number, and keeps the voice in the match', async () => {
    const { link } = await homework(await newPage(), 'Ana\nBia');
    const page = await withVoice();
    await visit(page, link);
    await button(page, 'Ler para mim').tap();
    await lastRead(page).toMatch(/Toque no seu número, que tem a sua figura\.$/);
    await page.getByRole('button', { name: /^Número 1,/ }).tap();
    await lastRead(page).toMatch(/^Número 1, .+\. Se não for você, .+botão grande para jogar\.$/);
    await activate(page, 'Sou outra pessoa');
    await lastRead(page).toBe('Toque no seu número, que tem a sua figura.');
    await enterAs(page, 2);
    await choose(page, PETS[0]);
    await allRead(page).toContain(`${PETS[0][0]}.`);
  });
});

inBrowser('lasting storage', () => {
  test.each([
    ['Firefox/140.0', '#/'],
    ['Chrome/140.0', '#/match'],
  ])('is asked of %s at %s', async (userAgent, place) => {
    const page = await newPage('desktop', { userAgent });
    await page.addInitScript(() => {
      window.read = [];
      navigator.storage.persist = async () => read.push(location.hash.slice(0, 7));
    });
    await start(page, session.url, 'velha', { choose: ['people'] });
    await pickAll(page, [0, 3, 1, 4, 2]);
    await page.locator('.result').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('form').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('.home').waitFor();
    expect(await page.evaluate('read')).toEqual([place]);
  });
});
