import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MAX_BYTES } from "../../core/json.js";
import { type Kind, nounOf } from "./kinds.js";
import { type Job, Reader } from "./reader.js";
import { type Extracted, unread } from "./reading.js";

export interface Patience {
  /** For a reader to be free. */
  readonly waitMs: number;
  readonly readMs: number;
}

const IN_A_REQUEST: Patience = { waitMs: 20_000, readMs: 20_000 };

/** Two, so that one slow file holds up no other. */
const free = [new Reader(), new Reader()];
const waiting = new Set<(reader?: Reader) => void>();
const pending = new Map<string, Promise<Extracted>>();
const known = new LRUCache<string, Extracted>({
  maxSize: 16_000_000,
  sizeCalculation: ({ text, sections }) => 1000 + text.length + 64 * sections.length,
});

function borrow(waitMs: number): Promise<Reader | undefined> {
  return new Promise((resolve) => {
    if (free.length > 0) return resolve(free.pop());
    const take = (reader?: Reader): void => {
      clearTimeout(timer);
      waiting.delete(take);
      resolve(reader);
    };
    const timer = setTimeout(take, waitMs);
    waiting.add(take);
  });
}

function giveBack(reader: Reader): void {
  const [next] = waiting;
  if (next) next(reader);
  else free.push(reader);
}

async function readAnew(key: string, job: Job, { waitMs, readMs }: Patience): Promise<Extracted> {
  const reader = await borrow(waitMs);
  if (!reader) return unread(`busy: ${nounOf(job.kinds)} that waited over ${waitMs / 1000} s behind others`);
  const reading = await reader.read(job, readMs).catch(() => undefined);
  giveBack(reader);
  if (reading) known.set(key, reading);
  return reading ?? unread(`${nounOf(job.kinds)}, because the process that reads files did not start`);
}

/** The text of a file, read in another process and kept by the hash of its bytes. Never rejects. */
export async function readDocument(
  bytes: Buffer,
  kinds: readonly Kind[],
  patience = IN_A_REQUEST,
): Promise<Extracted & { digest: string }> {
  const digest = digestOf(bytes);
  if (bytes.length > MAX_BYTES)
    return { ...unread(`too_large: ${nounOf(kinds)} of over ${MAX_BYTES / 2 ** 20} MB`), digest };
  const key = `${digest} ${kinds}`;
  if (!known.has(key) && !pending.has(key)) {
    const reading = readAnew(key, { bytes, kinds }, patience).finally(() => pending.delete(key));
    pending.set(key, reading);
  }
  return { ...(known.get(key) ?? (await (pending.get(key) as Promise<Extracted>))), digest };
}

export const digestOf = (bytes: Buffer): string => hash("sha256", bytes, "base64url");
