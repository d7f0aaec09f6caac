import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLines } from '../../src/terminal/lines/input.ts';

/** Some programs drop a command that comes right after their own reply. */
const SETTLE_MS = 20;
const START_MS = 10_000;
const END_MS = 1000;

/** A program's own failure: no reply in time, an exit, or a reply that makes no sense. */
export class Fault extends Error {}

/** A running Gomocup program. `command` is the executable, then its arguments. */
export class Player {
  /** What it said with MESSAGE or DEBUG before its last reply. */
  remarks = [];
  #repliedAt = 0;

  constructor(command) {
    this.child = spawn(command[0], command.slice(1), { stdio: ['pipe', 'pipe', 'inherit'] });
    this.closed = new Promise((done) => this.child.on('close', done));
    this.child.on('error', (error) => {
      this.failure = `could not be run (${error.code})`;
    });
    this.child.stdin.on('error', () => {});
    this.lines = readLines(this.child.stdout);
  }

  tell(...lines) {
    this.child.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  /** The reply, and the milliseconds that it took. */
  async ask(lines, patience) {
    const wait = this.#repliedAt + SETTLE_MS - performance.now();
    if (wait > 0) await sleep(wait);
    this.remarks = [];
    const asked = performance.now();
    this.tell(...lines);
    const answered = new AbortController();
    const late = sleep(patience, null, { signal: answered.signal }).then(() => {
      throw new Fault(`gave no reply in ${patience} ms`);
    });
    const reply = await Promise.race([this.#reply(), late]).finally(() => answered.abort());
    this.#repliedAt = performance.now();
    return { reply, ms: this.#repliedAt - asked };
  }

  async #reply() {
    for (;;) {
      const { done, value } = await this.lines.next();
      if (done) throw new Fault(this.failure ?? 'exited');
      const line = value.trim();
      if (/^(MESSAGE|DEBUG)\b/i.test(line)) this.remarks.push(line);
      else if (line !== '') return line;
    }
  }

  async start(size, infos) {
    const { reply } = await this.ask([`START ${size}`], START_MS);
    if (!/^OK\b/i.test(reply)) throw new Fault(`answered START with ${JSON.stringify(reply)}`);
    this.tell(...infos.map((info) => `INFO ${info}`));
  }

  async end() {
    this.tell('END');
    const timer = setTimeout(() => this.child.kill('SIGKILL'), END_MS);
    this.child.on('exit', () => this.child.stdout.destroy());
    if (this.child.exitCode !== null || this.child.signalCode) this.child.stdout.destroy();
    await this.closed;
    clearTimeout(timer);
  }
}
