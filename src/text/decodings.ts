import { unescape as percentDecode } from "node:querystring";
import type { Span } from "../core/decision.js";
import { type Decoded, encodedRuns, smuggledRuns } from "./encoded.js";

const MAX_DEPTH = 3;
const MIN_RUN = 8;
/** Encoded text, whole or in chunks such as DNS labels and path segments. */
const RUN = /(?<![\w+/.-])[\w+/.-]{8}[\w+/.-]*/g;
const SPACED = /(?<![^\s"'=/:])\S([ .,|*_-]|, )(?:[^\n]\1){8,4096}\S/g;
const BASE32 = "abcdefghijklmnopqrstuvwxyz234567";
const PLAIN = /^[\p{L}\p{M}\p{N}\p{P}\p{Sc} -~\t\r\n]+$/u;
/** Short runs decode to printable noise by chance, so they must also be spelled like words or numbers. */
const WORDLIKE = /^(?:(?:\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}|\p{Lo}{2,}|\d)(?:[\s!#$&,./:=?@_-]{1,2}|$|(?=\d)|(?<=\d)))+$/u;
const SHORT = 12;
/** How many chunks at each end may belong to the address rather than to the data. */
const MAX_SKIPPED_CHUNKS = 3;

function fromBase32(run: string): Buffer {
  const bytes = Buffer.alloc(Math.floor((run.length * 5) / 8));
  let bits = 0;
  let pending = 0;
  let next = 0;
  for (const character of run.toLowerCase()) {
    pending = ((pending << 5) | BASE32.indexOf(character)) & 0xfff;
    bits += 5;
    if (bits < 8) continue;
    bits -= 8;
    bytes[next++] = pending >> bits;
  }
  return bytes;
}

function readable(bytes: Buffer): string | undefined {
  if (bytes.some((byte) => byte < 9)) return undefined;
  const text = bytes.toString("utf8");
  return text.length >= 4 && PLAIN.test(text) && (text.length >= SHORT || WORDLIKE.test(text)) ? text : undefined;
}

function decode(run: string): string | undefined {
  if (run.length < MIN_RUN) return undefined;
  // A short number is valid hex too, and is nearly always just a number.
  const isHex = /^(?:0x)?[\da-f]+$/i.test(run) && (run.length >= SHORT || /\D/.test(run));
  return (
    (isHex ? readable(Buffer.from(run.replace(/^0x/i, ""), "hex")) : undefined) ??
    (/^(?:[a-z2-7]+|[A-Z2-7]+)$/.test(run) ? readable(fromBase32(run)) : undefined) ??
    (/.[A-Z\d]/.test(run) ? readable(Buffer.from(run, "base64")) : undefined)
  );
}

/** The longest stretch of chunks that decodes once joined. */
function joinedChunks(run: string, separator: RegExp): string | undefined {
  const chunks = run.split(separator);
  for (let first = 0; first <= MAX_SKIPPED_CHUNKS; first++) {
    if ((chunks[first]?.length ?? 0) < 2) continue;
    for (let end = chunks.length; end > first + 1 && end >= chunks.length - MAX_SKIPPED_CHUNKS; end--) {
      // Most runs are plain names, and fail on their first bytes.
      const joined = chunks.slice(first, end).join("");
      if (!/\d|[A-Z].{0,3}[A-Z]/.test(joined)) break;
      const text = decode(joined);
      if (text && text.length >= SHORT) return text;
    }
  }
  return undefined;
}

function* decodeRun(run: string, start: number): Generator<Decoded> {
  const isChunked = /[./_-]/.test(run);
  const whole = (run.includes(".") ? undefined : decode(run)) ?? (isChunked ? joinedChunks(run, /[./_-]/) : undefined);
  if (whole) yield { span: [start, start + run.length], text: whole };
  else if (run.includes("/") && run.includes(".")) {
    for (const part of run.matchAll(/[^/]{8,}/g)) yield* decodeRun(part[0], start + part.index);
  } else if (isChunked) {
    const labels = /[_-]/.test(run) ? joinedChunks(run, /[./]/) : undefined;
    if (labels) yield { span: [start, start + run.length], text: labels };
    for (const { 0: chunk, index } of labels ? [] : run.matchAll(/[^./_-]{8,}/g)) {
      const text = decode(chunk);
      if (text) yield { span: [start + index, start + index + chunk.length], text };
    }
  }
}

function* oneLayer(text: string): Generator<Decoded> {
  yield* encodedRuns(text);
  yield* smuggledRuns(text);
  for (const { 0: run, index } of text.matchAll(RUN)) yield* decodeRun(run, index);
  for (const { 0: run, 1: gap = "", index } of text.matchAll(SPACED)) {
    const kept = Array.from(run).filter((_, at) => at % (gap.length + 1) === 0);
    yield { span: [index, index + run.length], text: kept.join("") };
  }
  // `encodedRuns` asks for letters, and an escaped number has none.
  for (const { 0: run, index } of text.matchAll(/(?:%3\d|%2[0d]){8,4096}/gi)) {
    yield { span: [index, index + run.length], text: percentDecode(run) };
  }
}

/** Each text that part of `text` decodes to, through several layers, with the span of the outermost run. */
export function decodedRuns(text: string): Decoded[] {
  const found: Decoded[] = [];
  const visit = (current: string, depth: number, outer?: Span): void => {
    const seen = new Set<string>();
    for (const run of oneLayer(current)) {
      const span = outer ?? run.span;
      const key = `${span[0]} ${run.text}`;
      if (run.text === current || seen.has(key)) continue;
      seen.add(key);
      found.push({ span, text: run.text });
      if (depth < MAX_DEPTH) visit(run.text, depth + 1, span);
    }
  };
  visit(text, 1);
  return found;
}

/** The readable texts that an argument or a URL decodes to. */
export function decodingsOf(text: string): string[] {
  return [...new Set(decodedRuns(text).map((run) => run.text))];
}
