import type { ComponentChild } from 'preact';
import { ABOUT, GAMES, type GameName, titleOf } from '../activities/list.ts';
import { gameLabel, playersLabel } from '../app/history.ts';
import { type Entry, hasStudied, listUnfinished } from '../library/history.ts';
import { commonText } from '../text/common.ts';
import { menuText } from '../text/menus.ts';
import { roomText } from '../text/rooms.ts';
import { webText } from '../text/web.ts';
import { Mark } from './board/mark.tsx';
import { ComfortButton } from './comfort/comfort-button.tsx';
import { SpeechButton } from './comfort/speech-button.tsx';
import { WhoButton } from './comfort/who-button.tsx';
import { pageDeckName } from './host/page.ts';
import { EntryLink } from './records/entry-link.tsx';
import { useRoomResults } from './rooms/use-results.ts';
import { comfort } from './state/comfort.ts';
import { useLibrary } from './state/library.ts';
import { pathTo } from './state/route.ts';
import { settings, useLang } from './state/settings.ts';
import { useSignal } from './state/signal.ts';
import { ART } from './ui/art.ts';
import { Icon } from './ui/button.tsx';
import { Heading, lazy } from './ui/page.tsx';
import { Picture } from './ui/picture.tsx';

const POSTERS: Record<GameName, ComponentChild> = {
  memory: (
    <span class="poster cards">
      {['🦊', null, '🦊'].map((face, index) => (
        <span key={index} class={face ? 'side front' : 'side back'}>
          {face && <Picture face={face} />}
        </span>
      ))}
    </span>
  ),
  velha: (
    <span class="poster slate">
      {[0, null, 1, null, 0, null, 1, 1, 0].map((seat, index) => (
        <span key={index}>{seat !== null && <Mark seat={seat} />}</span>
      ))}
    </span>
  ),
};

const VoiceNote = lazy(async () => (await import('./media/speech.tsx')).VoiceNote);

const DueDecks = lazy(async () => (await import('./study/due-decks.tsx')).DueDecks);

/** The match or room played last, and a way to the others. */
function Resume({ entries: [latest, ...others] }: { entries: Entry[] }) {
  const lang = useLang();
  if (!latest) return null;
  const where = latest.ticket
    ? roomText[lang].room(latest.id)
    : latest.attempt
      ? commonText[lang].quests[latest.attempt.kind]
      : gameLabel(latest, lang);
  return (
    <div class="resume">
      <EntryLink entry={latest} look="button primary">
        <Icon name="play" />
        {menuText[lang].resume}
        <small>
          {where} · {playersLabel(latest, lang)}
        </small>
      </EntryLink>
      {others.length > 0 && (
        <a
          class="button others"
          href={pathTo('resume')}
          aria-label={webText[lang].othersToResume(others.length)}
        >
          +{others.length}
        </a>
      )}
    </div>
  );
}

export function Home() {
  const lang = useLang();
  const t = webText[lang];
  const unfinished = useLibrary(listUnfinished, []) ?? [];
  useRoomResults(unfinished);
  const { speaks } = useSignal(comfort);
  const name = useSignal(settings).here.name || commonText[lang].player(1);
  const isStudying = useLibrary((shelves) => hasStudied(shelves, name), false, name);

  const places = [
    ['trail', commonText[lang].quests.trail, ART.star],
    ['decks', t.decks, ART.books],
    ['more', t.more, ART.backpack],
  ] as const;
  return (
    <main class="home">
      <div class="logo">
        <Heading title="Recreio">
          <span class="unseen">Recreio</span>
          {[...'Recreio'].map((letter, index) => (
            <span key={index} data-tone={[0, 4, 2, 1, 3][index % 5]} aria-hidden="true">
              {letter}
            </span>
          ))}
        </Heading>
        <div class="preferences">
          <WhoButton />
          <SpeechButton />
          <ComfortButton look="round" />
        </div>
      </div>
      <div class="pending">
        {speaks && <VoiceNote languages={[commonText[lang].locale]} />}
        <Resume entries={unfinished} />
        {pageDeckName && (
          <div class="resume">
            <a class="button primary" href={pathTo('page')}>
              <Icon name="play" />
              {commonText[lang].play}
              <small dir="auto">{pageDeckName}</small>
            </a>
          </div>
        )}
        {isStudying && <DueDecks name={name} />}
      </div>
      <div class="games" data-said={t.homeSaid}>
        {GAMES.map((game) => (
          <a key={game} class={`game ${game}`} href={pathTo(game)} data-first>
            {POSTERS[game]}
            <span class="about">
              <strong>{titleOf(game, lang)}</strong>
              <span>{ABOUT[game].names[lang].note}</span>
            </span>
          </a>
        ))}
      </div>
      <nav class="places">
        {places.map(([screen, label, art]) => (
          <a key={screen} href={pathTo(screen)}>
            <Picture face={art} />
            {label}
          </a>
        ))}
      </nav>
    </main>
  );
}
