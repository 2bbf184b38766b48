import type { IncomingMessage } from "node:http";
import { finished, pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { InputError, messageOf } from "../../core/errors.js";
import { type JsonObject, MAX_BYTES } from "../../core/json.js";
import { type Document, parseDocument } from "../../wire/document.js";
import { badAnswer, Fault } from "../../wire/fault.js";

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

const nameOf = (encoding: Encoding): string =>
  String(encoding ?? "")
    .trim()
    .toLowerCase();

/** Codex sends it. Node 20 has no decoder, and this one takes only whole bodies, so answers are not asked for in it. */
async function fromZstd(bytes: Buffer, hold?: Hold): Promise<Buffer> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  const plain = Buffer.from(decoder.decode(bytes, MAX_BYTES).buffer);
  if (plain.length === 0) throw new Fault(400, "invalid_request", "The body is not zstd, or it holds more than 32 MB");
  hold?.(plain.length);
  return plain;
}

function decoderFor(encoding: Encoding): Transform | undefined {
  const name = nameOf(encoding);
  if (name === "" || name === "identity") return undefined;
  const create = DECODERS.get(name);
  if (!create)
    throw new Fault(
      415,
      "unsupported_encoding",
      "The content-encoding must be gzip, deflate or br, or zstd for a request",
    );
  return create();
}

export function decoded(stream: Readable, encoding: Encoding): Readable {
  const decoder = decoderFor(encoding);
  // Errors reach the reader through the decoder.
  return decoder ? pipeline(stream, decoder, () => {}) : stream;
}

/** After a refusal the stream flows on, and what it brings is dropped. */
function gather(stream: Readable, hold?: Hold): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let size = 0;
    const take = (chunk: Buffer): void => {
      try {
        size += chunk.length;
        if (size > MAX_BYTES) throw tooLarge();
        hold?.(chunk.length);
        parts.push(chunk);
      } catch (error) {
        end(error);
      }
    };
    const end = (error?: unknown): void => {
      stream.off("data", take);
      const all = parts.splice(0);
      if (error) reject(error);
      else resolve(all.length === 1 && all[0] ? all[0] : Buffer.concat(all));
    };
    finished(stream.on("data", take).resume(), { writable: false }, end);
  });
}

export function readAll(stream: Readable, hold?: Hold): Promise<Buffer> {
  return gather(stream, hold).catch((error: unknown) => {
    stream.destroy();
    throw error;
  });
}

export async function readRequestBytes(request: IncomingMessage, hold?: Hold): Promise<Buffer> {
  try {
    if (Number(request.headers["content-length"]) > MAX_BYTES) throw tooLarge();
    return await gather(request, hold);
  } finally {
    // A client that is still sending would otherwise see a broken connection in place of the error.
    request.resume();
  }
}

/** Few bodies are ever edited, so the text is not kept beside the bytes for as long as the model takes to answer. */
class Received implements Document {
  #text?: string;

  constructor(
    private readonly bytes: Buffer,
    readonly value: JsonObject,
  ) {}

  get text(): string {
    this.#text ??= UTF8.decode(this.bytes);
    return this.#text;
  }
}

/** An empty body counts as an empty object only where `optional`. */
export async function parseBody(bytes: Buffer, encoding: Encoding, optional = false, hold?: Hold): Promise<Document> {
  if (bytes.length === 0 && optional) return parseDocument("{}");
  if (nameOf(encoding) === "zstd") return parseBody(await fromZstd(bytes, hold), undefined);
  const decoder = decoderFor(encoding);
  let plain: Buffer;
  let text: string;
  try {
    plain = decoder ? await readAll(decoder.end(bytes), hold) : bytes;
    text = UTF8.decode(plain);
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new InputError(
      decoder ? `The body is not UTF-8 text compressed with ${encoding}` : "The body is not UTF-8 text",
    );
  }
  return new Received(plain, parseDocument(text).value);
}

/** What goes wrong in reading an answer is the upstream's fault, not the client's. */
export async function readable<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw badAnswer(error instanceof Fault || error instanceof InputError ? messageOf(error) : "it was cut off");
  }
}
