import type { Enrolment } from '../classes/enrolment.ts';
import { codeOf, RESULT_OPENINGS, SEALED_FORMAT } from '../classes/messages/codes.ts';
import { writeKeyless } from '../classes/messages/keyless.ts';
import { writeSealed } from '../classes/messages/sealed.ts';
import { excerpt } from '../core/clean-text.ts';
import type { Lang } from '../core/language.ts';
import { reportText } from '../text/class-report.ts';
import { deckLabel } from './labels.ts';

/** What a chat shows without folding it. */
const SHORT_MESSAGE = 300;
const LONGEST_DECK_NAME = 20;

/**
 * It has no name but inside its code. `page` is where the teacher could open it, if the app has an address:
 * `link` always starts with that, and `text` only while it stays short.
 */
export function resultMessage(
  enrolment: Enrolment,
  page: string,
  lang: Lang,
): { text: string; link: string } {
  const { number, work, slip } = enrolment;
  const code = slip
    ? codeOf(SEALED_FORMAT, writeSealed(enrolment, slip))
    : codeOf(1, writeKeyless(enrolment));
  const link = (page && `${page}#/result/`) + code;
  const deck = excerpt(deckLabel(work.deck, lang), LONGEST_DECK_NAME);
  const opening = `${RESULT_OPENINGS[lang]} ${number ? `${reportText[lang].numbered(number)}, ` : ''}${deck}\n`;
  return { link, text: opening + (opening.length + link.length <= SHORT_MESSAGE ? link : code) };
}
