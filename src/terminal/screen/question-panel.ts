import { correctionIn, playedIn, questionIn } from '../../app/activities.ts';
import type { View } from '../../games/registry.ts';
import { MOST_CHOICES } from '../../games/velha/questions.ts';
import { matchText } from '../../text/match.ts';
import { padEnd, widthOf, wrap } from '../layout.ts';
import { shownFace } from '../ui.ts';
import { blankLines } from './chrome.ts';
import type { Stage } from './stage.ts';

/** The prompt and a line for each choice, kept free between questions so that the board stays still. */
const LINES = 1 + MOST_CHOICES;

export interface QuestionPanel {
  lines: string[];
  /** The choice that each line belongs to. */
  choices: (number | null)[];
}

/** The question in play with `pointed` under the cursor, or the one just missed with its right answer marked. */
export function questionPanel(
  view: View,
  pointed: number | null,
  width: number,
  { display, theme }: Stage,
): QuestionPanel {
  if (playedIn(view) !== 'quiz' || view.outcome) return { lines: [], choices: [] };
  const missed = correctionIn(view);
  const shown = questionIn(view) ?? missed;
  const rows = (shown?.choices ?? []).flatMap((face, choice) => {
    const [sign, paint] = missed
      ? face === missed.right
        ? ['=', theme.good]
        : face === missed.given
          ? ['x', theme.bad]
          : [' ', theme.faint]
      : choice === pointed
        ? [theme.pointer, theme.accent]
        : [' ', String];
    return wrap(shownFace(face, display), width - 5).map((line, at) => ({
      text: at === 0 ? `${sign} ${choice + 1}. ${line}` : `     ${line}`,
      paint,
      choice,
    }));
  });
  const widest = Math.max(0, ...rows.map(({ text }) => widthOf(text)));
  const top = shown
    ? wrap(matchText[display.lang].quiz.question(shownFace(shown.prompt, display)), width)
    : [];
  const lines = [
    ...top.map(theme.bold),
    ...rows.map(({ text, paint }) => paint(padEnd(text, widest))),
  ];
  return {
    lines: [...lines, ...blankLines(LINES - lines.length)],
    choices: [...top.map(() => null), ...rows.map(({ choice }) => choice)],
  };
}
