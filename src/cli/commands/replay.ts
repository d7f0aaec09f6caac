import type { Context } from '../context.ts';
import { orFail } from '../failure.ts';
import { storedMatch } from '../stored-match.ts';
import { review } from '../thinker.ts';
import { withUi } from '../with-ui.ts';

export async function replay(id: string | undefined, context: Context): Promise<void> {
  const record = orFail(storedMatch(context, 'finished', id));
  await withUi(context, (ui) => ui.review(review(record)));
}
