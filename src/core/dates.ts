export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The date where the player is, as `2026-12-25`. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
