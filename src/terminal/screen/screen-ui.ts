import type { LiveMatch } from '../../match/live-match.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Display, MatchOptions, Menu, Poster, Reviewer, TextField, Ui } from '../ui.ts';
import { showField } from './field-scene.ts';
import { showMenu, showPage } from './menu-scene.ts';
import { Stage } from './stage.ts';

export class ScreenUi implements Ui {
  private readonly stage: Stage;
  private readonly warnings: string[] = [];

  constructor(readonly display: Display) {
    this.stage = new Stage(display);
  }

  menu(menu: Menu) {
    return showMenu(this.stage, menu);
  }

  ask(field: TextField) {
    return showField(this.stage, field);
  }

  page(title: string, lines: (width: number) => string[]) {
    return showPage(this.stage, title, lines);
  }

  async poster(poster: Poster) {
    return (await import('./poster-scene.ts')).showPoster(this.stage, poster);
  }

  async match(match: LiveMatch, { review }: MatchOptions) {
    const { MatchScene } = await import('./match-scene.ts');
    return new MatchScene(this.stage, match, (record) => this.review(record, review)).run();
  }

  async review(record: MatchRecord, review: Reviewer) {
    const { showReview } = await import('./review-scene.ts');
    await showReview(this.stage, review.think(record), async (plan) => {
      const match = review.start(plan);
      if (match.ok)
        await this.match(match.value, { from: 'menu', review }).finally(() => match.value.leave());
    });
  }

  notify(message: string): void {
    this.warnings.push(message);
    this.stage.notices.push(message);
  }

  /** A warning may name a path, so it is left in the scrollback too. */
  close(): void {
    this.stage.close();
    for (const warning of this.warnings) process.stderr.write(`${warning}\n`);
  }
}
