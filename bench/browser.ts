import { visit } from '../test/web/support/actions.ts';
import { DEVICES, findChromium, launch, serve } from '../test/web/support/launch.ts';
import { scratchFolder } from './measure.ts';

/** Gives `work` the app's address and fresh pages, and stops both after it. Without Chromium it does nothing. */
export async function withBrowser(work) {
  const chromium = findChromium();
  if (!chromium) return;
  const [server, browser] = await Promise.all([serve(scratchFolder()), launch(chromium)]);
  async function newPage(device) {
    const options = { ...DEVICES[device], locale: 'pt-BR', serviceWorkers: 'block' };
    return (await browser.newContext(options)).newPage();
  }
  try {
    await work(server.url, newPage);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

/** Imports a large export, and waits until the page has `said` so. */
export async function importInto(page, url, file, said) {
  await visit(page, `${url}#/players`);
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByText(said).first().waitFor({ timeout: 300_000 });
}

/** Milliseconds from a tap on a control until `shown` is painted. */
export const tapUntil = (locator, shown) =>
  locator.evaluate(
    (control, shown) =>
      new Promise((resolve) => {
        const start = performance.now();
        const check = () =>
          document.querySelector(shown)
            ? setTimeout(() => resolve(performance.now() - start))
            : requestAnimationFrame(check);
        control.click();
        check();
      }),
    shown,
  );
