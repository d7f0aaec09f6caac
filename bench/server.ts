import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bareEnvironment, scratchFolder } from './measure.ts';

/** A Node process that prints its address as JSON. `stop` gives what it wrote on standard error. */
export async function launchServer(args) {
  const child = spawn(process.execPath, args, { env: bareEnvironment(scratchFolder()) });
  process.on('exit', () => child.kill('SIGKILL'));
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  const { url } = JSON.parse((await once(child.stdout, 'data'))[0]);
  const stop = async () => {
    child.kill();
    await once(child, 'close');
    return errors;
  };
  return { url, stop };
}
