// Fits the search's weights to its own games. See docs/engine.md.
import { runBundled } from './bundled.js';

await runBundled('tuning');
