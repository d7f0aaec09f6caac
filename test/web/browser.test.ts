// One file, so that every suite shares one browser and one server. Pick suites with `-t`.
import './suites/play.ts';
import './suites/mishaps.ts';
import './suites/keyboard.ts';
import './suites/guards.ts';
import './suites/records.ts';
import './suites/decks.ts';
import './suites/cards.ts';
import './suites/classes.ts';
import './suites/comfort.ts';
import './suites/quests.ts';
import './suites/printing.ts';
import './suites/rooms.ts';
import './suites/hosting.ts';
import './suites/single-file.ts';
import './suites/sharing.ts';
import './suites/screens.ts';
