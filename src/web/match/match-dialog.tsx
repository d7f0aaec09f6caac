import { pairLines } from '../../app/narration.ts';
import { hasNumpad } from '../../core/grid.ts';
import type { Frame } from '../../match/table.ts';
import { matchText } from '../../text/match.ts';
import { screenText } from '../../text/screen.ts';
import { webText } from '../../text/web.ts';
import { useLang } from '../state/settings.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import type { Asking } from './use-controls.ts';
import { toolsOf } from './use-controls.ts';

interface Props {
  asking: Asking;
  frame: Frame;
  onYes(command: 'hint' | 'undo' | 'resign'): void;
  onClose(): void;
}

export function MatchDialog({ asking, frame, onYes, onClose }: Props) {
  const lang = useLang();
  const [t, match, screen] = [webText[lang], matchText[lang], screenText[lang]];
  const { view } = frame;
  if (asking === 'pairs') {
    return (
      <Dialog title={match.foundPairs} onClose={onClose}>
        <ul class="pair-lines">
          {pairLines(view, lang).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </Dialog>
    );
  }
  if (asking === 'help') {
    return (
      <Dialog title={screen.helpTitle} onClose={onClose}>
        <p>{match.rules[view.game]}</p>
        <p>
          {frame.canHint && match.helpUnranks} {frame.stored && screen.help.leaving}
        </p>
        <h3>{t.keyboard}</h3>
        <p>
          {t.cursorKeys} {hasNumpad(view) ? screen.help.numpad : t.keypadKeys}
        </p>
        <ul class="keys">
          {toolsOf(frame).map((action) => (
            <li key={action}>
              <kbd>{screen.keys[action]}</kbd> {screen.does[action]}
            </li>
          ))}
          <li>
            <kbd>Esc</kbd> {screen.does.back}
          </li>
        </ul>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={`${t.actions[asking]}?`}
      text={asking === 'resign' ? t.resigningLoses : match.helpUnranks}
      onYes={() => onYes(asking)}
      onClose={onClose}
    />
  );
}
