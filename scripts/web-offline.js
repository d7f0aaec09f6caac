import { VitePWA } from 'vite-plugin-pwa';

/**
 * A service worker that keeps every file. It never skips waiting: a new version takes over only
 * once the old one has no tab left, so no match is interrupted and no lazy chunk goes missing.
 */
export const offline = () =>
  VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['**/*'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Screens are fragments, so any other path under the app belongs to the host.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
    },
  });
