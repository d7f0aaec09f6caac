import type { Cell, Size } from '../../core/grid.ts';
import { webText } from '../../text/web.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { partOf, signal, useSignal } from '../state/signal.ts';
import { Button } from '../ui/button.tsx';

/** A number that is typed more slowly than this is two numbers. */
const BETWEEN_DIGITS_MS = 1200;

/** An upright phone has no room for the button. On its side, it may be mirrored to a television. */
const wide = matchMedia('(min-width: 50rem), (orientation: landscape) and (min-width: 30rem)');
const isWide = signal(wide.matches);
wide.addEventListener('change', () => isWide.set(wide.matches));

const isChosen = partOf(settings, ({ choices }) => choices.projector === 'true');

export const useProjector = (): boolean => useSignal(isChosen);

/** Only in answer to a press, as browsers ask. */
export function fillScreen(isOn: boolean): void {
  const change = isOn
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  // Only a phone turns, and only some.
  const screenOf = screen.orientation as { lock?(to: string): Promise<void> } | undefined;
  change?.then(() => (isOn ? screenOf?.lock?.('landscape') : undefined)).catch(() => {});
}

export const setProjector = (isOn: boolean): void => remember('projector', isOn);

export function ProjectorButton() {
  const t = webText[useLang()];
  const isOn = useProjector();
  const toggle = () => {
    setProjector(!isOn);
    fillScreen(!isOn);
  };
  return useSignal(isWide) || isOn ? (
    <Button
      look="round"
      icon="projector"
      label={isOn ? t.projectorOff : t.projectorOn}
      onPress={toggle}
    />
  ) : null;
}

let typed = { number: 0, at: 0 };

/** The cell whose number the digits typed so far make. */
export function calledCell(digit: number, at: number, { rows, cols }: Size): Cell | null {
  const longer = at - typed.at < BETWEEN_DIGITS_MS ? 10 * typed.number + digit : digit;
  typed = { number: longer <= rows * cols ? longer : digit, at };
  return typed.number >= 1 && typed.number <= rows * cols ? typed.number - 1 : null;
}

export function endCall(): void {
  typed = { number: 0, at: 0 };
}
