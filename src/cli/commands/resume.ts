import { Referee } from '../../match/referee.ts';
import type { Context } from '../context.ts';
import { orFail } from '../failure.ts';
import { runMatch } from '../run-match.ts';
import { storedMatch } from '../stored-match.ts';

export const resume = (id: string | undefined, context: Context): Promise<void> =>
  runMatch(context, (host) => Referee.resume(orFail(storedMatch(context, 'unfinished', id)), host));
