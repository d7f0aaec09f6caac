import { animalOf } from '../../app/rivals.ts';
import { range } from '../../core/lists.ts';
import { deckOfTask, type Task } from '../../quests/tasks.ts';
import { Mark } from '../board/mark.tsx';
import { Art } from '../media/art.tsx';
import { Portrait } from '../rivals/portrait.tsx';
import { deckCover } from '../set-up/options.tsx';
import { useLang } from '../state/settings.ts';

/** What a task is, without a word: its cards, or a slate with a mark for each move to win in. The animal is the computer. */
export function TaskArt({ task }: { task: Task }) {
  const lang = useLang();
  const seats = task.kind === 'puzzle' ? range(task.moves).map(() => 0) : [0, 1];
  return (
    <span class="task" data-kind={task.kind} aria-hidden="true">
      {task.kind === 'pairs'
        ? deckCover(deckOfTask(task, lang))
        : seats.map((seat, at) => <Mark key={at} seat={seat} />)}
      <span class="corner">
        {task.kind === 'puzzle' ? (
          <Art face="🧩" />
        ) : (
          task.level && <Portrait animal={animalOf(task.level)} />
        )}
      </span>
    </span>
  );
}
