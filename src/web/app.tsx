import type { ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { GAMES } from '../activities/list.ts';
import { commonText } from '../text/common.ts';
import { Home } from './home.tsx';
import { comfort } from './state/comfort.ts';
import { type Route, route } from './state/route.ts';
import { settings } from './state/settings.ts';
import { signal, useSignal } from './state/signal.ts';
import { Announcer, Notices } from './ui/notices.tsx';
import { Broken, lazy } from './ui/page.tsx';

const query = matchMedia('(prefers-color-scheme: dark)');
const deviceIsDark = signal(query.matches);
query.addEventListener('change', () => deviceIsDark.set(query.matches));

function useTheme(): 'light' | 'dark' {
  const device = useSignal(deviceIsDark) ? 'dark' : 'light';
  return useSignal(settings).theme ?? device;
}

/** Keeps the document in step with the settings. As a hook of the app, each change would draw the whole screen again. */
function Appearance(): null {
  const { lang, muted } = useSignal(settings);
  const theme = useTheme();
  const { isLarge, isContrasted, speaks } = useSignal(comfort);
  useLayoutEffect(() => {
    const stop =
      speaks && !muted
        ? import('./comfort/prompts.ts').then(
            ({ startPrompts }) => startPrompts(),
            () => null,
          )
        : null;
    return () => void stop?.then((end) => end?.());
  }, [speaks, muted]);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = commonText[lang].locale;
    root.dataset.theme = theme;
    root.toggleAttribute('data-large', isLarge);
    root.toggleAttribute('data-contrast', isContrasted);
    const { backgroundColor } = getComputedStyle(root);
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', backgroundColor);
  }, [lang, theme, isLarge, isContrasted]);
  return null;
}

/** The set-up and the match come together, so that a game which has been set up can be played. */
export const loadGames = () => import('./games.ts');

/** A teacher's screens come together, so that a class which has been opened can be followed. */
const loadTeacher = () => import('./classes/teacher/screens.ts');
const loadQuests = () => import('./quests/screens.ts');
const loadEditor = () => import('./decks/editor/editor.tsx');

/** `#/name/argument` opens that screen, whose code is fetched when it is first shown. */
const SCREENS = new Map<string, ComponentType<Route>>(
  Object.entries({
    ...Object.fromEntries(GAMES.map((game) => [game, async () => (await loadGames()).GameSetUp])),
    match: async () => (await loadGames()).LocalMatch,
    trail: async () => (await loadQuests()).TrailScreen,
    daily: async () => (await loadQuests()).DailyScreen,
    study: async () => (await import('./study/study.tsx')).StudyScreen,
    more: async () => (await import('./more.tsx')).More,
    review: async () => (await import('./review/review.tsx')).ReviewScreen,
    ranking: async () => (await import('./records/ranking.tsx')).Ranking,
    history: async () => (await import('./records/history.tsx')).History,
    resume: async () => (await import('./records/history.tsx')).Unfinished,
    players: async () => (await import('./records/players.tsx')).Players,
    decks: async () => (await import('./decks/decks.tsx')).Decks,
    edit: async () => (await loadEditor()).EditorScreen,
    copy: async () => (await loadEditor()).EditorScreen,
    words: async () => (await import('./decks/words/words.tsx')).WordsScreen,
    print: async () => (await import('./paper/print.tsx')).PrintScreen,
    bingo: async () => (await import('./paper/caller.tsx')).CallerScreen,
    deck: async () => (await import('./decks/shared-deck.tsx')).SharedDeck,
    page: async () => (await import('./decks/shared-deck.tsx')).PageDeck,
    school: async () => (await import('./rooms/school.tsx')).School,
    rooms: async () => (await import('./rooms/rooms.tsx')).Rooms,
    open: async () => (await import('./rooms/rooms.tsx')).OpenRoom,
    room: async () => (await import('./rooms/room.tsx')).Room,
    class: async () => (await import('./classes/pupil/join-class.tsx')).JoinClass,
    pupil: async () => (await import('./classes/pupil/entrance.tsx')).NextPupil,
    classes: async () => (await loadTeacher()).Teaching,
    term: async () => (await loadTeacher()).TermScreen,
    child: async () => (await loadTeacher()).PupilScreen,
    badges: async () => (await loadTeacher()).BadgesScreen,
    'open-class': async () => (await loadTeacher()).SetWorkScreen,
    receive: async () => (await loadTeacher()).Receive,
    report: async () => (await loadTeacher()).ReportScreen,
    result: async () => (await loadTeacher()).ResultLink,
    teacher: async () => (await loadTeacher()).KeyLink,
  }).map(([name, load]) => [name, lazy<Route>(load)]),
);

function Screen(at: Route) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => scrollTo(0, 0), []);
  const Shown = SCREENS.get(at.name) ?? Home;
  return error ? <Broken /> : <Shown {...at} />;
}

export function App() {
  const at = useSignal(route);
  return (
    <>
      <Appearance />
      <Screen key={at.visit} {...at} />
      <Notices />
      <Announcer />
    </>
  );
}
