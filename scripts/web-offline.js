import { VitePWA } from 'vite-plugin-pwa';

export const offline = () =>
  VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: { globPatterns: ['**/*'], clientsClaim: true, inlineWorkboxRuntime: true },
  });
