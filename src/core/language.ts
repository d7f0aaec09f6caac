export const LANGUAGES = ['pt', 'en'] as const;
export type Lang = (typeof LANGUAGES)[number];

export const isLang = (value: unknown): value is Lang => value === 'pt' || value === 'en';

/** Portuguese for `pt*` and for a locale that names no language; English otherwise. */
export const langOfLocale = (locale = ''): Lang =>
  /^(pt|(C|POSIX)([.@]|$)|$)/i.test(locale) ? 'pt' : 'en';
