import type { Lang } from '../../core/language.ts';
import type { Display } from '../../terminal/ui.ts';

/** What decides how to speak and draw. The last two are slow, and asked only on Windows. */
export interface System {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  locale(): string;
  /** Such as `10.0.22631`. */
  release(): string;
}

export const thisSystem: System = {
  platform: process.platform,
  env: process.env,
  locale: () => new Intl.DateTimeFormat().resolvedOptions().locale,
  release: () => process.getBuiltinModule('node:os').release(),
};

/** Windows sets none of these variables. */
export const localeOf = ({ env, platform, locale }: System): string | undefined =>
  env.LC_ALL || env.LC_MESSAGES || env.LANG || (platform === 'win32' ? locale() : undefined);

/** From this build of Windows 11 on, programs open in Windows Terminal, which does not then set `WT_SESSION`. */
const FIRST_WITH_TERMINAL = 22_621;

function isOldConsole({ env, platform, release }: System): boolean {
  if (platform !== 'win32') return /^(linux|vt\d)/.test(env.TERM ?? '');
  return (
    !env.WT_SESSION && !env.TERM_PROGRAM && Number(release().split('.')[2]) < FIRST_WITH_TERMINAL
  );
}

export function displayFor(
  lang: Lang,
  flags: { ascii?: boolean; emoji?: boolean },
  system: System,
): Display {
  const { env } = system;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const charset = /\.([^@]+)/.exec(locale)?.[1] ?? 'utf8';
  const ascii = flags.ascii ?? (!flags.emoji && !/^utf-?8$/i.test(charset));
  const emoji = flags.emoji ?? (!ascii && !/^(C|POSIX)$/.test(locale) && !isOldConsole(system));
  return { lang, ascii, colour: !env.NO_COLOR, emoji };
}
