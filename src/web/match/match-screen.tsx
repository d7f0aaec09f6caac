import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { actionName, isSequel, sequelName, sequelsOf } from '../../app/actions.ts';
import { correctionIn, playedIn, questionIn, titleOf } from '../../app/activities.ts';
import { cellsToRead } from '../../app/presenter.ts';
import type { Cell } from '../../core/grid.ts';
import type { ShownMedia } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import type { View } from '../../games/registry.ts';
import type { Table } from '../../match/table.ts';
import { faceText } from '../../text/faces.ts';
import { matchText } from '../../text/match.ts';
import { screenText } from '../../text/screen.ts';
import { webText } from '../../text/web.ts';
import { Board } from '../board/board.tsx';
import { answerThen, cellButton } from '../board/grid.tsx';
import { laidOutTable } from '../board/layout.ts';
import { litSeat, Seats, tonesOf } from '../board/seats.tsx';
import { canHear, say, useHearing } from '../media/speech.ts';
import { VoiceNote } from '../media/voice-note.tsx';
import { reopen } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { SoundButton, TopBar } from '../ui/page.tsx';
import { cardIn } from './commentator.ts';
import { MatchDialog } from './match-dialog.tsx';
import { ProjectorButton, useProjector } from './projector.tsx';
import { QuestionCard } from './question.tsx';
import { Reader, readerSize } from './reader.tsx';
import { Confetti, Progress, Status } from './status.tsx';
import { Tellings } from './tellings.tsx';
import { toolsOf, useControls } from './use-controls.ts';
import { useScene } from './use-scene.ts';

const ICONS = {
  claim: 'check',
  rematch: 'again',
  review: 'lens',
  pairs: 'list',
  hint: 'hint',
  undo: 'undo',
  resign: 'flag',
} as const;

interface Props {
  table: Table;
  /** In place of the game's name. */
  title?: string;
  /** In the top bar. */
  extras?: ComponentChildren;
  /** The languages that the cards speak. */
  voices?: readonly string[] | undefined;
  /** More classes for the layout. */
  kind?: string;
  /** Beside the count of moves. */
  children?: ComponentChildren;
  /** Among what may come next, once the match is over. */
  afterwards?: ComponentChildren;
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function Replay({ card }: { card: ShownMedia }) {
  const lang = useLang();
  useHearing();
  return canHear(card) ? (
    <Button
      look="round"
      icon="again"
      label={faceText[lang].again}
      repeats
      onPress={() => say(card)}
    />
  ) : null;
}

/** Apart from `Replay`, so that a match with nothing to hear never lists the device's voices. */
function HearAgain({ view, cell = -1 }: { view: View; cell: Cell | undefined }) {
  const card = cardIn(
    view,
    (view.game === 'memory'
      ? view.faces[cell]
      : (questionIn(view)?.prompt ?? correctionIn(view)?.right)) ?? '',
  );
  return card.voice || card.sound ? <Replay card={card} /> : null;
}

/** A match at any table, local or remote. */
export function MatchScreen({
  table: dealt,
  title,
  extras,
  voices = [],
  kind = '',
  children,
  afterwards,
}: Props) {
  const lang = useLang();
  const t = webText[lang];
  const table = useMemo(() => laidOutTable(dealt), [dealt]);
  const presented = useScene(table);
  const { scene, goOn } = presented;
  const isProjected = useProjector();
  const { frame, view, suggested } = scene;
  const { players } = frame;
  const isCovered = Boolean(questionIn(view) ?? correctionIn(view));
  const { cursor, looking, chosen, pressed, asking, press, act, perform, stopAsking } = useControls(
    table,
    presented,
    isCovered,
  );

  const toRead =
    view.game === 'memory' ? cellsToRead(view, looking ? cursor : (scene.played ?? cursor)) : [];

  // The buttons and the board are replaced as a match ends or starts, and the focus would be lost.
  const tools = useRef<HTMLDivElement>(null);
  const sequels = sequelsOf(frame);
  const first = useRef(frame);
  const over = view.outcome !== null;
  const hasNext = over && (sequels.length > 0 || afterwards !== undefined);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body;
    if (!isLost || frame === first.current) return;
    (over ? tools.current?.querySelector('button') : cellButton(cursor))?.focus();
  }, [over, frame.id, isCovered, scene.isHeld]);

  return (
    <main
      class={`match ${over ? 'over' : ''} ${readerSize(view)} ${isProjected ? 'projected' : ''} ${hasNext ? 'with-next' : ''} ${kind}`}
      aria-labelledby="title"
      data-tone={tonesOf(view.game, players)[litSeat(view) ?? -1] ?? 4}
    >
      <TopBar title={title ?? titleOf(playedIn(view), lang, 'shortGames')}>
        {extras}
        <HearAgain view={view} cell={toRead.at(-1)} />
        <ProjectorButton />
        <SoundButton />
        <Button
          look="round"
          icon="help"
          label={screenText[lang].helpTitle}
          onPress={() => act('help')}
        />
      </TopBar>
      <Seats view={view} players={players} />
      <div class="about">
        <Progress frame={frame} />
        {children}
        {voices.length > 0 && <VoiceNote languages={voices} />}
      </div>
      <Board
        key={frame.id}
        view={view}
        players={players}
        cursor={cursor}
        chosen={chosen}
        pressed={pressed}
        suggested={suggested}
        numbered={scene.message.placed ?? false}
        called={isProjected}
        covered={isCovered}
        onPress={press}
      >
        {isCovered && <QuestionCard view={view} awaiting={frame.awaiting} onPick={press} />}
      </Board>
      {view.game === 'memory' && <Reader view={view} cells={toRead} />}
      {/* Not among the tools, or a second tap on it would land on one of them. */}
      <Status scene={scene}>
        {chosen !== null ? (
          <Button
            look="primary"
            icon="check"
            label={t.confirmCell}
            onPress={() => answerThen(must(cellButton(chosen)), () => press(chosen))}
          />
        ) : (
          (scene.isHeld || correctionIn(view)) && (
            <Button
              look="primary"
              icon="next"
              label={view.moves === 0 ? matchText[lang].ready : matchText[lang].quiz.goOn}
              onPress={goOn}
            />
          )
        )}
      </Status>
      <div class="tools" ref={tools}>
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
            {afterwards}
          </div>
        )}
        {frame.halted && frame.halted.code !== 'deleted' && (
          <Button look="primary" icon="again" label={t.reopen} onPress={() => reopen()} />
        )}
        {toolsOf(frame).flatMap((action) =>
          isSequel(action) ? (
            []
          ) : (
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
                action === 'claim'
                  ? capitalized(actionName(action, frame, lang))
                  : t.actions[action]
              }
              off={action === 'hint' && (!frame.awaiting || isCovered)}
              onPress={() => act(action)}
            />
          ),
        )}
      </div>
      <Tellings {...presented} />
      {asking && <MatchDialog asking={asking} frame={frame} onYes={perform} onClose={stopAsking} />}
      {scene.celebrating && <Confetti />}
    </main>
  );
}
