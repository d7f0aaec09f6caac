import { render } from 'preact';
import { must } from '../core/result.ts';
import { webText } from '../text/web.ts';
import { App } from './app.tsx';
import { settings } from './state/settings.ts';
import { ignoreDoubleTaps } from './ui/double-taps.ts';
import { listenForMenuKeys } from './ui/keys.ts';
import { notify } from './ui/notices.tsx';

ignoreDoubleTaps();
listenForMenuKeys();
addEventListener('unhandledrejection', () => notify(webText[settings.get().lang].broken));
render(<App />, must(document.getElementById('app')));

// Missing over plain HTTP, and refused in some private windows. The app then needs the network.
addEventListener('load', () => navigator.serviceWorker?.register('sw.js').catch(() => {}));
