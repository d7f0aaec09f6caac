export { AfterRound, StudyButton } from './buttons.tsx';
export { DueDecks } from './due-decks.tsx';
export { StudyScreen } from './study.tsx';
