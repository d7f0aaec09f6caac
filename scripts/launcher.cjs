#!/usr/bin/env node
// The binary. Node 22 and later keep compiled code themselves, and check it against its source.
require('node:module').enableCompileCache?.();
require('./main.cjs');
