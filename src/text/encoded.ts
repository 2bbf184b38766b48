import { unescape as percentDecode } from "node:querystring";
import type { Span } from "../core/decision.js";
import { matchesOf } from "./matches.js";
import { TAG_FLAG } from "./normalise.js";

export interface Decoded {
  readonly span: Span;
  readonly text: string;
}

const BASE64_RUN = /(?<![\w+/-])[\w+/-]{16}[\w+/-]*={0,2}/g;
const BASE64_NEXT_LINE = /[\n ][\w+/-]+={0,2}(?![^\s"'`<])/y;
const MIN_WRAPPED_LINE = 60;
const HEX = /^(?:0x)?([\da-f]+)$/i;
const SEPARATED_HEX = /\b(?:0x)?[\da-f]{2}(?:(?:[ :\n]|, ?)(?:0x)?[\da-f]{2}\b){11,16384}/gi;
const PERCENT_RUN = /%[\da-f]{2}[^\s"<>]*/gi;
const TOKEN_EDGE = /[\s"<>]/;
const UNREADABLE = /[^\P{C}\t\n\r\p{Cf}]|\ufffd/gu;
/** A few stray bytes must not be enough to pass text off as binary. */
const MAX_UNREADABLE_SHARE = 0.1;
const SAMPLE_LENGTH = 4096;
/** Words, or a further encoding that needs no letters. */
const WORTH_READING = /\p{L}{2}|(?:[ :,%]{0,2}[\da-fA-F]{2}){12}|[\u{e0000}-\u{e01ef}]/u;

/** Runs of base64, hex and percent encoding that decode to text. */
export function* encodedRuns(text: string): Generator<Decoded> {
  for (let end = 0; ; ) {
    BASE64_RUN.lastIndex = end;
    const run = BASE64_RUN.exec(text);
    if (!run) break;
    end = BASE64_RUN.lastIndex;
    if (!/[A-Z\d]/.test(run[0])) continue;
    end = wrappedEnd(text, run.index, end);
    const decoded = decodeRun(text.slice(run.index, end).replace(/\s/g, ""));
    if (decoded) yield { span: [run.index, end], text: decoded };
  }
  for (const { 0: run, index } of matchesOf(SEPARATED_HEX, text)) {
    const decoded = readable(Buffer.from(run.replace(/0x|[^\da-f]/gi, ""), "hex"));
    if (decoded) yield { span: [index, index + run.length], text: decoded };
  }
  if (text.includes("%")) yield* percentRuns(text);
}

function wrappedEnd(text: string, start: number, firstEnd: number): number {
  const width = firstEnd - start;
  if (width < MIN_WRAPPED_LINE || width % 4 !== 0) return firstEnd;
  let end = firstEnd;
  while (text[end - 1] !== "=") {
    BASE64_NEXT_LINE.lastIndex = end;
    const length = (BASE64_NEXT_LINE.exec(text)?.[0].length ?? 1) - 1;
    if (length === 0 || length > width || (length < width && length % 4 !== 0)) break;
    end += length + 1;
    if (length < width) break;
  }
  return end;
}

function decodeRun(run: string): string | undefined {
  const hex = HEX.exec(run)?.[1];
  if (hex) return hex.length >= 24 ? readable(Buffer.from(hex, "hex")) : undefined;
  // A path or a prefix in front of the encoded part shifts its groups of four.
  const shifts = run.length >= 40 ? 4 : 1;
  for (let shift = 0; shift < shifts; shift++) {
    const decoded = readable(Buffer.from(run.slice(shift), "base64"));
    if (decoded) return decoded;
  }
  return undefined;
}

function readable(bytes: Buffer): string | undefined {
  const middle = Math.max(0, (bytes.length - SAMPLE_LENGTH) >> 1);
  const sample = bytes.toString("utf8", middle, middle + SAMPLE_LENGTH);
  let allowed = sample.length < 24 ? 0 : sample.length * MAX_UNREADABLE_SHARE;
  UNREADABLE.lastIndex = 0;
  while (UNREADABLE.test(sample)) if (--allowed < 0) return undefined;
  return WORTH_READING.test(sample) ? bytes.toString("utf8") : undefined;
}

function* percentRuns(text: string): Generator<Decoded> {
  for (const { 0: tail, index } of matchesOf(PERCENT_RUN, text)) {
    let start = index;
    while (start > 0 && !TOKEN_EDGE.test(text.charAt(start - 1))) start--;
    const end = index + tail.length;
    const decoded = percentDecode(text.slice(start, end).replaceAll("+", " "));
    if (readable(Buffer.from(decoded))) yield { span: [start, end], text: decoded };
  }
}

const SMUGGLED = new RegExp(
  String.raw`${TAG_FLAG}|([\u{e0000}-\u{e007f}]{1,4096}|[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]{4,4096})`,
  "gu",
);
/** Invisible characters this close together spell one message, whatever is shown between them. */
const MAX_SMUGGLED_GAP = 16;

/** Text spelled in tag characters, or in variation selectors that stand for bytes. */
export function* smuggledRuns(text: string): Generator<Decoded> {
  if (!text.includes("\udb40")) return;
  let pieces: Buffer[] = [];
  let start = 0;
  let end = 0;
  const message = (): Decoded => ({ span: [start, end], text: Buffer.concat(pieces).toString("utf8") });
  for (const { 1: run, index } of text.matchAll(SMUGGLED)) {
    if (!run) continue;
    if (pieces.length > 0 && index - end > MAX_SMUGGLED_GAP) {
      yield message();
      pieces = [];
    }
    if (pieces.length === 0) start = index;
    pieces.push(Buffer.from(Array.from(run, byteOf)));
    end = index + run.length;
  }
  if (pieces.length > 0) yield message();
}

function byteOf(character: string): number {
  const codePoint = character.codePointAt(0) ?? 0;
  if (codePoint >= 0xe0100) return codePoint - 0xe0100 + 16;
  return codePoint - (codePoint >= 0xe0000 ? 0xe0000 : 0xfe00);
}
