import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { InputError, messageOf } from "../core/errors.js";
import { MAX_BYTES } from "../core/json.js";
import { type Document, parseDocument } from "../wire/document.js";
import { badAnswer, Fault } from "../wire/fault.js";

const DECODERS = new Map<string, () => Transform>([
  ["gzip", createGunzip],
  ["x-gzip", createGunzip],
  ["deflate", createInflate],
  ["br", createBrotliDecompress],
]);
const UTF8 = new TextDecoder("utf-8", { fatal: true });

type Encoding = string | readonly string[] | undefined;

/** Hears of each piece before it is kept, and throws to refuse it. */
type Hold = (bytes: number) => void;

const tooLarge = (): Fault => new Fault(413, "too_large", "The body is larger than 32 MB");

/** Keeps the encodings in an `accept-encoding` header that can be inspected. */
export function readableEncodings(accepted: string): string {
  const entries = accepted.split(",");
  const readable = entries.filter((entry) => {
    const name = entry.replace(/;.*/, "").trim().toLowerCase();
    return name === "identity" || DECODERS.has(name);
  });
  return readable.join(",").trim() || "identity";
}

function decoderFor(encoding: Encoding): Transform | undefined {
  const name = String(encoding ?? "")
    .trim()
    .toLowerCase();
  if (name === "" || name === "identity") return undefined;
  const create = DECODERS.get(name);
  if (!create) throw new Fault(415, "unsupported_encoding", "The content-encoding must be gzip, deflate or br");
  return create();
}

export function decoded(stream: Readable, encoding: Encoding): Readable {
  const decoder = decoderFor(encoding);
  // Errors reach the reader through the decoder.
  return decoder ? pipeline(stream, decoder, () => {}) : stream;
}

export async function readAll(chunks: AsyncIterable<Buffer>, hold?: Hold): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge();
    hold?.(chunk.length);
    parts.push(chunk);
  }
  return Buffer.concat(parts, size);
}

export async function readRequestBytes(request: IncomingMessage, hold?: Hold): Promise<Buffer> {
  try {
    if (Number(request.headers["content-length"]) > MAX_BYTES) throw tooLarge();
    return await readAll(request.iterator({ destroyOnReturn: false }), hold);
  } finally {
    // A client that is still sending would otherwise see a broken connection in place of the error.
    request.resume();
  }
}

/** An empty body counts as an empty object only where `optional`. */
export async function parseBody(bytes: Buffer, encoding: Encoding, optional = false, hold?: Hold): Promise<Document> {
  if (bytes.length === 0 && optional) return parseDocument("{}");
  const decoder = decoderFor(encoding);
  let text: string;
  try {
    text = UTF8.decode(decoder ? await readAll(decoder.end(bytes), hold) : bytes);
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new InputError(
      decoder ? `The body is not UTF-8 text compressed with ${encoding}` : "The body is not UTF-8 text",
    );
  }
  return parseDocument(text);
}

/** What goes wrong in reading an answer is the upstream's fault, not the client's. */
export async function readable<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw badAnswer(error instanceof Fault || error instanceof InputError ? messageOf(error) : "it was cut off");
  }
}
