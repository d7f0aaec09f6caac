import { useLayoutEffect, useState } from 'preact/hooks';

/** A value outside any component, which components can follow. */
export interface Signal<T> {
  get(): T;
  set(value: T): void;
  follow(listener: () => void): () => void;
}

export function signal<T>(initial: T): Signal<T> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    follow(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** A part of another signal, whose followers hear only of changes to that part. */
export function partOf<T, Part>(source: Signal<T>, pick: (value: T) => Part): Signal<Part> {
  const part = signal(pick(source.get()));
  source.follow(() => pick(source.get()) === part.get() || part.set(pick(source.get())));
  return part;
}

export const nextChange = (source: Signal<unknown>): Promise<void> =>
  new Promise((resolve) => {
    const stop = source.follow(() => resolve(stop()));
  });

export function useSignal<T>(source: Signal<T>): T {
  const [value, setValue] = useState(source.get);
  useLayoutEffect(() => {
    setValue(source.get);
    return source.follow(() => setValue(source.get));
  }, [source]);
  return value;
}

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
