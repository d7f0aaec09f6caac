// Plays two Gomocup programs against each other. See docs/gomocup.md.
import { runBundled } from './bundled.js';

await runBundled('match');
