/** The oldest browsers that the app runs in. The first two are the last for Windows 7. */
export const OLDEST = { chrome: 109, firefox: 115, safari: 16 };

export const TARGETS = Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`);
