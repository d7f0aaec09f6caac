import { defineConfig } from 'vite';
import { TARGETS } from './scripts/browsers.js';
import { licenceFile, pictureSheet } from './scripts/web-assets.js';
import { offline } from './scripts/web-offline.js';
import { singleFile } from './scripts/web-single-file.js';

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  // Relative paths, so that the folder works under any path of any host.
  base: './',
  logLevel: 'warn',
  plugins: [pictureSheet(), licenceFile(), mode === 'single-file' ? singleFile() : offline()],
  // Colyseus's MessagePack otherwise tries `new Function`, which the Content-Security-Policy forbids.
  resolve: {
    alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }],
  },
  // In one piece, so that a worker that has started needs the network no more.
  worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    target: TARGETS,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
}));
