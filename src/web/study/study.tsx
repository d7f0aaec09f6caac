import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { spokenFace } from '../../app/faces.ts';
import { dayName } from '../../app/history.ts';
import { deckLabel } from '../../app/labels.ts';
import { progressRows, testLine, todayLine } from '../../app/study.ts';
import { excerpt } from '../../core/clean-text.ts';
import { dayNumbered } from '../../core/dates.ts';
import type { Deck } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { parseName } from '../../core/names.ts';
import { isWritable } from '../../core/spelling.ts';
import { keepOptions, studyKey } from '../../library/study.ts';
import type { StudyOptions } from '../../match/record.ts';
import { WAYS_TO_ASK } from '../../match/record.ts';
import type { Knowledge, Progress } from '../../study/progress.ts';
import { canStudy, optionsFor, progressIn } from '../../study/progress.ts';
import { nextRound, roundUnderWay, todayIn } from '../../study/today.ts';
import { studyText } from '../../text/study.ts';
import { Faces } from '../board/face.tsx';
import { ComfortButton } from '../comfort/comfort-button.tsx';
import { usePlayer, welcome } from '../comfort/use-player.tsx';
import { startMatch } from '../match/start-match.ts';
import { preloadDeck } from '../media/files.ts';
import { library } from '../state/library.ts';
import type { Route } from '../state/route.ts';
import { go, pathTo } from '../state/route.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { Icon } from '../ui/button.tsx';
import type { Option } from '../ui/fields.tsx';
import { Choice, Field, Problem } from '../ui/fields.tsx';
import { Missing, Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { Garden, PLANTS, Week } from './garden.tsx';
import type { Standing } from './standing.ts';
import { useDay, useStanding } from './standing.ts';

const MOST_LISTED = 200;

/** Those being learned first, since they are what a pupil looks for. */
function CardList({ progress }: { progress: Progress }) {
  const lang = useLang();
  const t = studyText[lang];
  const order: Knowledge[] = ['learning', 'known', 'new'];
  const rows = progressRows(progress).sort(
    (a, b) => order.indexOf(a.state) - order.indexOf(b.state),
  );
  const today = dayNumbered(progress.today);
  return (
    <ul class="study-cards">
      {rows.slice(0, MOST_LISTED).map(({ pair, state, due }, at) => (
        <li key={at}>
          <span role="img" aria-label={t.state[state]}>
            <Picture face={PLANTS[state]} />
          </span>
          <span>
            <Faces faces={pair} media={progress.deck.media} between=" = " />
          </span>
          <small>{due && (due <= today ? t.todayMark : dayName(due, lang))}</small>
        </li>
      ))}
      {rows.length > MOST_LISTED && <li>{t.andMore(rows.length - MOST_LISTED)}</li>}
    </ul>
  );
}

/** Each direction by an example, where a card can be asked from either side. */
function directionsOf(deck: Deck, lang: Lang): Option<StudyOptions['asks']>[] {
  const pair = deck.pairs.find(
    (each, at) =>
      each[0] !== each[1] &&
      !deck.wrong?.[at]?.length &&
      isWritable(each, 0, deck) === isWritable(each, 1, deck),
  );
  const [a, b] = pair?.map((face) => excerpt(spokenFace(face, lang), 14)) ?? [];
  const labels = { first: `${a} → ${b}`, second: `${b} → ${a}`, both: studyText[lang].both };
  return pair ? WAYS_TO_ASK.map((value) => ({ value, label: labels[value] })) : [];
}

/** Until a deck has a round to carry them, its options wait with the other set-up choices. */
function draftOf({ deck, played }: Standing, day: string): Partial<StudyOptions> {
  if (played.some(({ study }) => study)) return {};
  const [asks, test] = ['asks', 'test'].map(
    (option) => settings.get().choices[`study.${studyKey(deck)}.${option}`],
  );
  return optionsFor([], day, { asks: WAYS_TO_ASK.find((way) => way === asks) ?? 'first', test });
}

function Study({ standing, children }: { standing: Standing; children: ComponentChildren }) {
  const { deck, name, played } = standing;
  const [lang, day] = [useLang(), useDay()];
  const t = studyText[lang];
  const [chosen, setChosen] = useState<Partial<StudyOptions>>({});
  const [isListed, setListed] = useState(false);
  useLayoutEffect(() => setChosen(draftOf(standing, day)), [name]);
  useEffect(
    () => void Promise.all([preloadDeck(deck), import('../games.ts')]).catch(() => {}),
    [studyKey(deck)],
  );
  const options = optionsFor(played, day, chosen);
  const { asks, test = '' } = { ...options, ...chosen };
  const isBadTest = test !== '' && !options.test;
  const progress = useMemo(
    () => progressIn(deck, played, day, options),
    [standing, day, asks, test],
  );
  const left = todayIn(progress);
  const underWay = roundUnderWay(played, progress);
  const isDone = !underWay && left.reviews.length + left.fresh.length === 0;
  const cards = isDone ? todayIn(progress, true) : left;
  const directions = directionsOf(deck, lang);

  function choose(option: 'asks' | 'test', value: string): void {
    const next = { ...chosen, [option]: value };
    setChosen(next);
    remember(`study.${studyKey(deck)}.${option}`, value);
    void library.write((shelves) => keepOptions(shelves, played, optionsFor(played, day, next)));
  }

  function play(): void {
    if (!parseName(name).ok) return;
    const plan = !underWay && nextRound(progress, cards, name);
    welcome(name);
    if (underWay) go(pathTo('match', underWay.id), { isFromQuest: true });
    else if (plan) startMatch(plan, { isFromQuest: true });
  }

  return (
    <>
      <Garden progress={progress} />
      <Week progress={progress} isDone={isDone} />
      <p class="today" role="status" data-said>
        {todayLine(progress, left, lang, underWay !== undefined)} {testLine(progress, lang)}
      </p>
      <div class="fields">
        {children}
        <Field type="date" label={t.test} value={test} onType={(typed) => choose('test', typed)} />
      </div>
      <Problem text={isBadTest && test >= '2' ? t.badTest(dayName(test, lang)) : null} />
      {directions.length > 0 && (
        <Choice
          legend={t.asks}
          options={directions}
          value={asks}
          onChange={(value) => choose('asks', value)}
        />
      )}
      <details onToggle={() => setListed(true)}>
        <summary>{t.everyCard}</summary>
        {isListed && <CardList progress={progress} />}
      </details>
      {(underWay || cards.reviews.length + cards.fresh.length > 0) && (
        <div class={isDone ? 'actions' : 'start'}>
          <button
            type="button"
            class={isDone ? 'button' : 'button primary large'}
            data-first
            onClick={play}
          >
            <Icon name="play" />
            {isDone ? t.more : progress.cards.some(({ isBegun }) => isBegun) ? t.goOn : t.title}
          </button>
        </div>
      )}
    </>
  );
}

export function StudyScreen({ argument: key }: Route) {
  const lang = useLang();
  const t = studyText[lang];
  const { name, field } = usePlayer();
  const standing = useStanding(key, name);
  if (standing === undefined) return null;
  if (!standing || !canStudy(standing.deck))
    return <Missing text={standing ? t.cannot : t.noDeck} />;
  return (
    <Page
      title={deckLabel(standing.deck, lang)}
      kind="study"
      tools={<ComfortButton look="round" />}
    >
      <Study standing={standing}>{field}</Study>
    </Page>
  );
}
