import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { range } from '../../src/core/lists.ts';
import {
  button,
  cell,
  cellsOf,
  entry,
  openList,
  start,
  untilSaved,
  useList,
} from '../../test/web/support/actions.ts';
import { DEVICES, findChromium, launch, serve } from '../../test/web/support/launch.ts';
import { addPhotos, photosOf } from '../../test/web/support/photos.ts';
import { median, report, scratchFolder } from '../measure.ts';

const chromium = findChromium() ?? process.exit(0);
const [server, browser] = await Promise.all([serve(scratchFolder()), launch(chromium)]);

async function phone() {
  const options = { ...DEVICES.phone, locale: 'pt-BR', serviceWorkers: 'block' };
  return (await browser.newContext(options)).newPage();
}

async function firstScreen() {
  const page = await phone();
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const sizeOf = async (some) =>
    (await Promise.all(some.map((response) => response.body())))
      .map((body) => gzipSync(body).length / 1000)
      .reduce((a, b) => a + b);
  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  report('first screen: gzipped JavaScript', await sizeOf(scripts), 'KB', { atMost: 50 });
  const ofLibrary = responses.filter((response) =>
    /\/(?:library-\w+\.svg|art-)/.test(response.url()),
  );
  report('first screen: files of the picture library', ofLibrary.length, '', { atMost: 0 });
  report('first screen: everything, gzipped', await sizeOf(responses), 'KB');
  await page.context().close();
}

/**
 * In the page: the time from the finger lifting until `target` is painted with its answer, and until it is
 * painted with a new name, which a cell gets once its move has been stored. A cell's answer is its face or mark.
 */
function watchNextTap(target) {
  const paintAfter = (options, isThere = () => true) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isThere()) return;
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - window.lifted);
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(target, options);
    });
  const wasAimed = target.matches('.chosen');
  const isShown = () =>
    !target.dataset.cell ||
    (target.querySelector('.front > *, .mark') && !(wasAimed && target.matches('.chosen')));
  const lift = ({ timeStamp }) => {
    window.lifted = timeStamp;
    window.thinking = document.querySelector('.state').textContent.includes('computador');
    window.answered = paintAfter({ attributes: true, childList: true, subtree: true }, isShown);
    window.renamed = paintAfter({ attributeFilter: ['aria-label'] });
  };
  addEventListener('pointerup', lift, { once: true, capture: true });
}

async function timedTap(page, tapped, changed = tapped) {
  await changed.evaluate(watchNextTap);
  const { x, y, width, height } = await tapped.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);

  // As quick as a child, and slower than a double tap.
  await page.waitForTimeout(350);
  return page.evaluate('answered.then((ms) => ({ ms, thinking }))');
}

