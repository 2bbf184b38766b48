export interface Memoised<K, V> {
  (key: K): V;
  /** Gives it a result that was worked out elsewhere. */
  set(key: K, value: V): void;
}

/** Remembers a pure function of an object for as long as the object lives. */
export function memoised<K extends object, V>(compute: (key: K) => V): Memoised<K, V> {
  const known = new WeakMap<K, V>();
  const get = (key: K): V => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
  return Object.assign(get, { set: (key: K, value: V): void => void known.set(key, value) });
}
