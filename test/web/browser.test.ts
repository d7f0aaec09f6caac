// The suites of a file share one browser and one server. Pick suites with `-t`.
import './suites/play.ts';
import './suites/family.ts';
import './suites/rivals.ts';
import './suites/activities.ts';
import './suites/mishaps.ts';
import './suites/keyboard.ts';
import './suites/guards.ts';
import './suites/records.ts';
import './suites/comfort.ts';
import './suites/quests.ts';
import './suites/hosting.ts';
import './suites/voices.ts';
import './suites/enlarged.ts';
import './suites/hearing.ts';
import './suites/literacy.ts';
