import type { Declare } from './declare.ts';

export const declareAnalysisCommands: Declare = () => {};
