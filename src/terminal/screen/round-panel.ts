import { bracketed } from '../../activities/round/narrator.ts';
import type { RoundView } from '../../activities/round/rules.ts';
import { writeText } from '../../activities/write/words.ts';
import { pairLines } from '../../app/narration.ts';
import { must } from '../../core/result.ts';
import { differences } from '../../core/spelling.ts';
import { clip, padEnd, widthOf, wrap } from '../layout.ts';
import { shownFace } from '../ui.ts';
import { fieldBox } from './field-scene.ts';
import type { Highlights, Panel } from './grid.ts';
import { questionPanel } from './panels.ts';
import type { Stage } from './stage.ts';

const SIGNS = { waiting: '.', first: '*', later: '+', missed: 'x' };
/** More would push the result off a small screen. */
const MOST_LISTED = 10;

function writingLines(
  { writing, correction }: RoundView,
  typed: string,
  width: number,
  stage: Stage,
): string[] {
  const { display, theme } = stage;
  const t = writeText[display.lang];
  const prompt = correction?.prompt ?? must(writing).prompt;
  // A word that cannot be heard here is read, and then written from memory.
  const isCovered = !correction && writing?.isDictation && typed !== '';
  const question = isCovered ? t.asks.read : t.question(shownFace(prompt, display));
  const top = [...wrap(question, width).map(theme.bold), ''];
  if (!correction) return [...top, ...fieldBox(typed, width, theme)];

  const { given, right, meant } = correction;
  const [wrong, wanted] = meant ? differences(given, meant).map(bracketed) : [given, right];
  const lines = (sign: string, text = '') => (text ? wrap(`${sign} ${text}`, width) : ['']);
  return [...top, ...lines('x', wrong).map(theme.bad), ...lines('=', wanted).map(theme.good), ''];
}

/** A sign for each card, and under them the one in play; or, with none, those that were asked. */
export function roundPanel(
  view: RoundView,
  highlights: Highlights,
  width: number,
  stage: Stage,
): Panel {
  const { display, theme } = stage;
  const paints = {
    waiting: theme.faint,
    first: theme.good,
    later: theme.accent,
    missed: theme.bad,
  };
  const signs = view.states.map((state, card) =>
    card === view.at && !view.correction ? theme.accent('o') : paints[state](SIGNS[state]),
  );
  const top = [signs.join(2 * signs.length > width ? '' : ' '), ''];
  // Only a match in play has something typed, if only nothing.
  if (view.outcome || highlights.typed === undefined) {
    const listed = view.shown
      .flatMap((faces, card) => (faces ? { faces, state: must(view.states[card]) } : []))
      .sort((a, b) => Number(a.state === 'first') - Number(b.state === 'first'))
      .slice(0, MOST_LISTED)
      .map(({ faces, state }) => ({
        paint: paints[state],
        text: clip(
          `${SIGNS[state]} ${pairLines([faces], display.lang, (face) => shownFace(face, display))}`,
          width,
        ),
      }));
    const widest = Math.max(0, ...listed.map(({ text }) => widthOf(text)));
    return { lines: [...top, ...listed.map(({ text, paint }) => paint(padEnd(text, widest)))] };
  }
  if (view.writing)
    return { lines: [...top, ...writingLines(view, highlights.typed, width, stage)] };
  const { lines, choices = [] } = questionPanel(view, highlights, width, stage);
  return { lines: [...top, ...lines], choices: [null, null, ...choices] };
}
