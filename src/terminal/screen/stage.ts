import { screenText } from '../../text/screen.ts';
import { wrap } from '../layout.ts';
import type { Display } from '../ui.ts';
import type { Key } from './keys.ts';
import { type Theme, themeFor } from './theme.ts';
import { type Area, Tty } from './tty.ts';

const SMALLEST: Area = { width: 32, height: 12 };

export type Draw = (area: Area) => string[];

/** Hands keys to one scene at a time, in the order typed, and paints what that scene draws. */
export class Stage {
  readonly theme: Theme;
  /** Warnings for the scenes to show until the next key. */
  notices: string[] = [];
  private readonly tty: Tty;
  private draw: Draw = () => [];
  private keys: Key[] = [];
  private taken = 0;
  private wake: (() => void) | null = null;

  constructor(readonly display: Display) {
    this.theme = themeFor(display);
    this.tty = new Tty({
      keys: (keys) => {
        this.keys = this.keys.slice(this.taken).concat(keys);
        this.taken = 0;
        if (keys.length > 0) this.wake?.();
      },
      invalidated: () => this.repaint(),
    });
  }

  /** Shows a scene until a key comes. Keys typed ahead skip the painting, so it never lags. */
  async next(draw: Draw): Promise<Key> {
    this.draw = draw;
    for (;;) {
      const key = this.keys[this.taken];
      if (key) {
        this.taken++;
        return key;
      }
      this.repaint();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      this.notices = [];
    }
  }

  /** Puts keys back, to be read next. */
  unread(keys: Key[]): void {
    this.keys = keys.concat(this.keys.slice(this.taken));
    this.taken = 0;
  }

  /** As if it had just been typed. */
  press(key: Key): void {
    this.unread([key]);
    this.wake?.();
  }

  repaint(): void {
    const { area } = this.tty;
    const fits = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
    const tooSmall = () =>
      wrap(screenText[this.display.lang].tooSmall(SMALLEST.width, SMALLEST.height), area.width);
    this.tty.paint(fits ? this.draw(area) : tooSmall());
  }

  close(): void {
    this.tty.close();
  }
}
