import { useLayoutEffect } from 'preact/hooks';

/** By then a card shows its face. The computer looks at its next cell no sooner. */
const TURN_MS = 220;

/** Reacts to a change once the card has turned, so that nothing is drawn or measured between a tap and its face. */
export function useAfterTurn(react: () => void, change: unknown): void {
  useLayoutEffect(() => {
    const timer = setTimeout(react, TURN_MS);
    return () => clearTimeout(timer);
  }, [change]);
}

export function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function wayBetween(from: Element, to: Element): [x: number, y: number] {
  const [a, b] = [centreOf(from), centreOf(to)];
  return [b.x - a.x, b.y - a.y];
}
