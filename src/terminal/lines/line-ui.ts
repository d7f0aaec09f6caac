import { titleOf } from '../../activities/list.ts';
import { actionsOf, isPartOfMore, sequelName, sequelsOf } from '../../app/actions.ts';
import { refusalLine, sequelLine, stateLine } from '../../app/narration.ts';
import { roomLine } from '../../app/room.ts';
import { cleanText, excerpt, plainWord } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import { type Command, type Frame, isOffline, type LiveMatch } from '../../match/live-match.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Review } from '../../match/review.ts';
import { commonText } from '../../text/common.ts';
import { lineText } from '../../text/lines.ts';
import { reviewText } from '../../text/review.ts';
import type { Display, MatchOptions, Menu, Poster, Reviewer, TextField, Ui } from '../ui.ts';
import { LineInput } from './input.ts';
import { jsonPrinter } from './json-printer.ts';
import { playInLines } from './line-match.ts';
import { plainPrinter } from './plain-printer.ts';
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

/** The words that the room's state has made of use. */
function wordsFor({ room }: Frame, lang: Lang): string[] {
  const t = lineText[lang];
  if (!room?.connected) return [];
  const words = [...new Set(room.hosting.map(({ type }) => t.hostWords[type]))];
  return [
    ...(room.claimable ? [t.howToClaim] : []),
    ...(words.length > 0 ? [t.howToHost(commonText[lang].or(words))] : []),
  ];
}

/** Says what changes in a room besides the moves: who came, who is away, the connection. */
function roomReporter(printer: Printer, lang: Lang, json: boolean): (frame: Frame) => void {
  let said = '';
  let invited = false;
  return (frame) => {
    const { room } = frame;
    // A room has seats to offer again once one is freed.
    const invites = room?.isOpener && room.empty > 0;
    if (invites && !invited) printer.invitation(room);
    invited = Boolean(invites);
    const line = roomLine(frame, lang);
    if (line && line !== said)
      printer.roomStatus(frame, [line, ...wordsFor(frame, lang)].join(' '));
    // Otherwise the last word would be of a wait that is over, until this player's turn.
    const isOthersTurn = !frame.awaiting && !frame.halted && !frame.view.outcome;
    if (said && !line && isOthersTurn && !json) printer.info(`${stateLine(frame, lang)}.`);
    said = line;
  };
}

const BACK = ['0', 'voltar', 'back', 'sair', 'quit'];

/** No escape codes and no pauses: for screen readers, pipes and scripts. */
export class LineUi implements Ui {
  private readonly printer: Printer;
  private readonly input = new LineInput(process.stdin);

  constructor(
    readonly display: Display,
    private readonly json: boolean,
  ) {
    const write = (line: string) => void process.stdout.write(`${line}\n`);
    this.printer = (json ? jsonPrinter : plainPrinter)(display, write);
  }

  async menu(menu: Menu): Promise<number | null> {
    const t = lineText[this.display.lang];
    this.printer.menu(menu);
    for (;;) {
      const line = await this.input.filled();
      const typed = plainWord(line);
      const chosen = menu.items.findIndex(
        ({ label }, at) => typed === `${at + 1}` || typed === plainWord(label),
      );
      if (chosen >= 0) return chosen;
      if (BACK.includes(typed)) return null;
      this.printer.error(
        'unreadable',
        `${t.unreadable(excerpt(line))} ${t.choose(menu.items.length)}`,
      );
    }
  }

  async ask({ prompt, offered, problem }: TextField): Promise<string> {
    for (;;) {
      this.printer.question(prompt, offered);
      const answer = cleanText(await this.input.next()) || offered;
      const wrong = problem(answer);
      if (wrong === null) return answer;
      this.printer.error('unreadable', wrong);
    }
  }

  async page(title: string, lines: (width: number) => string[]): Promise<void> {
    this.printer.info([title, ...lines(Number.POSITIVE_INFINITY)].join('\n'));
  }

  async poster({ title, lead, link, notes, closing, until }: Poster): Promise<string | null> {
    const how = lineText[this.display.lang].enterTo(closing);
    this.printer.info([title, lead, ...(link ? [link] : []), ...notes, how].join('\n'));
    const why = await Promise.race([until, this.input.peek().then(() => null)]);
    if (why === null) await this.input.next();
    return why;
  }

  async match(match: LiveMatch, { from, review }: MatchOptions): Promise<boolean> {
    const { lang } = this.display;
    const reportRoom = roomReporter(this.printer, lang, this.json);
    const report = (frame: Frame) => {
      reportRoom(frame);
      match.shown?.(frame.id);
    };

    const stop = match.watch((frame, events) => {
      this.printer.events(frame, events);
      report(frame);
    });
    report(match.frame());
    try {
      for (;;) {
        const ended = await playInLines(match, this.printer, this.input, this.display);
        const { record } = match.frame();
        const again =
          from === 'menu' && ended && record && (await this.askWhatNext(match, record, review));
        if (!again) return ended;
        await match.send(again);
      }
    } finally {
      stop();
    }
  }

  async review(record: MatchRecord, reviewer: Reviewer): Promise<void> {
    const interactive = this.input.typed && !this.json;
    if (interactive) this.printer.info(reviewText[this.display.lang].lineHelp);
    await reviewInLines(
      await reviewer.think(record).answer,
      this.printer,
      interactive ? () => this.input.next() : null,
    );
  }

  notify(message: string): void {
    process.stderr.write(`${message}\n`);
  }

  close(): void {
    process.stdin.destroy();
  }

  private async askWhatNext(
    match: LiveMatch,
    record: MatchRecord,
    review: Reviewer,
  ): Promise<Command | null> {
    const { lang } = this.display;
    const { back } = commonText[lang];
    const frame = match.frame();
    if (isPartOfMore(frame)) return null;
    const again = actionsOf(frame).includes('rematch') ? [lineText[lang].askRematch] : [];
    const usual = [...again, reviewText[lang].title];
    const sequels = sequelsOf(frame);
    const items = [...usual, ...sequels.map((sequel) => sequelName(sequel, frame, lang)), back].map(
      (label) => ({ label }),
    );
    const intro = sequelLine(frame, lang);
    for (;;) {
      const choice = await this.menu({
        title: titleOf(record.game, lang),
        items,
        ...(intro && { intro }),
      });
      const sequel = sequels[(choice ?? 0) - usual.length];
      if (sequel) return { type: 'rematch', sequel };
      if (choice === again.length) await this.review(record, review);
      else if (choice !== 0) return null;
      else if (!this.input.typed || !isOffline(match.frame())) return { type: 'rematch' };
      else this.printer.error('not-allowed', refusalLine({ code: 'offline' }, frame.view, lang));
    }
  }
}
