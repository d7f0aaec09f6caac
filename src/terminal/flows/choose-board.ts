import { excerpt } from '../../core/clean-text.ts';
import { formatSize, parseSize } from '../../core/grid.ts';
import { must } from '../../core/result.ts';
import type { BoardPlan } from '../../match/plan.ts';
import { type BoardChoice, boardChoices } from '../../text/board-choices.ts';
import { type SetUpProblem, setUpProblems, setUpText } from '../../text/catalog/set-up.ts';
import { word } from '../../text/catalog/translated.ts';
import { boardName } from '../../text/labels.ts';
import type { Lineup } from '../../text/menu-tree.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

async function askBoard(board: BoardPlan, ui: Ui, services: Services): Promise<BoardChoice | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const say = (problem: SetUpProblem | null) => problem && word(setUpProblems[lang], problem);
  const typed = await ui.ask({
    title: t.board,
    prompt: t.askSize,
    offered: formatSize(board),
    problem(text) {
      const size = parseSize(text);
      if (!size) return say({ code: 'not-a-size', typed: excerpt(text) });
      return say(
        services.check(board.game === 'velha' ? { game: 'velha', ...size } : { ...board, ...size }),
      );
    },
  });
  if (typed === null) return null;
  const size = must(parseSize(typed));
  if (board.game === 'memory') return size;
  const line = await ui.ask({
    title: t.board,
    prompt: t.askLine,
    offered: `${services.defaultLine(size)}`,
    problem: (text) =>
      say(
        /^\d+$/.test(text)
          ? services.check({ game: 'velha', ...size, line: Number(text) })
          : { code: 'not-a-number', typed: excerpt(text) },
      ),
  });
  return line === null ? null : { ...size, line: Number(line) };
}

export async function chooseBoard(
  lineup: Lineup,
  board: BoardPlan,
  ui: Ui,
  services: Services,
): Promise<BoardChoice | null> {
  const { lang } = ui.display;
  const t = setUpText[lang];
  const choices = boardChoices(lineup);
  const labels = choices.map((choice) => boardName(choice, lang));
  const index = await ui.menu({
    title: t.board,
    items: [...labels, t.otherSize].map((label) => ({ label })),
    selected: Math.max(0, labels.indexOf(boardName(board, lang))),
  });
  return index === null ? null : (choices[index] ?? askBoard(board, ui, services));
}
