import { useSyncExternalStore } from "react";

export interface Stored {
  get(): string | null;
  set(value: string | null): void;
  use(): string | null;
}

/** One value in the browser's storage, which components in every tab follow. */
export function stored(key: string): Stored {
  const get = (): string | null => localStorage.getItem(key);
  const subscribe = (notify: () => void): (() => void) => {
    addEventListener("storage", notify);
    return () => removeEventListener("storage", notify);
  };
  return {
    get,
    set(value: string | null): void {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      // The browser tells only the other tabs.
      dispatchEvent(new Event("storage"));
    },
    use: () => useSyncExternalStore(subscribe, get),
  };
}
