import { useState } from 'preact/hooks';
import { activityOf } from '../../activities/registry.ts';
import { actionName, costOfHelp, helpLine, resigners, resignWarning } from '../../app/actions.ts';
import { playerName } from '../../app/labels.ts';
import { pairsShown } from '../../app/narration.ts';
import { leavingLine } from '../../app/room.ts';
import { aimSaid } from '../../app/speech.ts';
import { hasNumpad } from '../../core/grid.ts';
import type { Command, Frame } from '../../match/live-match.ts';
import { matchText } from '../../text/match.ts';
import { screenText } from '../../text/screen.ts';
import { speechText } from '../../text/speech.ts';
import { webText } from '../../text/web.ts';
import { drawingOf } from '../board/drawings.tsx';
import { Faces } from '../board/face.tsx';
import { ComfortButton } from '../comfort/comfort-button.tsx';
import { useLang } from '../state/settings.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import { usesTouch } from '../ui/focus.ts';
import { useProjector } from './projector.tsx';
import { TELLING_KEYS, TELLINGS } from './tellings.tsx';
import { type Asking, toolsOf } from './use-controls.ts';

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

function Keys({ frame }: { frame: Frame }) {
  const lang = useLang();
  const [t, screen, speech] = [webText[lang], screenText[lang], speechText[lang]];
  const { view } = frame;
  const isCalled = useProjector();
  const keys = [
    ...toolsOf(frame).map((action) => [screen.keys[action], actionName(action, frame, lang)]),
    ['Esc', screen.does.back],
  ];
  const list = (items: string[][]) => (
    <ul class="keys">
      {items.map(([key, does]) => (
        <li key={key}>
          <kbd>{key}</kbd> {does}
        </li>
      ))}
    </ul>
  );
  return (
    <div id="keys" class="stack">
      <h3>{t.keyboard}</h3>
      <p>
        {t.cursorKeys}{' '}
        {hasNumpad(view) ? screen.help.numpad : isCalled ? t.calledKeys : t.keypadKeys}{' '}
        {drawingOf(view).Cover && t.answerKeys}
      </p>
      {list(keys)}
      <p>{speech.places}</p>
      {list(TELLINGS.map((telling) => [TELLING_KEYS[telling], speech.tellings[telling]]))}
    </div>
  );
}

export function MatchDialog(props: Props) {
  const { asking, frame, onYes, onClose } = props;
  const lang = useLang();
  const [t, match, screen] = [webText[lang], matchText[lang], screenText[lang]];
  const { view } = frame;
  if (asking === 'resign') return <Resigning {...props} />;
  if (asking === 'pairs') {
    return (
      <Dialog title={match.foundPairs} onClose={onClose}>
        <ul class="pair-lines">
          {pairsShown(view).map((faces, index) => (
            <li key={index}>
              <Faces faces={faces} media={view.media} between=" = " />
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  if (asking === 'help') {
    return (
      <Dialog
        title={screen.helpTitle}
        about={usesTouch() ? 'rules' : 'rules keys'}
        onClose={onClose}
      >
        <p id="rules" data-said>
          {helpLine(frame, lang)} {aimSaid(frame, lang)}{' '}
          {usesTouch() && activityOf(view).narrator.words[lang].touch}{' '}
          {usesTouch() && drawingOf(view).confirmsTaps && !hasNumpad(view) && t.tapAgain}
        </p>
        <p>
          {frame.canHint && costOfHelp(frame, lang)}{' '}
          {(frame.stored || frame.room) && leavingLine(frame, lang)}
        </p>
        {!usesTouch() && !view.writing && <Keys frame={frame} />}
        <div class="actions">
          <ComfortButton />
        </div>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={`${t.actions[asking]}?`}
      text={costOfHelp(frame, lang)}
      onYes={() => onYes({ type: asking })}
      onClose={onClose}
    />
  );
}
