import { onTestFinished } from 'vitest';
import { openPty } from './pty.ts';
import { commandWith, environment, tempFolder } from './run.ts';

export function openProgram(command, args, { home = tempFolder(), env = {}, ...size } = {}) {
  const terminal = openPty(command, args, { env: environment(home, env), ...size });
  onTestFinished(() => terminal.child.kill('SIGKILL'));
  return terminal;
}

/** The real binary on the full screen. */
export const openTerminal = (args, options = {}) => openProgram(...commandWith(args), options);
