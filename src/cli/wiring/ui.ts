import type { Ui } from '../../terminal/ui.ts';
import { warn } from '../io/output.ts';
import type { Context } from './context.ts';

/** Runs `work` on the full screen or in line mode, and gives the terminal back afterwards. */
export async function withUi<T>(context: Context, work: (ui: Ui) => Promise<T>): Promise<T> {
  const { display, json, lineMode } = context;
  const ui = lineMode
    ? new (await import('../../terminal/lines/line-ui.ts')).LineUi(display, json)
    : new (await import('../../terminal/screen/screen-ui.ts')).ScreenUi(display);
  context.warn = (message) => ui.notify(message);
  try {
    return await work(ui);
  } finally {
    context.warn = warn;
    ui.close();
  }
}
