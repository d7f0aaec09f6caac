import { defineConfig } from 'vite';
import { TARGETS } from './scripts/browsers.js';
import { licenceFile, pictureSheet } from './scripts/web-assets.js';
import { offline } from './scripts/web-offline.js';

export default defineConfig({
  root: 'src/web',
  // Relative paths, so that the folder works under any path of any host.
  base: './',
  logLevel: 'warn',
  plugins: [pictureSheet(), licenceFile(), offline()],
  // Colyseus's MessagePack otherwise tries `new Function`, which the Content-Security-Policy forbids.
  resolve: {
    alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }],
  },
  // In one piece, so that a worker that has started needs the network no more.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    target: TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
