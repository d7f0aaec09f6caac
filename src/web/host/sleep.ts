export const sleep = (ms = 0): Promise<void> => new Promise((wake) => setTimeout(wake, ms));
