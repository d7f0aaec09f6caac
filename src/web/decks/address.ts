/** Whether only this computer can open the address. */
export const isLoopback = ({ hostname }: URL): boolean =>
  /^(?:(?:.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** An address as people type it, with or without `http://`. Null when it is not one. */
export function readAddress(typed: string): URL | null {
  const text = typed.trim();
  if (/\s/.test(text)) return null;
  try {
    const url = new URL(text.includes('://') ? text : `http://${text}`);
    return /^https?:$/.test(url.protocol) ? url : null;
  } catch {
    return null;
  }
}

export const linkAt = ({ origin, pathname }: URL, fragment: string): string =>
  origin + pathname + fragment;
