import { activityOf, type View } from '../../activities/registry.ts';
import { consolationOf, kindState } from '../../app/consolation.ts';
import { spokenFace } from '../../app/faces.ts';
import { isGentle } from '../../app/labels.ts';
import { isOwnSeat, type Scene } from '../../app/presenter.ts';
import { aimSaid, eventSaid, spoken, stateSaid } from '../../app/speech.ts';
import { kindOfFace } from '../../core/faces.ts';
import { type Cell, hasNumpad } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { cardOf, type ShownMedia } from '../../core/media.ts';
import type { Frame, MatchEvent } from '../../match/live-match.ts';
import { commonText } from '../../text/common.ts';
import { speechText } from '../../text/speech.ts';
import { cellOf } from '../board/grid.tsx';
import { canHear, say, sayPrompt } from '../media/speech.tsx';
import { comfort } from '../state/comfort.ts';
import { settings } from '../state/settings.ts';
import { usesKeys } from '../ui/focus.ts';
import { announce, announcements, tell } from '../ui/notices.tsx';
import { play, type Tune } from '../ui/sound.ts';

function tuneOf(event: MatchEvent, frame: Frame): Tune {
  if (event.type === 'mark') return event.seat === 0 ? 'x' : 'o';
  if (event.type === 'pair' || event.type === 'answer')
    return event.ok ? 'pair' : isGentle(frame) ? 'nearly' : 'miss';
  if (event.type === 'miss') return 'nearly';
  return event.type === 'hint' ? 'hint' : 'flip';
}

const cardIn = (view: View, face: string): ShownMedia => cardOf(view.media, face);

function faceToSay(event: MatchEvent): string | null {
  if (event.type === 'answer') return event.ok ? null : event.right;
  return event.type === 'flip' ? event.face : event.type === 'ask' ? event.prompt : null;
}

const isMissShown = (view: View) => 'missed' in view && view.missed.length > 0;

/** Each pair of one's own sounds a step of the scale higher than the last. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** Whoever has just pressed a cell has heard where it is. */
const placeHeard = (event: MatchEvent, frame: Frame): Cell | null =>
  'seat' in event && isOwnSeat(event.seat, frame) ? cellOf(document.activeElement) : null;

/** The keys are explained with the first match of a visit. */
let isNewHere = true;

/** Names the buttons that a match ends on. Some are a quest's or a class's own, so only the page knows them all. */
export function tellWaysOn(): () => void {
  const { lang } = settings.get();
  const t = speechText[lang];
  const ways = [...document.querySelectorAll('.tools :is(button, a)')].map(
    ({ textContent }) => textContent ?? '',
  );
  if (ways.length === 0) return () => {};
  return tell(
    spoken([
      t.next(commonText[lang].or(ways)),
      usesKeys() && cellOf(document.activeElement) !== null ? t.toNext : '',
    ]),
  );
}

/** A match for the ear: tunes, the cards' voices, a screen reader's lines, and prompts for those who cannot read. */
export class Commentator {
  /** The player's last move, and all that others have played since. */
  private recent: string[] = [];
  private isMoveOver = true;

  /** `intro` says which stage or challenge this is. */
  constructor(
    private told: Scene,
    intro: readonly string[],
  ) {
    const { lang } = settings.get();
    const { frame, message, isHeld } = told;
    const { task } = activityOf(frame.view).narrator.words[lang];
    const state = isHeld ? '' : stateSaid(frame, lang);
    // A puzzle's name is also its state.
    const opening = (...lines: string[]) => spoken([...new Set([...intro, ...lines])]);
    const aim = aimSaid(frame, lang);
    announce(
      opening(
        message.text,
        aim || (intro.length > 0 && !frame.view.outcome ? task : ''),
        isHeld ? speechText[lang].goOn : state,
        isNewHere && !frame.view.outcome ? speechText[lang].howToMove : '',
      ),
    );
    isNewHere &&= frame.view.outcome !== null;
    if (comfort.get().speaks)
      sayPrompt(opening(isHeld ? message.text : frame.view.outcome ? '' : task, aim, state), true);
  }

