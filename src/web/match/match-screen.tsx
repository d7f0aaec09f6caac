import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { shortTitleOf } from '../../activities/list.ts';
import { activityOf, type View } from '../../activities/registry.ts';
import { sequelsOf } from '../../app/actions.ts';
import type { Scene } from '../../app/presenter.ts';
import { animalOf } from '../../app/rivals.ts';
import type { Cell } from '../../core/grid.ts';
import { cardOf, type ShownMedia } from '../../core/media.ts';
import type { LiveMatch } from '../../match/live-match.ts';
import { levelOf } from '../../match/record.ts';
import { faceText } from '../../text/faces.ts';
import { matchText } from '../../text/match.ts';
import { screenText } from '../../text/screen.ts';
import { webText } from '../../text/web.ts';
import { Board, drawingOf, laidOutMatch } from '../board/drawings.tsx';
import { litSeat, Seats, tonesOf } from '../board/seats.tsx';
import { canHear, say, useHearing, VoiceNote } from '../media/speech.tsx';
import { Rival } from '../rivals/rival.tsx';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { SoundButton, TopBar } from '../ui/page.tsx';
import { Celebration } from './celebration.tsx';
import { tellWaysOn } from './commentator.ts';
import { MatchDialog } from './match-dialog.tsx';
import { ProjectorButton, useProjector } from './projector.tsx';
import { Progress, Status } from './status.tsx';
import { Tellings } from './tellings.tsx';
import { Tools } from './tools.tsx';
import { useControls } from './use-controls.ts';
import { useScene } from './use-scene.ts';

interface Props {
  match: LiveMatch;
  /** In place of the game's name. */
  title?: string;
  /** Said as it opens. */
  intro?: readonly string[];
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
  /** In place of the title: whose turn it is, in a class. */
  caller?(scene: Scene): ComponentChildren;
  /** First among the tools. */
  tool?: ComponentChildren;
}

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
  const face =
    view.correction?.right ?? view.asking?.prompt ?? activityOf(view).narrator.cells(view)[cell];
  const card = cardOf(view.media, face ?? '');
  return card.voice || card.sound ? <Replay card={card} /> : null;
}

/** Any match, local or remote. */
export function MatchScreen({
  match: dealt,
  title,
  intro = [],
  extras,
  voices = [],
  kind = '',
  children,
  afterwards,
  caller,
  tool,
}: Props) {
  const lang = useLang();
  const t = webText[lang];
  const match = useMemo(() => laidOutMatch(dealt), [dealt]);
  const presented = useScene(match, intro);
  const { scene, goOn } = presented;
  const isProjected = useProjector();
  const { frame, view, suggested } = scene;
  const { players } = frame;
  const level = levelOf(players);
  const isCovered = Boolean(view.asking ?? view.correction);
  const { Cover, reader } = drawingOf(view);
  const { isRound } = activityOf(view);
  const {
    cursor,
    looking,
    chosen,
    offer,
    setOffer,
    asking,
    press,
    write,
    act,
    perform,
    stopAsking,
  } = useControls(match, presented, isCovered);

  const toRead = reader?.cells(view, looking ? cursor : (scene.played ?? cursor)) ?? [];

  const over = view.outcome !== null;
  const hasNext = over && (sequelsOf(frame).length > 0 || afterwards !== undefined);
  useLayoutEffect(() => (over ? tellWaysOn() : undefined), [over]);

  return (
    <main
      class={`match ${over ? 'over' : ''} ${reader?.size(view) ?? ''} ${isProjected ? 'projected' : ''} ${hasNext ? 'with-next' : ''} ${isRound ? `round-of-${view.activity} in-rounds` : ''} ${level ? 'with-rival' : ''} ${kind}`}
      aria-labelledby="title"
      data-tone={tonesOf(view, players)[litSeat(view) ?? -1] ?? 4}
    >
      <TopBar title={title ?? shortTitleOf(view.activity, lang)}>
        {caller?.(scene)}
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
      {!isRound && (
        <Seats
          view={view}
          players={players}
          rival={level && <Rival animal={animalOf(level)} scene={scene} />}
        />
      )}
      <div class="about">
        <Progress frame={{ ...frame, view }} />
        {children}
        {voices.length > 0 && <VoiceNote languages={voices} />}
      </div>
      <Board
        key={frame.id}
        view={view}
        players={players}
        cursor={cursor}
        chosen={chosen}
        suggested={suggested}
        numbered={scene.message.placed ?? false}
        called={isProjected}
        onPress={press}
        onWrite={write}
      >
        {isCovered && Cover && (
          <Cover
            view={view}
            awaiting={frame.awaiting}
            aimed={offer}
            onAim={setOffer}
            onPick={press}
          />
        )}
      </Board>
      {reader && <reader.Strip view={view} cells={toRead} />}
      {/* Not among the tools, or a second tap on it would land on one of them. */}
      <Status scene={scene}>
        {chosen !== null ? (
          <Button look="primary" icon="check" label={t.confirmCell} onPress={() => press(chosen)} />
        ) : (
          (scene.isHeld || view.correction) &&
          !view.writing && (
            <Button
              look="primary"
              icon="next"
              label={view.moves === 0 ? matchText[lang].ready : matchText[lang].goOn}
              onPress={goOn}
            />
          )
        )}
      </Status>
      <Tools {...{ frame, hasNext, isCovered, act, tool }}>{afterwards}</Tools>
      <Tellings {...presented} />
      {asking && <MatchDialog asking={asking} frame={frame} onYes={perform} onClose={stopAsking} />}
      <Celebration scene={scene} />
    </main>
  );
}
