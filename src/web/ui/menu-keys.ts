import { goBack, route } from '../state/route.ts';
import { directionOf, isTaken, openDialog } from './keys.ts';

// Text fields are left to Tab: there 8 and 2 are digits, and these keys could not leave again.
const STOPS = 'a[href], button:not([tabindex="-1"]), summary, input:checked, [type=checkbox]';

function around<T>(items: T[], at: number, step: number): T | undefined {
  return items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length);
}

function moveFocus(step: number): void {
  const stops = [...(openDialog() ?? document).querySelectorAll<HTMLElement>(STOPS)].filter(
    (stop) => stop.offsetParent && !stop.closest('details:not([open]) > :not(summary)'),
  );
  const at = stops.indexOf(document.activeElement as HTMLElement);
  // From a heading, the first step down lands on what the screen is for.
  const first = at < 0 && step > 0 && stops.find((stop) => stop.matches('[data-first]'));
  (first || around(stops, at, step))?.focus();
}

function moveChoice(radio: HTMLInputElement, step: number): void {
  const group = [...document.getElementsByName(radio.name)].filter((it) => it.matches(':enabled'));
  const next = around(group, group.indexOf(radio), step);
  next?.focus();
  next?.click();
}

/** As in the terminal: 8 and 2 go up and down, 4 and 6 change a choice, and Esc goes back. */
export function listenForMenuKeys(): void {
  addEventListener('keydown', (event) => {
    if (isTaken(event)) return;
    if (event.key === 'Escape' && !event.repeat && !openDialog() && route.get().name) goBack();
    const direction = directionOf(event);
    if (!direction) return;
    const { target } = event;
    const radio = target instanceof HTMLInputElement && target.type === 'radio' ? target : null;
    // Arrows keep their usual jobs of changing a choice and scrolling a page.
    const isArrow = event.code.startsWith('Arrow');
    const scrolls = document.documentElement.scrollHeight > innerHeight && route.get().name;
    if (isArrow && (radio || scrolls || openDialog())) return;
    event.preventDefault();
    const step = direction === 'up' || direction === 'left' ? -1 : 1;
    if (radio && (direction === 'left' || direction === 'right')) moveChoice(radio, step);
    else moveFocus(step);
  });
}
