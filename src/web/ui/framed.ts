import { go } from '../state/route.ts';

/** Does by script what a sandboxed or `srcdoc` frame would not do by itself. */
export function workInFrames(): void {
  if (parent === window) return;
  addEventListener('click', (click) => {
    if (click.defaultPrevented || !(click.target instanceof Element)) return;
    const path = click.target.closest('a[href^="#"]')?.getAttribute('href');
    const form = click.target.closest('[type=submit]')?.closest('form');
    if (path || form) click.preventDefault();
    // In `srcdoc`, such a link would load the page around the frame.
    if (path) go(path);
    // Without `allow-forms`, a form hears nothing of its button.
    form?.dispatchEvent(new Event('submit', { cancelable: true }));
  });
}
