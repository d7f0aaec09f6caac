#!/usr/bin/env node
// The binary. It runs the built chunks with the bytecode that the build kept for them, which saves a
// quarter of the time to a first frame. Any other Node, or another platform, compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const ENGINE = `${process.version}-${process.platform}-${process.arch}`;
const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  const filename = __dirname + name.slice(1);
  if (!chunks.has(filename)) {
    const cache = `${filename}.${ENGINE}`;
    const script = new Script(
      `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`,
      { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined },
    );
    const chunk = { script, cache, exports: {} };
    chunks.set(filename, chunk);
    script.runInThisContext()(chunk, chunk.exports, load, filename, __dirname);
  }
  return chunks.get(filename).exports;
}

module.exports = chunks;
load('./main.cjs');
