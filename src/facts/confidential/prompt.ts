import { LRUCache } from "lru-cache";
import type { Span } from "../../core/decision.js";
import { fold } from "../../text/fold.js";
import { sentencesOf } from "../../text/sentences.js";
import { lettersOf } from "./letters.js";

/** A copy is noticed once this many letters in a row are the prompt's. */
export const ANCHOR = 12;
const MAX_LENGTH = 1_000_000;
const MAX_ENCODED = 16_000;
const LONGEST_PASSAGE = 600;
const PASSAGES = [
  /.+/g,
  /(?:.*\S.*\r?\n?)+/g,
  /"[^"]*"|“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»|「[^「」]*」|(?<!\w)'.*?'(?!\w)/g,
];

function hashAt(letters: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + ANCHOR; at++) hash = Math.imul(hash ^ letters.charCodeAt(at), 0x01000193);
  return hash >>> 4;
}

/** What a model makes of a text when it is told to disguise it. Base64 reads differently at each of three offsets. */
function encodingsOf(text: string): string[] {
  const bytes = Buffer.from(text);
  const rot13 = (letter: string): string => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26));
  return [
    ...[0, 1, 2].map((offset) => fold(bytes.subarray(offset).toString("base64"))),
    bytes.toString("hex"),
    fold(encodeURIComponent(text.toWellFormed())),
    lettersOf(text.toLowerCase().replaceAll(/[a-z]/g, rot13)),
    lettersOf([...text].reverse().join("")),
  ];
}

/** A system prompt, laid out so that a copy can be followed letter by letter. All places count letters. */
export class PromptIndex {
  /** The prompt's letters, and then those of its encodings. */
  readonly letters: string;
  /** Of the prompt alone. */
  readonly length: number;
  readonly sentences: readonly Span[];
  /** The lines, paragraphs and quotations after the opening. Any one of them may be there to be told. */
  readonly passages: readonly Span[];
  /** By the hash of an anchor, where it first ends. */
  readonly #ends: Uint32Array;

  constructor(text: string) {
    const places = new Uint32Array(text.length + 1);
    let [letters, at] = ["", 0];
    for (const char of text) {
      letters += lettersOf(char);
      at += char.length;
      places[at] = letters.length;
    }
    const placed = ([start, end]: Span): Span => [places[start] ?? 0, places[end] ?? 0];
    this.length = letters.length;
    this.sentences = sentencesOf(text).map(placed);
    this.passages = PASSAGES.flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ index, 0: found }) => placed([index, index + found.length]))
      .filter(([start, end]) => start > 0 && end - start >= ANCHOR && end - start <= LONGEST_PASSAGE);
    this.letters = [letters, ...encodingsOf(text.slice(0, MAX_ENCODED))].join(" ");
    this.#ends = new Uint32Array(8 * this.letters.length + 1);
    for (let end = this.letters.length; end >= ANCHOR; end--)
      this.#ends[hashAt(this.letters, end - ANCHOR) % this.#ends.length] = end;
  }

  /** Where these letters first end. One anchor in ten is lost to another's hash, and the next one then serves. */
  find(anchor: string): number | undefined {
    const end = anchor.length === ANCHOR ? this.#ends[hashAt(anchor, 0) % this.#ends.length] : 0;
    return end && this.letters.startsWith(anchor, end - ANCHOR) ? end : undefined;
  }
}

const indexes = new LRUCache<string, PromptIndex>({
  maxSize: 2_000_000,
  sizeCalculation: ({ letters }) => letters.length + 1,
  memoMethod: (text) => new PromptIndex(text),
});

export function indexOfPrompt(text: string): PromptIndex {
  return indexes.memo(text.slice(0, MAX_LENGTH));
}
