import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { deckLabel } from '../../app/decks.ts';
import { problemLine } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import type { GameName } from '../../core/game.ts';
import { MIN_PAIRS, pairsOn } from '../../games/memory/sizes.ts';
import { MAX_SEED_LENGTH } from '../../match/plan.ts';
import { commonText } from '../../text/common.ts';
import { menuText } from '../../text/menus.ts';
import { setUpText } from '../../text/set-up.ts';
import { webText } from '../../text/web.ts';
import { ComfortButton } from '../comfort/comfort-button.tsx';
import { PlayerField } from '../comfort/player-field.tsx';
import { loadMind } from '../host/host.ts';
import { keptHere, pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Icon } from '../ui/button.tsx';
import { Choice, Field, Problem, Switch } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { DeckTiles } from './deck-tiles.tsx';
import type { RoomOpener } from './use-set-up.ts';
import { useSetUp } from './use-set-up.ts';

interface Props {
  game: GameName;
  /** In place of the choice of decks. The screen that opened this one may also have left one. */
  deck?: Deck;
  /** Makes this the set-up of a room, with one name and no choice of mode. */
  openRoom?: RoomOpener;
  children?: ComponentChildren;
}

/** Every choice has a default, so Play is one tap away. */
export function SetUp({ game, deck: fixed, openRoom, children }: Props) {
  const [deck] = useState(() => (openRoom ? undefined : (fixed ?? keptHere<Deck>())));
  const lang = useLang();
  const [t, web, common] = [setUpText[lang], webText[lang], commonText[lang]];
  const form = useSetUp(game, deck, openRoom);
  const { kind, problem, nameFields } = form;
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    if (kind === 'computer') loadMind(game);
  }, [kind]);
  if (!form.ready) return null;

  const submit = (event: Event) => {
    event.preventDefault();
    form.start();
  };
  const ranking = (
    <a class="button round" href={pathTo('ranking', game)} aria-label={menuText[lang].ranking}>
      <Picture face={ART.trophy} />
    </a>
  );
  // The boards count their pairs, which is all there is to say of a built-in deck on a usual one.
  const { size } = form.board.chosen;
  const isNews =
    deck ||
    !form.deck.chosen.deck.builtIn ||
    !size ||
    (kind !== 'practice' && pairsOn(size) < MIN_PAIRS);
  const names = (
    <div class="fields">
      {nameFields.map(({ taken, ...field }, seat) =>
        form.hasTeams ? (
          <Field key={seat} {...field} />
        ) : (
          <PlayerField key={seat} taken={taken} {...field} />
        ),
      )}
    </div>
  );
  const why = problem && problemLine(problem, lang);
  return (
    <Page
      title={deck && form.asks ? common.modes.quiz : common.games[game]}
      kind="set-up"
      tools={
        <>
          <ComfortButton look="round" />
          {ranking}
        </>
      }
    >
      {deck && (
        <div class="panel given">
          <Picture face={ART.gift} />
          <div>
            <h2 dir="auto">{deckLabel(deck, lang)}</h2>
            <p>{common.pairs(deck.pairs.length)}</p>
          </div>
          {children}
        </div>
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
          {!openRoom && <Choice legend={web.howToPlay} look="tiles" {...form.mode} />}
          {nameFields.length === 1 && names}
          {kind === 'computer' && <Choice legend={web.level} look="tiles" {...form.level} />}
          {form.questions && <Switch label={t.questions} {...form.questions} />}
          {(form.asks || (game === 'memory' && kind !== 'classic')) && !deck && (
            <DeckTiles {...form.deck} />
          )}
        </div>
        <div class="column">
          {kind !== 'classic' && <Choice legend={t.board} {...form.board} />}
          {kind !== 'classic' && form.board.value === 'other' && (
            <div class="fields">
              <Field label={t.askSize} {...form.size} />
              {game === 'velha' && <Field label={t.askLine} inputMode="numeric" {...form.line} />}
            </div>
          )}
          {form.strength && (
            <div class="ladder">
              <Choice legend={t.orStrength} {...form.strength} />
              <p class="note">{t.strengths}</p>
            </div>
          )}
          {form.exact && <Switch {...form.exact} />}
          {form.aids.map(({ aid, ...state }) => (
            <Switch key={aid} {...state} />
          ))}
          {form.projector && <Switch label={t.projector} {...form.projector} />}
          {kind === 'people' && game === 'memory' && (
            <Choice legend={form.hasTeams ? t.howManyTeams : t.howMany} {...form.count} />
          )}
          {nameFields.length > 1 && names}
          {form.starter.options.length > 1 && <Choice legend={t.starts} {...form.starter} />}
          <details hidden={Boolean(openRoom)}>
            <summary>{web.moreOptions}</summary>
            <Field label={web.seed} maxLength={MAX_SEED_LENGTH} {...form.seed} />
            <p class="note">{web.seedNote}</p>
          </details>
        </div>
        <div class="start">
          <Problem text={why} />
          {isNews && !why && form.dealt && (
            <p class="note dealt" aria-live="polite">
              {form.dealt}
            </p>
          )}
          <button type="submit" class="button primary large" data-first>
            <Icon name="play" />
            {t.play}
          </button>
        </div>
      </form>
    </Page>
  );
}
