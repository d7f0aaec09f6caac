import type { Declare } from './declare.ts';

export const declareDeckCommands: Declare = () => {};
