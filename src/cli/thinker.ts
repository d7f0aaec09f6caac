import type { Think } from '../match/think.ts';

export const think: Think = (kind, question) => ({
  answer: import('../match/think.ts').then(({ answer }) => answer(kind, question, Date.now)),
  cancel() {},
});
