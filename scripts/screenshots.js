// Retakes the pictures in docs/images and the app's PNG icons. Run `npm run build` first.
// With a folder as its argument, it puts every screen there instead, on every device, in both themes.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerImport } from 'vite';

const load = async (name) => (await runnerImport(`./test/web/support/${name}.ts`)).module;
const { DEVICES, findChromium, launch, serve } = await load('launch');
const { tour } = await load('tour');

const FOR_THE_DOCS = {
  phone: { home: 'light', memory: 'light', trail: 'light', 'velha-15x15': 'dark' },
  sideways: { 'one-screen': 'light' },
  desktop: {
    memory: 'dark',
    'forced-win': 'light',
    editor: 'light',
    share: 'light',
    school: 'light',
    'class-live': 'light',
    term: 'light',
  },
};
const [folder, ...asked] = process.argv.slice(2);

async function photograph(browser, url, device) {
  const context = await browser.newContext({
    ...DEVICES[device],
    locale: 'pt-BR',
    reducedMotion: 'reduce',
    deviceScaleFactor: !folder && device === 'phone' ? 1.5 : 1,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await tour(page, url, async (screen) => {
    for (const theme of folder ? ['light', 'dark'] : [FOR_THE_DOCS[device][screen] ?? []].flat()) {
      await page.emulateMedia({ colorScheme: theme });
      await page.evaluate(() => document.fonts.ready.then(() => document.activeElement.blur()));
      await page.waitForTimeout(folder ? 80 : 500);
      if (folder) await page.screenshot({ path: join(folder, `${device}-${theme}-${screen}.png`) });
      else {
        const corner = await page.evaluate(() => ({ x: scrollX, y: scrollY }));
        const clip = { ...corner, ...page.viewportSize(), scale: device === 'phone' ? 1.5 : 1 };
        const shot = await devtools.send('Page.captureScreenshot', {
          format: 'webp',
          quality: 85,
          clip,
        });
        writeFileSync(`docs/images/${device}-${screen}.webp`, shot.data, 'base64');
      }
    }
  });
  await context.close();
}

async function drawIcons(browser) {
  const page = await browser.newPage();
  // The device rounds the corners itself.
  const icon = readFileSync('src/web/public/icon.svg', 'utf8').replace(' rx="14"', '');
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${icon}`);
    await page.screenshot({ path: `src/web/public/icon-${size}.png` });
  }
}

const chromium = findChromium() ?? process.exit(1);
const home = mkdtempSync(join(tmpdir(), 'recreio-'));
const [server, browser] = await Promise.all([
  serve(home, '--address', '192.168.0.10:7373'),
  launch(chromium),
]);
try {
  mkdirSync(folder ?? 'docs/images', { recursive: true });
  const devices = asked.length > 0 ? asked : Object.keys(folder ? DEVICES : FOR_THE_DOCS);
  for (const device of devices) await photograph(browser, server.url, device);
  if (!folder) await drawIcons(browser);
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(home, { recursive: true });
}
