import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { toPlay } from '../../../src/decks/table.ts';
import { toneOf } from '../../support/media.ts';
import { run, soon, tempFolder } from '../../support/run.ts';
import {
  begin,
  button,
  cell,
  cellsOf,
  currentRecord,
  downloadOf,
  entry,
  findPairs,
  importFile,
  pick,
  setUp,
  start,
  stored,
  untilSaved,
  visit,
  writeDeck,
} from '../support/actions.ts';
import { addPhotos, editSide, familyAlbum, photosOf } from '../support/photos.ts';
import { inBrowser, newPage, session, textOf } from '../support/session.ts';

const savedDeck = async (page) => toPlay((await stored(page, 'decks'))[0]);
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** The widths of the photos on the board. One that has yet to load has none. */
const photosShown = (page) =>
  page.locator('.board img').evaluateAll((all) => all.map((image) => image.naturalWidth));

/** Stands in for the device's voices, and notes what they say in `said`. */
const withVoices = (page, voices) =>
  page.addInitScript((voices) => {
    globalThis.said = [];
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () =>
      voices.map(([lang, localService]) => ({
        lang,
        localService,
        voiceURI: lang,
        default: false,
      }));
    speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.lang} ${text}`);
  }, voices);

inBrowser('cards', () => {
  test('one button gives words their pictures, a chooser does the rest, and no name gives a pair away', async () => {
    const page = await newPage();
    await writeDeck(page, session.url, 'Aula', 'bola\ntartaruga\nsaudade');
    await button(page, 'Pôr figuras').click();
    await textOf(page, '.notice').toBe('2 de 3 palavras ganharam figura.');
    await editSide(page, 'Frente', 3);
    await button(page, 'Figura').click();
    await page.getByLabel('Procurar figura').fill('coracao');
    await button(page, 'coração').click();
    await button(page, 'Jogar').click();
    await begin(page);
    await pick(page, 0);
    const { cards, pairs } = (await currentRecord(page)).setup;
    expect(pairs).toEqual([
      ['⚽', 'bola'],
      ['🐢', 'tartaruga'],
      ['❤️', 'saudade'],
    ]);
    const heart = cards.indexOf('❤️');
    if (heart > 0) await pick(page, heart);
    expect(
      await cell(page, heart)
        .locator('use')
        .evaluate((use) => use.getBBox().width),
    ).toBeGreaterThan(0);
    expect(await page.locator('main').innerText()).not.toContain('coração');
  });

  test('the chooser says when nothing has a name, and a picture without an emoji is drawn and named', async () => {
    const page = await newPage();
    await writeDeck(page, session.url, 'Aula', 'tatu\nbola');
    await editSide(page, 'Frente', 1);
    await button(page, 'Figura').click();
    await textOf(page, '.gallery small').toBe('tatu');
    await page.getByLabel('Procurar figura').fill('tat');
    await textOf(page, 'dialog .note').toContain('só começam igual');
    await button(page, 'tatu').click();
    await button(page, 'Jogar').click();
    await begin(page);
    await pick(page, 0);
    const at = (await currentRecord(page)).setup.cards.indexOf('🎴 tatu');
    if (at > 0) await pick(page, at);
    const drawing = cell(page, at).locator('use');
    expect(await drawing.evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);
    expect(await cell(page, at).ariaSnapshot()).toMatch(/^[^🎴]*tatu/u);
  });

  test('neither the first screen nor the usual deck fetches the library', async () => {
    const page = await newPage();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await start(page, session.url, 'memory');
    expect(asked.join()).not.toMatch(/library-[^,]+svg/);
    await start(page, session.url, 'memory', { choose: ['group pictures', 'transport'] });
    expect(asked.join()).toMatch(/library-\S+svg/);
  });

  test('photos are turned upright, scaled, stripped and named, and outlive a reload', async () => {
    const page = await newPage();
    await familyAlbum(page, session.url);
    await choose(page, 'O nome dela');
    await page.reload();
    await soon(() => page.locator('.card-grid img').count()).toBe(3);
    const seen = await page
      .locator('.card-grid img')
      .first()
      .evaluate((image) => {
        const pen = new OffscreenCanvas(1, 512).getContext('2d');
        pen.drawImage(image, 0, 0);
        return [
          image.naturalWidth,
          image.naturalHeight,
          pen.getImageData(0, 100, 1, 1).data[0] > 240,
          pen.getImageData(0, 400, 1, 1).data[0] > 240,
        ];
      });
    expect(seen).toEqual([384, 512, true, false]);
    expect((await savedDeck(page)).pairs).toEqual([
      ['📷 Vovó Ana', 'Vovó Ana'],
      ['📷 Tio Rui', 'Tio Rui'],
      ['📷 3', '📷 3'],
    ]);
    for (const { data } of await stored(page, 'media')) expect(atob(data)).not.toMatch(/Exif|GPS/);

    await button(page, 'Linha 3').click();
    await button(page, 'Apagar a linha').click();
    await button(page, 'Voltar').click();
    await soon(async () => (await stored(page, 'media')).length).toBe(2);
  });

  test('cards that are only a sound ask for their language', async () => {
    const page = await newPage();
    await writeDeck(page, session.url, 'Inglês', 'gato = 🔊 cat\ncão = 🔊 dog');
    await page.getByLabel('Em que idioma falam').selectOption('en-US');
    await untilSaved(page);
    expect((await savedDeck(page)).voices).toEqual([null, 'en-US']);
  });

  test('what is no photo says what to do, and the others still come in', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/edit`);
    const file = (name, content) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(content, 'latin1'),
    });
    await addPhotos(page, [
      file('a.heic', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
      file('b.png', '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'),
      file('c.jpg', '\xff\xd8\xff\xe0 cut short'),
      file(
        'd.gif',
        'GIF89a\x20\x4e\x20\x4e\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;',
      ),
      ...(await photosOf(page, ['e.jpg'])),
    ]);
    await textOf(page, '.keeping strong').toBe('1 par');
    expect(await page.locator('.problem').allTextContents()).toEqual(
      [
        /^a.heic: .*HEIC.*JPEG/,
        /^b.png: .*SVG.*PNG/,
        /^c.jpg: .*danificada/,
        /^d.gif: .*megapixels/,
      ].map((words) => expect.stringMatching(words)),
    );
  });

  test('a face-down photo is nowhere in the page, a turned one is there at once, and so it is on resuming', async () => {
    const page = await newPage('phone');
    await familyAlbum(page, session.url);
    await button(page, 'Jogar').click();
    await begin(page);
    expect(await page.locator('body').innerHTML()).not.toMatch(/blob:|Vovó|Tio Rui/);
    await pick(page, 0);
    await soon(() => photosShown(page)).toEqual([384]);
    await visit(page, session.url);
    await page.getByRole('link', { name: /Continuar/ }).click();
    await cell(page, 0).waitFor();
    expect(await photosShown(page)).toEqual([384]);
    const { cards } = (await currentRecord(page)).setup;
    await pick(
      page,
      cards.findIndex((face) => face !== cards[0]),
    );
    await soon(() => page.locator('body').innerHTML()).not.toMatch(/blob:|Vovó|Tio Rui/);
  });

  test('photos go in a page and in a file, through the terminal too, and not in a link', async () => {
    const teacher = await newPage();
    await familyAlbum(teacher, session.url);
    await button(teacher, 'Compartilhar').click();
    await textOf(teacher, 'dialog .warning').toContain('não cabem em um link');
    const [home, saved] = [tempFolder(), join(tempFolder(), 'page.html')];
    copyFileSync(
      await downloadOf(teacher, () => button(teacher, 'Baixar como página').click()),
      saved,
    );
    const file = await downloadOf(teacher, () => button(teacher, 'Baixar o baralho').click());

    const pupil = await newPage();
    await pupil.goto(pathToFileURL(saved).href);
    await begin(pupil);
    await findPairs(pupil);
    await soon(() => photosShown(pupil)).toEqual(Array(6).fill(384));
    expect(await stored(pupil, 'media')).toHaveLength(3);

    run(['import', file], { home });
    const other = await newPage();
    await importFile(other, session.url, run('export', { home }).stdout);
    expect(await stored(other, 'media')).toEqual(JSON.parse(readFileSync(file)).media);
    await visit(other, `${session.url}#/decks`);
    await button(other, 'Imprimir: Família').click();
    await soon(() => other.locator('.fronts img').count()).toBe(6);
  });

  test('a room brings a guest all its photos before play, through an outage, asks for none during it, and keeps them with a result that was missed', async () => {
    const [ana, bia] = [await newPage(), await newPage('phone')];
    await familyAlbum(ana, session.url);
    await visit(ana, `${session.url}#/open/memory`);
    await choose(ana, 'Família');
    await setUp(ana, { names: ['Ana'] });
    await ana.locator('[type=submit]').click();
    await bia.route('**/rooms/media', (route) => route.abort(), { times: 1 });
    await visit(bia, await ana.locator('.lobby input').inputValue());
    await button(bia, 'Entrar').click();
    await textOf(bia, '.empty').toContain('ainda não chegaram');
    await cell(bia, 0).waitFor();
    const asked = [];
    bia.on(
      'request',
      (request) => /^http.*\/rooms\//.test(request.url()) && asked.push(request.url()),
    );
    await pick(ana, 0);
    await soon(() => photosShown(bia)).toEqual([384]);
    expect(asked).toEqual([]);

    await bia.goto('about:blank');
    await button(ana, 'Desistir').click();
    await button(ana, 'Sim').click();
    await textOf(ana, '.state').toContain('venceu');
    await visit(bia, session.url);
    await soon(async () => (await stored(bia, 'media')).length).toBe(3);
  });

  test('each side speaks its language with a voice of the device, and with an online one only by choice', async () => {
    const page = await newPage();
    await withVoices(page, [
      ['pt-BR', true],
      ['en-GB', false],
    ]);
    await writeDeck(page, session.url, 'Inglês', 'gato = 🔊 cat\ncão = 🔊 dog');
    await page.locator('summary', { hasText: 'Voz' }).click();
    await page.getByLabel('Voz da frente').selectOption('pt-BR');
    await page.getByLabel('Voz do verso').selectOption('en-US');
    await button(page, 'Jogar').click();
    await begin(page);
    await textOf(page, '.voice-note').toContain('não tem voz em inglês');
    await findPairs(page);
    expect((await page.evaluate('said')).sort()).toEqual(['pt-BR cão', 'pt-BR gato']);
    await textOf(page, '.board').toContain('cat');

    await button(page, 'Usar uma voz da internet').click();
    await button(page, 'De novo').click();
    await textOf(page, '.progress').toContain('Jogadas: 0');
    await findPairs(page);
    expect(await page.evaluate('said')).toContain('en-GB cat');
    expect(await page.locator('.board').innerText()).not.toContain('cat');
  });

  test('a recording and a sound file are played when their cards are turned', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      globalThis.played = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        if (this.context instanceof AudioContext) played.push(this.buffer.duration);
        start.call(this);
      };
    });
    await writeDeck(page, session.url, 'Sons', 'um = one\ndois = two');
    const soundOf = (seconds) =>
      page.locator('[accept="audio/*"]').setInputFiles({
        name: 'a.wav',
        mimeType: 'audio/wav',
        buffer: Buffer.from(toneOf(seconds)),
      });
    await editSide(page, 'Verso', 1);
    await soundOf(12);
    await textOf(page, 'dialog .problem').toContain('passa de 10 segundos');
    await soundOf(3);
    await button(page, 'Ouvir').waitFor();
    await button(page, 'Pronto').click();

    await editSide(page, 'Verso', 2);
    await button(page, 'Gravar').click();
    await button(page, 'Parar').waitFor();
    await page.waitForTimeout(1300);
    await button(page, 'Parar').click();
    await button(page, 'Ouvir').waitFor();
    await button(page, 'Pronto').click();
    await button(page, 'Jogar').click();
    await begin(page);
    await pick(page, 0);
    const { cards } = (await currentRecord(page)).setup;
    if (cards[0] !== 'one') await pick(page, cards.indexOf('one'));
    await soon(() => page.evaluate('played')).toContain(3);
    expect(await stored(page, 'media')).toHaveLength(2);
  });

  test('the camera takes a photo, and a missing microphone says so', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/edit`);
    await button(page, 'Câmera').click();
    await soon(() => page.locator('video').evaluate((video) => video.videoWidth)).toBeGreaterThan(
      0,
    );
    await button(page, 'Tirar a foto').click();
    await page.locator('.card-grid img').click();
    await page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException('', 'NotFoundError'));
    });
    await button(page, 'Gravar').click();
    await textOf(page, 'dialog .problem').toContain('Não deu para usar o microfone');
  });

  test('open cards stay in sight through a miss and a reload, and are not offered against the computer', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/memory`);
    await setUp(page, { choose: ['words', 'computer', 'open'] });
    expect(await page.locator('input[value=computer]').count()).toBe(0);
    await setUp(page, { choose: ['practice'] });
    await begin(page);
    const before = await cellsOf(page);
    await cell(page, 0).click();
    await soon(async () => (await cellsOf(page))[0]).toBe(`${before[0]}, escolhida`);
    const { cards, pairs } = (await currentRecord(page)).setup;
    expect(before).toEqual(cards);
    const own = pairs.find((pair) => pair.includes(cards[0]));
    await cell(
      page,
      cards.findIndex((face) => !own.includes(face)),
    ).click();
    await soon(() => page.locator('.card.missed').count()).toBe(2);
    await soon(() => page.locator('.card.missed').count()).toBe(0);
    expect(await cellsOf(page)).toEqual(before);
    await page.reload();
    await soon(() => cellsOf(page)).toEqual(before);
  });

  test('an activity opens on one button as it was set, from a link and from a page', async () => {
    const teacher = await newPage();
    await writeDeck(teacher, session.url, 'Aula', 'gato;cat\ncão;dog\nlua;moon\nsol;sun');
    await button(teacher, 'Compartilhar').click();
    await teacher.getByLabel('Quem recebe começa em').selectOption('open');
    await teacher.getByLabel('Tabuleiro').selectOption('2x3');

    const link = await teacher.getByLabel('Link do baralho').inputValue();
    const saved = join(tempFolder(), 'page.html');
    copyFileSync(
      await downloadOf(teacher, () => button(teacher, 'Baixar como página').click()),
      saved,
    );

    for (const url of [link, pathToFileURL(saved).href]) {
      const pupil = await newPage();
      await pupil.setViewportSize({ width: 360, height: 640 });
      await pupil.goto(url);
      await button(pupil, 'Jogar').click();
      await findPairs(pupil);
      await button(pupil, 'De novo').waitFor();
      expect(await button(pupil, 'Enviar resultado').count()).toBe(0);
      expect((await stored(pupil, 'decks')).length).toBe(0);
      expect(await currentRecord(pupil)).toMatchObject({
        setup: { rows: 2, cols: 3, mode: 'practice', open: true },
      });
    }

    await teacher.keyboard.press('Escape');
    for (const row of [2, 3, 4])
      for (const side of ['Frente', 'Verso']) await entry(teacher, side, row).fill('');
    await button(teacher, 'Compartilhar').click();
    await soon(() => teacher.getByLabel('Link do baralho').inputValue()).toContain('#/deck/3.');
    expect(await teacher.getByLabel('Quem recebe começa em').count()).toBe(0);
  });

  test('Treino has two backs unless they are turned off, and capitals are a switch', async () => {
    const page = await newPage();
    await visit(page, `${session.url}#/memory`);
    await setUp(page, { choose: ['solo', 'words'] });
    expect(await page.getByLabel(/Um verso para cada lado/).isChecked()).toBe(false);
    await page.getByLabel('Só letras maiúsculas').check();
    await begin(page, { choose: ['practice'] });
    expect((await cellsOf(page)).filter((name) => name.includes('laranja'))).toHaveLength(3);
    await pick(page, 0);
    expect((await currentRecord(page)).setup.cards.join()).not.toMatch(/\p{Ll}/u);
  });
});
