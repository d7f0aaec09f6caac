export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The date where the player is, as `2026-12-25`. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export const DAY_MS = 24 * 3_600_000;

/** Whether it is a day of the calendar, written as `2026-12-25`. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

/** Days since 1970, so that days can be counted whatever the zone and its summer time. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;
export const dayNumbered = (number: number): string =>
  new Date(number * DAY_MS).toJSON().slice(0, 10);
