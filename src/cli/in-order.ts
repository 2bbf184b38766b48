import { Readable } from "node:stream";

/** Enough to keep the model process busy while this one works on other rows. */
const IN_FLIGHT = 8;

/** Works on several items at once, and gives each result as soon as those before it are out. */
export function mapInOrder<T, R>(
  items: Iterable<T> | AsyncIterable<T>,
  work: (item: T) => Promise<R>,
): AsyncIterable<R> {
  return Readable.from(items).map(work, { concurrency: IN_FLIGHT });
}
