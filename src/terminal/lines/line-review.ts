import { plainWord } from '../../core/clean-text.ts';
import type { Review } from '../../match/review.ts';
import type { Printer } from './printer.ts';

/** Someone at a keyboard steps back and forth. Without `nextLine`, every move is printed in turn. */
export async function reviewInLines(
  review: Review,
  printer: Printer,
  nextLine: (() => Promise<string>) | null,
): Promise<void> {
  for (let at = 1; at < review.steps.length; ) {
    printer.reviewStep(review, at);
    const typed = nextLine ? plainWord(await nextLine()) : '';
    if (typed === 'sair' || typed === 'quit') break;
    if (typed === 'voltar' || typed === 'back') at = Math.max(1, at - 1);
    else at = /^[1-9]\d*$/.test(typed) ? Math.min(Number(typed), review.steps.length - 1) : at + 1;
  }
  printer.verdict(review);
}
