import type { ComponentChildren } from 'preact';
import { actionName, isSequel, mayUndo, sequelName, sequelsOf } from '../../app/actions.ts';
import type { Frame } from '../../match/live-match.ts';
import { webText } from '../../text/web.ts';
import { reopen } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { type Tool, toolsOf } from './use-controls.ts';

const ICONS = {
  claim: 'check',
  rematch: 'again',
  review: 'lens',
  pairs: 'list',
  hint: 'hint',
  undo: 'undo',
  resign: 'flag',
} as const;

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

interface Props {
  frame: Frame;
  /** Whether the match is over and something follows it: a sequel, or the children. */
  hasNext: boolean;
  isCovered: boolean;
  act(action: Tool): void;
  tool: ComponentChildren;
  children: ComponentChildren;
}

/** The buttons under a match. */
export function Tools({ frame, hasNext, isCovered, act, tool, children }: Props) {
  const lang = useLang();
  const t = webText[lang];
  const sequels = sequelsOf(frame);
  // Undo keeps its place while there is nothing to take back, so that no button moves under a finger.
  const others = toolsOf({ ...frame, canUndo: mayUndo(frame) }).flatMap((action) =>
    isSequel(action) ? [] : action,
  );
  return (
    <div class="tools">
      {hasNext && (
        <div class="next">
          {sequels.map((sequel, at) => (
            <Button
              key={sequel}
              look={at === 0 ? 'primary' : 'tool'}
              icon={sequel === 'missed' ? 'hint' : 'play'}
              isFirst={at === 0}
              label={sequelName(sequel, frame, lang)}
              onPress={() => act(sequel)}
            />
          ))}
          {children}
        </div>
      )}
      {frame.halted && frame.halted.code !== 'deleted' && (
        <Button look="primary" icon="again" label={t.reopen} onPress={() => reopen()} />
      )}
      {tool}
      {others.map((action) => (
        <Button
          key={action}
          look={
            (action === 'rematch' && sequels.length === 0) || action === 'claim'
              ? 'primary'
              : 'tool'
          }
          icon={ICONS[action]}
          isFirst={action === 'rematch' || undefined}
          label={
            action === 'claim' ? capitalized(actionName(action, frame, lang)) : t.actions[action]
          }
          off={
            action === 'undo' ? !frame.canUndo : action === 'hint' && (!frame.awaiting || isCovered)
          }
          onPress={() => act(action)}
        />
      ))}
    </div>
  );
}
