// Runs the built binary as if on a terminal, and keeps the bytecode of whatever that run compiled.
const { writeFileSync } = require('node:fs');

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true });

const chunks = require('../dist/recreio.cjs');
process.on('exit', () => {
  for (const { script, cache } of chunks.values()) writeFileSync(cache, script.createCachedData());
});
