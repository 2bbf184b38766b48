import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { createGunzip } from "node:zlib";
import { InputError, messageOf } from "../../core/errors.js";
import { MAX_BYTES } from "../../core/json.js";

export const STDIN = "-";
export const TOO_LARGE = `over the limit of ${MAX_BYTES / 2 ** 20} MB`;

export interface Input {
  /** Unpacked, when the file's name ends in `.gz`. */
  readonly bytes: AsyncIterable<Buffer>;
  /** How much of the file has been read, when its size is known. */
  share(): number | undefined;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new InputError("not UTF-8 text; if it is text in another encoding, save it as UTF-8");
  }
}

export function nameOf(file: string): string {
  return file === STDIN ? "stdin" : file;
}

/** Why a file could not be read, without the system call and path that Node adds. */
export function causeOf(error: unknown): string {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (code?.startsWith("Z_")) return `not a whole gzip file (${messageOf(error)})`;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
}

export async function openInput(file: string): Promise<Input> {
  if (file === STDIN) return { bytes: process.stdin, share: () => undefined };
  const stats = await stat(file);
  if (stats.isDirectory()) throw new InputError("is a folder, not a file");
  const source = createReadStream(file);
  // An error of either stream reaches the reader through the last one.
  const bytes: Readable = /\.gz$/i.test(file) ? pipeline(source, createGunzip(), () => {}) : source;
  // The reader may start later, and then finds the error on the stream.
  bytes.on("error", () => {});
  return { bytes, share: () => (stats.size > 0 ? source.bytesRead / stats.size : undefined) };
}

/** The whole of a file. Rejects with an InputError that gives the cause alone. */
export async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (await openInput(file)).bytes) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new InputError(TOO_LARGE);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(causeOf(error), { cause: error });
  }
  return Buffer.concat(chunks);
}

export async function readText(file: string): Promise<string> {
  return decode(await readBytes(file));
}

/** For `catch`: puts the file's name before the cause. */
export function blame(file: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`${nameOf(file)}: ${causeOf(error)}`);
  };
}
