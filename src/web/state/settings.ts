import { isLang, type Lang, langOfLocale } from '../../core/language.ts';
import { partOf, signal, useSignal } from './signal.ts';

const KEY = 'recreio-settings';

/** A name as it was typed, which may be blank, and the id that it follows once that is a player. */
export interface Named {
  name: string;
  id?: string | undefined;
}

interface Settings {
  lang: Lang;
  /** Null follows the device. */
  theme: 'light' | 'dark' | null;
  muted: boolean;
  /** Whether cards may speak with a voice that is not on the device. */
  onlineVoices: boolean;
  /** Who is at the screen. After a match between several, that `isInDoubt` until someone says. */
  here: Named & { isInDoubt?: boolean | undefined };
  /** Of the last match between people, with any handicap. */
  seats: (Named & { hearts?: number | undefined })[];
  /** A copy of the library's comforts, by name, so that the first paint need not wait for it. */
  shown: Record<string, unknown>;
  /** Format 2 kept them only here. Empty once the library has them. */
  comforts: Record<string, unknown>;
  /** What was last chosen on the set-up screens. A value that is no longer offered is ignored. */
  choices: Record<string, string>;
  /** When the decks as they are now were last exported, in milliseconds since 1970; else 0. */
  exportedAt: number;
}

function stored(): Partial<Record<keyof Settings | 'names', unknown>> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Format 2 kept an activity as a switch of its game's form. */
function withActivities(choices: Record<string, string>): Record<string, string> {
  const { 'velha.questions': asks, 'velha.level': level = '', 'memory.mode': mode } = choices;
  return {
    ...(asks === 'true' && { 'velha.activity': 'quiz', 'quiz.level': level }),
    ...(choices[`memory.open.${mode}`] === 'true' && { 'memory.activity': 'open' }),
    ...choices,
  };
}

const namedIn = (kept: unknown): Named =>
  typeof kept === 'string'
    ? { name: kept }
    : { ...Object(kept), name: `${Object(kept).name ?? ''}` };

function read(): Settings {
  const {
    lang,
    theme,
    muted,
    onlineVoices,
    names,
    here,
    seats,
    shown,
    comforts,
    choices,
    exportedAt,
  } = stored();
  // Format 2 had only `names`.
  const last = [seats ?? names ?? []].flat().map(namedIn);
  const entries = Object.entries(choices ?? {}).map(([key, value]) => [key, String(value)]);
  return {
    lang: isLang(lang) ? lang : langOfLocale(navigator.language),
    theme: theme === 'light' || theme === 'dark' ? theme : null,
    muted: muted === true,
    onlineVoices: onlineVoices === true,
    here: here ? namedIn(here) : (last[0] ?? { name: '' }),
    seats: last,
    shown: { ...Object(shown ?? comforts) },
    comforts: { ...Object(comforts) },
    choices: withActivities(Object.fromEntries(entries)),
    exportedAt: Number(exportedAt) || 0,
  };
}

export const settings = signal(read());

addEventListener('storage', ({ key }) => key === KEY && settings.set(read()));

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ ...stored(), ...('seats' in change && { names: undefined }), ...change }),
    );
  } catch {
    // Without storage, a setting lasts until the page closes.
  }
}

export const remember = (choice: string, value: string | boolean): void =>
  changeSettings({ choices: { ...settings.get().choices, [choice]: `${value}` } });

// A signal of its own, or muting the sound would redraw everything that has words.
const language = partOf(settings, ({ lang }) => lang);

export const useLang = (): Lang => useSignal(language);
