/** How long what was worked out about a conversation stays in memory unused. It can all be worked out again. */
export const CACHE_IDLE_MS = 3 * 60_000;
const PURGE_EVERY_MS = 5000;

/** A cache frees what has expired only when asked. The timer ends when the cache is collected. */
export function purged<Cache extends { purgeStale(): unknown }>(cache: Cache): Cache {
  const reference = new WeakRef(cache);
  const timer = setInterval(() => reference.deref()?.purgeStale() ?? clearInterval(timer), PURGE_EVERY_MS).unref();
  return cache;
}
