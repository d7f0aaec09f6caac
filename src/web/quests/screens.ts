export { DailyScreen } from './daily.tsx';
export { QuestMatch } from './quest-match.tsx';
export { TrailScreen } from './trail.tsx';
