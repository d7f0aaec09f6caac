import pty from '@lydell/node-pty';
import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
};

const SYNCHRONIZED_OUTPUT = 2026;

/** A program in a real pseudo-terminal, with an emulator that shows what a person would see. */
export function openPty(command, args, { env, cols = 80, rows = 24 }) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  emulator.loadAddon(new unicode.Unicode11Addon());
  emulator.unicode.activeVersion = '11';
  const child = pty.spawn(command, args, { cols, rows, env });
  const screen = () =>
    Array.from({ length: emulator.rows }, (_, y) => {
      const buffer = emulator.buffer.active;
      return (
        buffer
          .getLine(buffer.baseY + y)
          ?.translateToString(true)
          .trimEnd() ?? ''
      );
    });
  // A frame comes in pieces. As in a real terminal, the last whole one shows until it ends.
  let lastWhole = screen();
  emulator.parser.registerCsiHandler({ prefix: '?', final: 'h' }, ([mode]) => {
    if (mode === SYNCHRONIZED_OUTPUT) lastWhole = screen();
    return false;
  });
  const terminal = {
    child,
    emulator,
    raw: '',
    exited: new Promise((done) =>
      child.onExit((exit) => setTimeout(() => emulator.write('', () => done(exit)), 20)),
    ),
    type: (keys) => child.write(keys),
    lines: () => (emulator.modes.synchronizedOutputMode ? lastWhole : screen()),
    text: () => terminal.lines().join('\n'),
    async until(holds, what = String(holds)) {
      for (const end = Date.now() + 30_000; !holds(terminal.text()); ) {
        if (Date.now() > end) throw new Error(`Never saw ${what} in:\n${terminal.text()}`);
        await new Promise((done) => setTimeout(done, 5));
      }
      return terminal.text();
    },
    see: (wanted) =>
      terminal.until((text) => (wanted.test ? wanted.test(text) : text.includes(wanted)), wanted),
    click(x, y) {
      child.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
    },
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
  };
  child.onData((data) => {
    terminal.raw += data;
    emulator.write(data);
  });
  return terminal;
}