async function slowed(open) {
  const page = await phone();
  await open(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.waitForTimeout(800);
  return page;
}

const slowMatch = (game, choose) => slowed((page) => start(page, server.url, game, { choose }));

const medianOf = (taps) => median(taps.map(({ ms }) => ms));

/** Against a bare page just before and just after, since the machine's own speed drifts. */
async function compare(measure) {
  const before = await barePage();
  const measured = await measure();
  const bare = medianOf([...before, ...(await barePage())]);
  for (const [what, taps] of Object.entries(measured)) {
    const note = `median ${medianOf(taps).toFixed(0)} ms of ${taps.length} taps, against ${bare.toFixed(0)} ms`;
    report(`4x slower: ${what} / bare page`, medianOf(taps) / bare, 'x', { atMost: 5, note });
  }
}

/** What the browser and the machine cost with no app at all. On a busy machine it is most of a tap. */
async function barePage() {
  const page = await slowed((blank) =>
    blank.setContent(`<meta name="viewport" content="width=device-width">
      <button class="state" onclick="this.classList.toggle('on'); this.append('.')">Tap</button>`),
  );
  const taps = [];
  while (taps.length < 11) taps.push(await timedTap(page, page.locator('button')));
  await page.context().close();
  return taps;
}

async function cards(board) {
  const page = await slowMatch('memory', ['people', board]);
  const [taps, faces] = [[], []];
  for (let at = 0; taps.length < 21; at = (at + 1) % 16) {
    if ((await cellsOf(page))[at] !== 'carta fechada') continue;
    taps.push(await timedTap(page, cell(page, at)));
    faces.push(await page.evaluate('renamed'));
    if (await page.locator('.result').count()) break;
  }
  report(`4x slower: tap to the stored move, ${board}, median`, median(faces), 'ms');
  await page.context().close();
  return { [`tap to a card's face, ${board}`]: taps };
}

async function squares() {
  const page = await slowMatch('velha', ['people', '3x3']);
  const taps = [];
  while (taps.length < 18) {
    for (const at of [4, 0, 1, 7, 3, 5, 2, 6, 8]) taps.push(await timedTap(page, cell(page, at)));
    await page.keyboard.press('r');
    await page.waitForTimeout(1000);
  }
  await page.context().close();
  return { 'tap to mark, 3x3': taps };
}

async function againstHard() {
  const page = await slowMatch('velha', ['hard', '15x15']);
  const [marks, meanwhile] = [[], []];
  const sound = page.getByRole('button', { name: /o som$/ });
  // Every other cell of the middle rows makes no line, so the computer has something to think about.
  for (let at = 92; marks.length < 20 || meanwhile.length < 5; at = 60 + ((at + 31) % 105)) {
    await page.locator('.state', { hasNotText: 'Vez do computador' }).waitFor();
    if (await page.locator('.result').count()) {
      await page.keyboard.press('r');
      await page.locator('.result').waitFor({ state: 'detached' });
    } else if ((await cellsOf(page))[at] === 'livre') {
      marks.push(await timedTap(page, cell(page, at)));
      marks.push(await timedTap(page, button(page, 'Marcar aqui'), cell(page, at)));
      const taps = [await timedTap(page, sound)];
      meanwhile.push(...taps.filter(({ thinking }) => thinking));
    }
  }
  await page.context().close();
  return { 'tap to pick or mark, 15x15': marks, 'tap while Difícil thinks': meanwhile };
}

async function thirtyPhotos() {
  const page = await phone();
  await page.goto(`${server.url}#/edit`);
  const folder = scratchFolder();
  const photos = await photosOf(
    page,
    range(30).map((n) => join(folder, `pessoa ${n}.jpg`)),
    [4000, 3000],
  );
  for (const { name, buffer } of photos) writeFileSync(name, buffer);
  // A timer that is late shows how long the page could not answer.
  await page.evaluate(() => {
    globalThis.seen = { longest: 0, steps: new Set() };
    let last = performance.now();
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - last);
      seen.steps.add(document.querySelector('progress')?.value);
      last = performance.now();
    }, 10);
  });
  const start = performance.now();
  await addPhotos(
    page,
    photos.map(({ name }) => name),
  );
  await page.getByText('Fotos novas: 30').first().waitFor({ timeout: 120_000 });
  report('30 photos of 12 megapixels become a deck', (performance.now() - start) / 1000, 's');
  report('  longest wait of the page meanwhile', await page.evaluate('seen.longest'), 'ms', {
    atMost: 200,
  });
  report('  steps of progress shown', await page.evaluate('seen.steps.size - 1'), '', {
    atLeast: 20,
  });
  await page.context().close();
}

/** From a key going down in the first row until the next frame, and how long the save after it holds the page. */
async function typingIn(count) {
  const page = await phone();
  const rows = range(count).map((n) => `palavra ${n}\tword ${n}`);
  await page.goto(`${server.url}#/edit`);
  await openList(page, { name: 'a.tsv', mimeType: '', buffer: Buffer.from(rows.join('\n')) });
  await useList(page);
  await entry(page, 'Frente', 1).click();
  await page.evaluate(() => {
    globalThis.keys = [];
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => keys.push(performance.now() - timeStamp))),
    );
  });
  await page.keyboard.type('uma frase de bom tamanho para medir', { delay: 120 });
  await page.evaluate(() => {
    globalThis.longest = 0;
    let last = performance.now();
    setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }, 10);
  });
  await untilSaved(page);
  const [keys, save] = await page.evaluate('[keys, longest]');
  await page.context().close();
  return { key: median(keys), save };
}

async function largeDeck() {
  const [small, large] = [await typingIn(100), await typingIn(10_000)];
  report('a key in a deck of 10,000 cards', large.key, 'ms', { atMost: 50 });
  report('  against a deck of 100', large.key / small.key, 'times', { atMost: 2 });
  report('  longest wait of the page while it saves', large.save, 'ms', { atMost: 200 });
}

try {
  await firstScreen();
  await largeDeck();
  await thirtyPhotos();
  for (const measure of [() => cards('4x4'), () => cards('10x10'), squares, againstHard])
    await compare(measure);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
