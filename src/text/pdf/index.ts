import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MAX_BYTES } from "../../core/json.js";
import { Reader } from "./reader.js";
import { type PdfReading, unread } from "./reading.js";

export type { PdfReading } from "./reading.js";

export interface Patience {
  /** For a reader to be free. */
  readonly waitMs: number;
  readonly readMs: number;
}

const IN_A_REQUEST: Patience = { waitMs: 20_000, readMs: 20_000 };
/** Readers accept a header this far into the file. */
const HEADER_WINDOW = 1024;

/** Two, so that one slow file holds up no other. */
const free = [new Reader(), new Reader()];
const waiting = new Set<(reader?: Reader) => void>();
const pending = new Map<string, Promise<PdfReading>>();
const known = new LRUCache<string, PdfReading>({
  maxSize: 16_000_000,
  sizeCalculation: ({ text, sections }) => 1000 + text.length + 32 * sections.length,
});

export function isPdf(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, HEADER_WINDOW)).includes("%PDF-");
}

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

async function readAnew(key: string, bytes: Uint8Array, { waitMs, readMs }: Patience): Promise<PdfReading> {
  const reader = await borrow(waitMs);
  if (!reader) return unread(`busy: a PDF that waited over ${waitMs / 1000} s behind others`);
  const reading = await reader.read(bytes, readMs).catch(() => undefined);
  giveBack(reader);
  if (reading) known.set(key, reading);
  return reading ?? unread("a PDF, because the process that reads them did not start");
}

/** The text of a PDF, read in another process and kept by the hash of its bytes. Never rejects. */
export async function readPdf(bytes: Uint8Array, patience = IN_A_REQUEST): Promise<PdfReading & { digest: string }> {
  const digest = hash("sha256", bytes, "base64url");
  if (bytes.length > MAX_BYTES) return { ...unread(`too_large: a PDF of over ${MAX_BYTES / 2 ** 20} MB`), digest };
  if (!known.has(digest) && !pending.has(digest)) {
    const reading = readAnew(digest, bytes, patience).finally(() => pending.delete(digest));
    pending.set(digest, reading);
  }
  return { ...(known.get(digest) ?? (await (pending.get(digest) as Promise<PdfReading>))), digest };
}
