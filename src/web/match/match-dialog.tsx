import { useState } from 'preact/hooks';
import { actionName } from '../../app/actions.ts';
import { playedIn, rulesLine } from '../../app/activities.ts';
import { playerName } from '../../app/labels.ts';
import { pairsShown } from '../../app/narration.ts';
import { resigners, resignWarning } from '../../app/resigning.ts';
import { leavingLine } from '../../app/room.ts';
import { hasNumpad } from '../../core/grid.ts';
import type { Command, Frame } from '../../match/table.ts';
import { matchText } from '../../text/match.ts';
import { screenText } from '../../text/screen.ts';
import { webText } from '../../text/web.ts';
import { InlineFace } from '../board/face.tsx';
import { useLang } from '../state/settings.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import { useProjector } from './projector.tsx';
import type { Asking } from './use-controls.ts';
import { toolsOf } from './use-controls.ts';
import { cardIn } from './use-scene.ts';

interface Props {
  asking: Asking;
  frame: Frame;
  onYes(command: Command): void;
  onClose(): void;
}

function Resigning({ frame, onYes, onClose }: Props) {
  const lang = useLang();
  const t = webText[lang];
  const seats = resigners(frame);
  const [chosen, setChosen] = useState(seats[0]);
  const seat = seats.find((other) => other === chosen);
  if (seat === undefined) return null;
  const options = seats.map((other) => ({
    value: `${other}`,
    label: playerName(frame.players[other], lang),
  }));
  return (
    <Confirm
      title={`${t.actions.resign}?`}
      text={resignWarning(frame, seat, lang)}
      onYes={() => onYes({ type: 'withdraw', seat })}
      onClose={onClose}
    >
      {seats.length > 1 && (
        <Choice
          legend={t.whoResigns}
          options={options}
          value={`${seat}`}
          onChange={(value) => setChosen(Number(value))}
        />
      )}
    </Confirm>
  );
}

export function MatchDialog(props: Props) {
  const { asking, frame, onYes, onClose } = props;
  const lang = useLang();
  const [t, match, screen] = [webText[lang], matchText[lang], screenText[lang]];
  const { view } = frame;
  const isCalled = useProjector();
  if (asking === 'resign') return <Resigning {...props} />;
  if (asking === 'pairs') {
    return (
      <Dialog title={match.foundPairs} onClose={onClose}>
        <ul class="pair-lines">
          {pairsShown(view).map((faces, index) => (
            <li key={index}>
              {[...new Set(faces)].map((face, side) => (
                <span key={side}>
                  {side > 0 && ' = '}
                  <InlineFace card={cardIn(view, face)} />
                </span>
              ))}
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  if (asking === 'help') {
    return (
      <Dialog title={screen.helpTitle} onClose={onClose}>
        <p>{rulesLine(view, lang)}</p>
        <p>
          {frame.canHint && !frame.unranked && match.helpUnranks}{' '}
          {(frame.stored || frame.room) && leavingLine(frame, lang)}
        </p>
        <h3>{t.keyboard}</h3>
        <p>
          {t.cursorKeys}{' '}
          {hasNumpad(view) ? screen.help.numpad : isCalled ? t.calledKeys : t.keypadKeys}{' '}
          {playedIn(view) === 'quiz' && t.answerKeys}
        </p>
        <ul class="keys">
          {toolsOf(frame).map((action) => (
            <li key={action}>
              <kbd>{screen.keys[action]}</kbd> {actionName(action, frame, lang)}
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
      text={match.helpUnranks}
      onYes={() => onYes({ type: asking })}
      onClose={onClose}
    />
  );
}
