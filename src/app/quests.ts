import { ABOUT, activityListed, shortTitleOf } from '../activities/list.ts';
import { puzzleText } from '../activities/puzzle/narrator.ts';
import type { Lang } from '../core/language.ts';
import { pairsOn } from '../games/memory/sizes.ts';
import type { Attempt } from '../match/summary.ts';
import { dailyTasks, type Part } from '../quests/daily.ts';
import { faultsIn, starsOf } from '../quests/stars.ts';
import { deckOfTask, type Task } from '../quests/tasks.ts';
import { commonText } from '../text/common.ts';
import { questText } from '../text/quests.ts';
import { dayName } from './history.ts';
import { boardName, deckLabel, levelName } from './labels.ts';

export function taskName(task: Task, lang: Lang): string {
  const common = commonText[lang];
  if (task.kind === 'puzzle') return puzzleText[lang].goal(task.moves);
  const board =
    task.kind === 'duel'
      ? `${shortTitleOf('velha', lang)} ${boardName(task, lang)}`
      : `${deckLabel({ name: deckOfTask(task, lang), builtIn: true }, lang)}, ${common.pairs(pairsOn(task))}`;
  return task.level ? `${board}, ${questText[lang].against(levelName(task.level, lang))}` : board;
}

export function partName(day: string, { game }: Part<Attempt>, lang: Lang): string {
  const task = dailyTasks(day)[game];
  return task.kind === 'pairs' ? shortTitleOf(game, lang) : taskName(task, lang);
}

const SIGNS = {
  emoji: { star: '⭐', good: '🟩', blind: '⬜', fault: '🟥' },
  plain: { star: '*', good: '+', blind: '.', fault: 'x' },
};

/** How a part went, in a few words. Empty before it is begun. */
export function partState({ attempt }: Part<Attempt>, lang: Lang): string {
  const t = questText[lang].daily;
  if (!attempt) return '';
  if (attempt.result === null) return t.underWay;
  if (attempt.result === 'gave-up') return t.gaveUp;
  return [
    ...(!ABOUT[activityListed(attempt)].isScripted
      ? [commonText[lang].moves(attempt.tries.length)]
      : []),
    attempt.wasHelped ? t.helped : t.faults(faultsIn(attempt)),
  ].join(', ');
}

/** Long enough for a careless game, and short enough for a chat. */
const MOST_SIGNS = 40;

/** For a chat. It tells how each move went, and names no card, cell or person. */
export function dailyResult(
  day: string,
  parts: Part<Attempt>[],
  lang: Lang,
  hasEmoji = true,
): string {
  const signs = SIGNS[hasEmoji ? 'emoji' : 'plain'];
  const lines = parts.flatMap((part) => {
    const { attempt } = part;
    if (!attempt?.result) return [];
    const stars = signs.star.repeat(starsOf(attempt));
    const moves = attempt.tries
      .slice(0, MOST_SIGNS)
      .map((each) => signs[each])
      .join('');
    return [
      `${partName(day, part, lang)}: ${stars} ${partState(part, lang)}`.replace('  ', ' '),
      moves + (attempt.tries.length > MOST_SIGNS ? '...' : ''),
    ];
  });
  return [`Recreio, ${commonText[lang].quests.daily} ${dayName(day, lang)}`, ...lines]
    .filter(Boolean)
    .join('\n');
}
