import { useLayoutEffect } from 'preact/hooks';
import { commonText } from '../../text/common.ts';
import { comfort } from '../state/comfort.ts';
import { settings } from '../state/settings.ts';
import { signal, useSignal } from '../state/signal.ts';

const query = matchMedia('(prefers-color-scheme: dark)');
const deviceIsDark = signal(query.matches);
query.addEventListener('change', () => deviceIsDark.set(query.matches));

function useTheme(): 'light' | 'dark' {
  const device = useSignal(deviceIsDark) ? 'dark' : 'light';
  return useSignal(settings).theme ?? device;
}

/** Keeps the document in step with the settings. As a hook of the app, each change would draw the whole screen again. */
export function Appearance(): null {
  const { lang } = useSignal(settings);
  const theme = useTheme();
  const { isLarge, isContrasted, speaks } = useSignal(comfort);
  useLayoutEffect(() => {
    const stop = speaks
      ? import('../comfort/prompts.ts').then(
          ({ startPrompts }) => startPrompts(),
          () => null,
        )
      : null;
    return () => void stop?.then((end) => end?.());
  }, [speaks]);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = commonText[lang].locale;
    root.dataset.theme = theme;
    root.toggleAttribute('data-large', isLarge);
    root.toggleAttribute('data-contrast', isContrasted);
    const { backgroundColor } = getComputedStyle(root);
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', backgroundColor);
  }, [lang, theme, isLarge, isContrasted]);
  return null;
}
