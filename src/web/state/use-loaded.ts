import { useLayoutEffect, useState } from 'preact/hooks';

/** Undefined until `load` answers. It loads again when `key` changes, and keeps the old value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): T | undefined {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  if (state.error) throw state.error;
  return state.value;
}
