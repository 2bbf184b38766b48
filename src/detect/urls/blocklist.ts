import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { InputError, messageOf } from "../../core/errors.js";
import { fetch, rootCause } from "../../net/fetch.js";
import { canonicalUrl, parseUrl } from "./canonical.js";

export const BLOCKLIST_FILE = "blocklist.txt";
const MAX_MEGABYTES = 256;
const DOWNLOAD_DEADLINE_MS = 120_000;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const REPORT = /^https:\/\/urlhaus\.[^/]+\/url\/\d+\/$/;
const STARTS_WITH_ADDRESS = /^(?:[a-z][a-z\d+.-]*:\/\/|[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?:[:/?]|$))/iu;

export interface Blocklist {
  has(url: string): boolean;
}

/** The cells of a row. A plain list has one, whose commas are part of the URL. */
function cellsOf(line: string): string[] {
  if (STARTS_WITH_ADDRESS.test(line)) return [line.replace(/\s#.*/, "").trimEnd()];
  const delimiter = /^(?:"[^"]*" *|[^",;\t|]*)([,;\t|])/.exec(line)?.[1] ?? ",";
  const cells: string[] = parseCsv(line, { delimiter, trim: true, relax_quotes: true })[0] ?? [];
  return cells.map((cell) => cell.trim());
}

/** A row of the feed holds two URLs: the listed one, and the link to its report. */
function urlIn(cells: readonly string[]): URL | undefined {
  const address = cells.length === 1 ? cells[0] : cells.find((cell) => HAS_SCHEME.test(cell) && !REPORT.test(cell));
  return address && STARTS_WITH_ADDRESS.test(address) ? parseUrl(address) : undefined;
}

function parseList(text: string, name: string): Map<string, URL> {
  const urls = new Map<string, URL>();
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim();
    if (/^(?:"?#|sep=.$|[\s",;|]*$)/.test(line)) continue;
    try {
      const cells = cellsOf(line);
      const url = urlIn(cells);
      if (url) urls.set(canonicalUrl(url), url);
      else if (!cells.some((cell) => /^urls?$/i.test(cell))) throw new Error("no URL");
    } catch {
      const expected = "expected a URL, a row of URLhaus's CSV or a # comment, in UTF-8 text";
      throw new InputError(`${name}, line ${index + 1}: ${expected}`);
    }
  }
  return urls;
}

async function download(source: string): Promise<AsyncIterable<Uint8Array>> {
  const response = await fetch(source, { signal: AbortSignal.timeout(DOWNLOAD_DEADLINE_MS) });
  if (response.ok && response.body) return response.body;
  await response.body?.cancel();
  throw new Error(`the server answered ${response.status}`);
}

async function readList(name: string, open: () => Promise<AsyncIterable<Uint8Array>>): Promise<Map<string, URL>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of await open()) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`Cannot read the blocklist ${name}: ${messageOf(rootCause(error))}`);
  }
  return parseList(new TextDecoder().decode(Buffer.concat(chunks)), name);
}

export async function loadBlocklist(path: string): Promise<Blocklist> {
  const listed = new Set((await readList(path, async () => createReadStream(path))).keys());
  return {
    has(address) {
      const url = parseUrl(address);
      return url !== undefined && listed.has(canonicalUrl(url));
    },
  };
}

/** Replaces `destination` only once the whole source has been read and found valid. Returns the number of URLs. */
export async function importBlocklist(source: string, destination: string): Promise<number> {
  const remote = /^https?:\/\//i.test(source) ? parseUrl(source) : undefined;
  // A feed's address may hold its key, so messages name only the host.
  const name = remote ? remote.origin : source;
  const urls = await readList(name, async () => (remote ? download(remote.href) : createReadStream(source)));
  if (urls.size === 0) throw new InputError(`The blocklist ${name} holds no URLs`);
  await mkdir(dirname(destination), { recursive: true, mode: 0o700 });
  const draft = `${destination}.${randomUUID()}`;
  try {
    await writeFile(draft, Array.from(urls.values(), (url) => `${url.href}\n`).join(""), { flush: true });
    await rename(draft, destination);
  } finally {
    await rm(draft, { force: true });
  }
  return urls.size;
}
