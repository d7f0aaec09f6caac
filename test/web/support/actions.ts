export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses a button as a key would. Two quick clicks on one spot would be taken for a double tap. */
export const activate = (page, name) =>
  button(page, name)
    .and(page.locator(':not([aria-disabled])'))
    .evaluate((control) => control.click());

/** Opens an address afresh, with no history entry to inherit from. */
export async function visit(page, url) {
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(url);
  await page.locator('main').waitFor();
}

/** Fills in a set-up screen. `choose` names radio buttons by value; `fill` names fields by label. */
export async function setUp(page, { choose = [], names = [], fill = {}, seed } = {}) {
  for (const value of choose) await page.locator(`input[value="${value}"]`).first().check();
  for (const [seat, name] of names.entries())
    await page.getByPlaceholder(new RegExp(`^(Jogador|Player) ${seat + 1}$`)).fill(name);
  for (const [label, text] of Object.entries(fill)) await page.getByLabel(label).fill(text);
  if (seed) {
    await page.locator('.more-options summary').click();
    await page.locator('.more-options input').fill(seed);
  }
}

export async function begin(page, options) {
  await setUp(page, options);
  await page.locator('[type=submit]').click();
  await page.locator('.match .stage').waitFor();
}

export async function start(page, url, game, options) {
  await visit(page, `${url}#/${game}`);
  // A first visit starts on Treino.
  if (await page.locator('input[value=practice]:checked').count())
    await setUp(page, { choose: ['solo'] });
  await begin(page, options);
}

/**
 * Picks cells as Enter would, which the guard against double taps lets by, and waits for each reply.
 * One call into the page plays them all, so that it need not paint a frame for each.
 */
export const pickAll = (page, cells) =>
  cell(page, cells[0] ?? 0).evaluate(async (_, cells) => {
    for (const index of cells) {
      const button = document.querySelector(`[data-cell="${index}"]`);
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          setTimeout(resolve);
        });
        for (const part of ['[role=log]', '.stage'])
          observer.observe(document.querySelector(part), { childList: true });
        button.focus();
        button.click();
      });
    }
  }, cells);

export const pick = (page, index) => pickAll(page, [index]);

/** What each cell is called after its place: a face, a mark, or that it is face down or empty. */
export const cellsOf = (page) =>
  page
    .locator('[data-cell]')
    .evaluateAll((all) => all.map((button) => button.ariaLabel.replace(/; [^;]*$/, '')));

/** Everything in one of the app's stores. */
export const stored = (page, store = 'records') =>
  page.evaluate(async (name) => {
    // A saved page's database has its version in its name.
    const [database = 'recreio'] = (await indexedDB.databases()).map(({ name }) => name);
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(database);
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const all = opening.result.transaction(name).objectStore(name).getAll();
        all.onsuccess = () => resolve(all.result);
        opening.result.close();
      };
    });
  }, store);

/** The match on the screen, once it has been stored. */
export const currentRecord = async (page) =>
  (await stored(page)).find(({ id }) => page.url().endsWith(id));

/** The cells of each pair of a deal. */
function pairsOf({ cards, pairs }) {
  return pairs.map(([a, b]) => [cards.indexOf(a), cards.lastIndexOf(b)]);
}

/** Turns the first card, reads the deal from storage, and finds `count` pairs. Returns the rest. */
export async function findPairs(page, count = Infinity) {
  await pick(page, 0);
  const pairs = pairsOf((await currentRecord(page)).setup);
  const first = pairs.find((pair) => pair.includes(0));
  const others = pairs.filter((pair) => pair !== first);
  await pickAll(page, [Math.max(...first), ...others.slice(0, count - 1).flat()]);
  return others.slice(count - 1);
}

export const entry = (page, column, row) =>
  page.getByLabel(`${column}, linha ${row}`, { exact: true });

/** What the editor's cells say, but for the empty row at the end. */
export const gridOf = (page) =>
  page
    .locator('[data-card]:has(.row-number:enabled)')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('textarea')].map(({ value }) => value)),
    );

export const untilSaved = (page) =>
  page.locator('.keeping small', { hasText: /^(Salvo|Saved)$/ }).waitFor();

export async function pasteList(page, text) {
  await page.locator('.sources button').first().click();
  await page.locator('.import textarea').fill(text);
  await page.locator('.cut').waitFor();
}

/** Takes what the import shows. */
export async function useList(page) {
  await page.locator('.import .primary:not([aria-disabled])').click();
  await untilSaved(page);
}

export async function openList(page, file) {
  await page.locator('[type=file]').first().setInputFiles(file);
  await page.locator('.import').waitFor();
}

export async function writeDeck(page, url, name, text) {
  await visit(page, `${url}#/edit`);
  await page.locator('.editor input[type=text]').first().fill(name);
  await pasteList(page, text);
  await useList(page);
}

/** Imports an export, and returns what the app says of it. */
export async function importFile(page, url, content) {
  await visit(page, `${url}#/players`);
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await page.locator('[type=file]').setInputFiles(file);
  return page.getByRole('status').filter({ hasText: /\w\.$/ }).textContent();
}

/** The path of the file that `act` downloads. */
export async function downloadOf(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return download.path();
}
