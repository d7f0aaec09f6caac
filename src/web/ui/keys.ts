import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction } from '../../core/grid.ts';

const DIRECTIONS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  8: 'up',
  2: 'down',
  4: 'left',
  6: 'right',
};

/** The keypad gives its digits with NumLock on or off. */
export const keyOf = ({ code, key }: KeyboardEvent): string =>
  /^Numpad(\d)$/.exec(code)?.[1] ?? key;

export const directionOf = (event: KeyboardEvent): Direction | undefined =>
  DIRECTIONS[keyOf(event)];

/** Whether the key belongs to the browser, or to the field that has the focus. */
export const isTaken = (event: KeyboardEvent): boolean =>
  event.defaultPrevented ||
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  (event.target instanceof Element &&
    event.target.matches('textarea, select, input[type=text], input[type=range]'));

export const openDialog = () => document.querySelector('dialog[open]');

/** Keys for one screen, ahead of the menu keys. `press` returns whether it used the key. */
export function useKeys(press: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!isTaken(event) && !openDialog() && latest.current(event)) event.preventDefault();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
}
