// What is made for others, or played with them. Apart from browser.test.ts so that both run at once.
import './suites/decks.ts';
import './suites/editor.ts';
import './suites/importing.ts';
import './suites/cards.ts';
import './suites/classes.ts';
import './suites/term.ts';
import './suites/printing.ts';
import './suites/paper.ts';
import './suites/rooms.ts';
import './suites/single-file.ts';
import './suites/sharing.ts';
import './suites/platforms.ts';
import './suites/saved-pages.ts';
import './suites/study.ts';
import './suites/one-screen.ts';
