import type { Lang } from '../core/language.ts';

/** English must have exactly the entries of Portuguese, so a missing one fails the type check. */
export const translated = <T>(pt: T, en: NoInfer<T>): Record<Lang, T> => ({ pt, en });

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly string[], word: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');

/** The words for each code of a union of failures, given that failure's details. */
export type Wording<E extends { code: string }> = {
  [Code in E['code']]: (error: E & { code: Code }) => string;
};

export const word = <E extends { code: string }>(wording: Wording<E>, error: E): string =>
  wording[error.code as E['code']](error);
