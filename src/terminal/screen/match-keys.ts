import { hasNumpad } from '../../core/grid.ts';
import { LANGUAGES, type Lang } from '../../core/language.ts';
import type { Frame } from '../../match/table.ts';
import { matchText } from '../../text/catalog/match.ts';
import { screenText } from '../../text/catalog/screen.ts';
import type { KeyHint } from './chrome.ts';
import { isChar, type Key } from './keys.ts';
import { hasTenth } from './typed-place.ts';

type Action = keyof (typeof screenText)[Lang]['keys'];

export const means = (key: Key, action: Action): boolean =>
  LANGUAGES.some((lang) => isChar(key, screenText[lang].keys[action]));

function letterKeys({ view, canHint, canUndo, halted, room }: Frame, lang: Lang): KeyHint[] {
  const { keys, does } = screenText[lang];
  const over = view.outcome !== null;
  const offered: [Exclude<Action, 'yes'>, boolean][] = [
    ['claim', room?.claimable ?? false],
    ['rematch', over],
    ['review', over],
    ['hint', canHint],
    ['undo', canUndo],
    ['resign', !over],
    ['pairs', view.game === 'memory' && !view.numeric],
  ];
  return offered.flatMap(([action, on]): KeyHint[] =>
    on && !halted ? [[keys[action], does[action]]] : [],
  );
}

export function footerKeys(frame: Frame, lang: Lang): KeyHint[] {
  const { does, arrows, keys } = screenText[lang];
  const { view } = frame;
  const picking: KeyHint[] = hasNumpad(view)
    ? [['1-9', does.mark]]
    : [[`${arrows}+Enter`, view.game === 'velha' ? does.mark : does.flip]];
  return [
    ...(view.outcome ? [] : picking),
    ...letterKeys(frame, lang),
    ['?', does.help],
    [keys.quit, does.quit],
  ];
}

export function helpLines(frame: Frame, lang: Lang): string[] {
  const { help, keys, does } = screenText[lang];
  const t = matchText[lang];
  const { view } = frame;
  const typing = hasTenth(view) ? help.typedLong : help.typed;
  return [
    t.rules[view.game],
    '',
    ...(hasNumpad(view) ? [help.numpad, help.cursor] : [help.cursor, typing]),
    '',
    ...[...letterKeys(frame, lang), [keys.quit, does.quit]].map(
      ([key, action]) => `  ${key}  ${action}`,
    ),
    '',
    ...(frame.canHint ? [t.helpUnranks] : []),
    help.leaving,
  ];
}
