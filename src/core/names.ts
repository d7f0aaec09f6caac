import { cleanText, isLongerThan } from './clean-text.ts';
import { fail, ok, type Result } from './result.ts';

const MAX_NAME_LENGTH = 40;

export type BadName =
  | { code: 'name-empty' }
  | { code: 'name-too-long'; limit: number }
  | { code: 'name-repeated'; name: string };

/** Spellings with one key are one player: "João", "joão " and its decomposed form. */
export const nameKey = (name: string): string =>
  cleanText(name).normalize('NFKC').toUpperCase().toLowerCase().normalize('NFC');

export function parseName(typed: string, taken: readonly string[] = []): Result<string, BadName> {
  const name = cleanText(typed);
  if (/^(?: |\u200c|\u200d|\ufe0f)*$/.test(name)) return fail({ code: 'name-empty' });
  if (isLongerThan(name, MAX_NAME_LENGTH)) {
    return fail({ code: 'name-too-long', limit: MAX_NAME_LENGTH });
  }
  const repeated = taken.some((other) => nameKey(other) === nameKey(name));
  return repeated ? fail({ code: 'name-repeated', name }) : ok(name);
}
