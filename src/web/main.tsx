import { render } from 'preact';
import { must } from '../core/result.ts';
import { webText } from '../text/web.ts';
import { App, loadGames } from './app.tsx';
import { replayJournal } from './decks/journal.ts';
import { isSingleFile, pageDeckName } from './host/page.ts';
import { library } from './state/library.ts';
import { followPlayers } from './state/people.ts';
import { pathTo, reopen } from './state/route.ts';
import { settings } from './state/settings.ts';
import { followInput } from './ui/focus.ts';
import { listenForMenuKeys } from './ui/keys.ts';
import { notify } from './ui/notices.tsx';
import { loadPictures } from './ui/picture.tsx';
import { ignoreDoubleTaps, unlockSpeech, workInFrames } from './ui/taps.ts';

const loaded = new Promise((resolve) => addEventListener('load', resolve));

async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Missing over plain HTTP, and refused in sandboxes and some private windows. The app then needs the network.
  }
}

async function handInResults(): Promise<void> {
  const pupils = await library.read((shelves) => shelves.enrolments.keys());
  if (pupils.ok && pupils.value.length > 0)
    await import('./classes/pupil/outboxes.ts').then(
      ({ sendLeftovers }) => sendLeftovers(),
      () => {},
    );
}

function start(): void {
  loadPictures();
  // A first sign of someone here is early enough to fetch the games, and keeps the first screen light.
  for (const sign of ['pointermove', 'pointerdown', 'keydown'])
    addEventListener(sign, () => void loadGames().catch(() => {}), { once: true });
  ignoreDoubleTaps();
  unlockSpeech();
  followInput();
  listenForMenuKeys();
  workInFrames();
  addEventListener('unhandledrejection', () => notify(webText[settings.get().lang].broken));
  if (pageDeckName && !location.hash) reopen(pathTo('page'));
  render(<App />, must(document.getElementById('app')));
  if (!isSingleFile) void loaded.then(keepForOffline);
  void loaded.then(handInResults);
  void replayJournal();
  void followPlayers();
}

/** The style sheet knows, and hides the sentence that says otherwise. */
const isNewEnough = () =>
  getComputedStyle(must(document.getElementById('too-old'))).display === 'none';

// WebKit may run this before the style sheet has come.
if (isNewEnough()) start();
else void loaded.then(() => isNewEnough() && start());