  get lastMove(): string {
    return spoken(
      this.recent.length > 0 ? this.recent : [speechText[settings.get().lang].nothingYet],
    );
  }

  tell(scene: Scene, events: MatchEvent[]): void {
    const { lang } = settings.get();
    const { frame, view, message, celebrating, isHeld } = scene;
    const before = this.told;
    this.told = scene;
    // What was said of two cards must not stay in the page once they are face down again.
    if (frame.id !== before.frame.id || (isMissShown(before.view) && !isMissShown(view)))
      announcements.set([]);
    this.remember(events, frame, lang);

    // While the screen waits, whose turn comes next is not news yet.
    const stateOf = (of: Scene) => (of.isHeld ? speechText[lang].goOn : stateSaid(of.frame, lang));
    const isNews = stateOf(scene) !== stateOf(before) || (isHeld && events.length > 0);
    const repliesAtOnce =
      activityOf(view).alternates &&
      hasNumpad(view) &&
      stateOf(scene) === speechText[lang].computerTurn;
    const state = isNews && !repliesAtOnce ? stateOf(scene) : '';
    const refusal = message.kind === 'refusal' && message !== before.message ? message.text : '';
    const said = events.map((event) => eventSaid(event, frame, lang, placeHeard(event, frame)));
    // A rematch swaps the marks.
    const aim = frame.id === before.frame.id ? '' : aimSaid(frame, lang);
    announce(spoken([...said, aim, state, refusal]));

    const face = events.map(faceToSay).findLast(Boolean);
    if (face) void say(cardIn(frame.view, face));
    if (comfort.get().speaks) this.prompt(events, scene, isHeld ? '' : state, lang);
    const sounded = events.find(({ type }) => type === 'answer') ?? events.at(-1);
    // A celebration brings its own tune.
    if (frame.view.outcome && !before.frame.view.outcome && !celebrating) play('end');
    else if (
      sounded?.type === 'pair' &&
      sounded.ok &&
      !celebrating &&
      isOwnSeat(sounded.seat, frame)
    )
      play('found', SCALE[((view.scores?.[sounded.seat] ?? 1) - 1) % SCALE.length]);
    else if (sounded) play(tuneOf(sounded, frame));
  }

  private remember(events: readonly MatchEvent[], frame: Frame, lang: Lang): void {
    for (const event of events) {
      if (event.type === 'start' || event.type === 'undo') this.recent = [];
      if (!('seat' in event)) continue;
      const beginsMove =
        this.isMoveOver && (event.type !== 'mark' || activityOf(frame.view).alternates);
      if (beginsMove && isOwnSeat(event.seat, frame)) this.recent = [];
      this.isMoveOver = event.type !== 'flip' && event.type !== 'ask';
      this.recent.push(eventSaid(event, frame, lang));
    }
  }

  /** A child sees where things are, so only what is written is said. A card with a voice has said itself. */
  private prompt(
    events: readonly MatchEvent[],
    { frame, message }: Scene,
    state: string,
    lang: Lang,
  ): void {
    const written = (face: string) =>
      kindOfFace(face) === 'text' && !canHear(cardIn(frame.view, face)) ? face : '';
    const lines = events.flatMap((event) => {
      if (event.type === 'flip') return written(event.face);
      if (event.type === 'ask')
        return [
          written(event.prompt),
          ...event.choices.map((face, at) => `${at + 1}: ${spokenFace(face, lang)}`),
        ];
      return ['pair', 'answer', 'miss'].includes(event.type) ? message.text : [];
    });
    const ending = () => [
      kindState(frame, lang),
      ...(consolationOf(frame, lang)?.feats ?? []).map(({ text }) => text),
    ];
    sayPrompt(spoken([...lines, ...(frame.view.outcome && state ? ending() : [state])]));
  }
}
