import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ABOUT, type ActivityName, GAMES, shortTitleOf, titleOf } from '../../activities/list.ts';
import { activityOf } from '../../activities/registry.ts';
import {
  boardPlan,
  dealLine,
  dealProblem,
  problemLine,
  readNames,
  seatPlayers,
} from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { formatSize } from '../../core/grid.ts';
import { must, ok } from '../../core/result.ts';
import { composed, MAX_SEED_LENGTH, type RoomPlan } from '../../match/plan.ts';
import { commonText } from '../../text/common.ts';
import { menuText } from '../../text/menus.ts';
import type { SetUpProblem } from '../../text/set-up.ts';
import { webText } from '../../text/web.ts';
import { ComfortButton } from '../comfort/comfort-button.tsx';
import { host, loadMind } from '../host/host.ts';
import { startMatch } from '../match/start-match.ts';
import { keptHere, pathTo, type Route, route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Icon } from '../ui/button.tsx';
import { Choice, Field, Problem } from '../ui/fields.tsx';
import { notify } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { GivenDeck } from './deck-tiles.tsx';
import { useBoard } from './use-board.tsx';
import { useForm } from './use-form.ts';
import { useLineup } from './use-lineup.tsx';
import { useSeats } from './use-seats.tsx';

export type RoomOpener = (room: RoomPlan) => SetUpProblem | null;

interface Props {
  /** A game, whose activities are then offered; with a deck, the one to start on. */
  activity: ActivityName;
  /** In place of the choice of decks. The screen that opened this one may also have left one. */
  deck?: Deck;
  /** Makes this the set-up of a room, with one name and no choice of mode. */
  openRoom?: RoomOpener;
  children?: ComponentChildren;
}

function useSetUp(first: ActivityName, given: Deck | undefined, openRoom: RoomOpener | undefined) {
  const lang = useLang();
  const [seed, setSeed] = useState('');
  const [problem, setProblem] = useState<SetUpProblem | null>(null);
  const clearProblem = () => setProblem(null);
  const form = useForm(clearProblem);
  const what = useLineup(form, first, given, Boolean(openRoom));
  const { deck, lineup } = what;
  const board = useBoard(form, lineup, deck);
  const { shape } = board;
  const seats = useSeats(form, lineup, clearProblem);

  // The boards count their pairs, which is all there is to say of a built-in deck on a usual one.
  const isDemoted =
    shape.ok &&
    lineup.kind !== 'practice' &&
    activityOf(lineup).boards.isPracticeOnly?.(shape.value);
  const isNews = shape.ok && (given || !deck.builtIn || !board.isUsual || isDemoted);
  const dealt = useMemo(
    () =>
      isNews
        ? dealLine(lineup, boardPlan(lineup, shape.value, deck, board.switches), lang, false)
        : '',
    [lineup.activity, lineup.kind, deck, isNews && formatSize(shape.value), lang],
  );

  async function start(): Promise<void> {
    const people = readNames(seats.names);
    if (!people.ok) return setProblem(people.error);
    if (!shape.ok) return setProblem(shape.error);
    seats.welcome(people.value);
    form.save(what.shown);
    const chosen = boardPlan(lineup, shape.value, deck, {
      ...board.switches,
      peek: seats.peek,
      hearts: seats.hearts,
    });
    if (openRoom)
      return setProblem(
        openRoom({ board: chosen, seats: seats.count, name: must(people.value[0]) }),
      );
    const { visit } = route.get();
    const players = seatPlayers(lineup, people.value, seats.starter);
    const plan = await composed({ ...chosen, players, seed: seed.trim() || null }, host.random);
    const lesson = dealProblem(plan) ? ok(undefined) : await seats.openLesson(plan);
    if (!lesson.ok) notify(lesson.error);
    else if (route.get().visit === visit) setProblem(startMatch({ ...plan, lesson: lesson.value }));
  }
  return { what, board, seats, problem, dealt, start, seed: { value: seed, onType: setSeed } };
}

/** Every choice has a default, so Play is one tap away. */
export function SetUp({ activity: first, deck: fixed, openRoom, children }: Props) {
  const [deck] = useState(() => (openRoom ? undefined : (fixed ?? keptHere<Deck>())));
  const lang = useLang();
  const web = webText[lang];
  const { what, board, seats, problem, dealt, start, seed } = useSetUp(first, deck, openRoom);
  const { activity, kind } = what.lineup;
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    if (kind === 'computer') loadMind(activity);
  }, [activity, kind]);
  if (!what.isReady) return null;

  const submit = (event: Event) => {
    event.preventDefault();
    void start();
  };
  const tools = (
    <>
      <ComfortButton look="round" />
      <a
        class="button round"
        href={pathTo('ranking', ABOUT[activity].game)}
        aria-label={menuText[lang].ranking}
      >
        <Picture face={ART.trophy} />
      </a>
    </>
  );

  return (
    // A title that changed its height would move the tiles from under a finger.
    <Page
      title={deck ? shortTitleOf(activity, lang) : titleOf(first, lang)}
      kind="set-up"
      tools={tools}
    >
      {deck && (
        <GivenDeck deck={deck} art={ART.gift}>
          {children}
        </GivenDeck>
      )}
      {/* A phone's keyboard leaves little room, and "Play" would cover the field. */}
      <form
        class={isTyping ? 'typing' : ''}
        onSubmit={submit}
        onFocusIn={({ target }) =>
          setTyping(target instanceof Element && target.matches('[type=text]'))
        }
        onFocusOut={() => setTyping(false)}
      >
        <div class="column">
          {what.activityField}
          {what.wayField}
          {seats.ownField}
          {kind === 'computer' && <Choice legend={web.level} look="tiles levels" {...what.level} />}
          {what.deckField}
        </div>
        <div class="column">
          {board.fields}
          {seats.fields}
          <details class="more-options" hidden={Boolean(openRoom)}>
            <summary>{web.moreOptions}</summary>
            <Field label={web.seed} maxLength={MAX_SEED_LENGTH} {...seed} />
            <p class="note">{web.seedNote}</p>
          </details>
        </div>
        <div class="start">
          <Problem text={problem && problemLine(problem, lang)} />
          {!problem && dealt && (
            <p class="note dealt" aria-live="polite">
              {dealt}
            </p>
          )}
          <button type="submit" class="button primary large" data-first>
            <Icon name="play" />
            {commonText[lang].play}
          </button>
        </div>
      </form>
    </Page>
  );
}

export const GameSetUp = ({ name }: Route) => (
  <SetUp activity={must(GAMES.find((game) => game === name))} />
);
