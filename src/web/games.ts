export { LocalMatch } from './match/local-match.tsx';
export { SetUp } from './set-up/set-up.tsx';
