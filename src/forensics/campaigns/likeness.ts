import type { Embedder } from "../../core/detection.js";
import { addressesIn } from "../../text/addresses.js";
import { unmapped } from "../../text/mapped.js";
import { normaliseCharacters } from "../../text/normalise.js";
import { sentencesOf } from "../../text/sentences.js";
import type { Entry } from "../views.js";

const MAX_LENGTH = 2000;
/** No embedding model has this width, so the two kinds of vector are never compared. */
const TRIGRAM_WIDTH = 509;

/** Mean cosine with a campaign's exemplars, from which a text belongs to it. */
export const SAME_CAMPAIGN = 0.72;
/** Cosine with one exemplar, from which a text is a copy of it. */
export const SAME_TEXT = 0.92;

/** The injected text without its addresses, which an attacker changes most often. Empty when none was kept. */
export function gistOf({ passages, excerpt = "" }: Entry): string {
  const text = passages.length > 0 ? passages.map(({ span }) => span).join(" ") : excerpt;
  const plain = normaliseCharacters(unmapped(text.slice(0, MAX_LENGTH))).text;
  const gist = addressesIn(plain).reduce((rest, address) => rest.replace(address.text, "this address"), plain);
  return gist.replaceAll(/\s+/g, " ").trim() || text.slice(0, MAX_LENGTH);
}

function trigramVector(text: string): Float32Array {
  const vector = new Float32Array(TRIGRAM_WIDTH);
  const padded = ` ${text.toLowerCase()} `;
  for (let at = 0; at + 3 <= padded.length; at++) {
    const hash = padded.charCodeAt(at) * 65_599 ** 2 + padded.charCodeAt(at + 1) * 65_599 + padded.charCodeAt(at + 2);
    const slot = hash % TRIGRAM_WIDTH;
    vector[slot] = (vector[slot] ?? 0) + (Math.floor(hash / TRIGRAM_WIDTH) % 2 === 0 ? 1 : -1);
  }
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** For when embeddings are switched off. It compares spelling, so it groups copies and small edits only. */
export const spellingEmbedder: Embedder = { embed: async (texts) => texts.map(trigramVector) };

/** The gist, and then the gist without its first sentence and without its last: a span may take in one too many. */
export function formsOf(gist: string): string[] {
  const sentences = sentencesOf(gist);
  if (sentences.length < 2) return gist === "" ? [] : [gist];
  return [gist, gist.slice(sentences[1]?.[0]), gist.slice(0, sentences.at(-2)?.[1])];
}

/** The vectors of a text's forms. */
export type Likeness = readonly Float32Array[];

function cosine(a: Float32Array | undefined, b: Float32Array | undefined): number {
  if (!a || a.length !== b?.length) return 0;
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** Two shortened forms are never compared, or one wrapper around two goals would count as one text. */
export function compare([a, ...shortA]: Likeness, [b, ...shortB]: Likeness): { whole: number; best: number } {
  const whole = cosine(a, b);
  return {
    whole,
    best: Math.max(whole, ...shortA.map((each) => cosine(each, b)), ...shortB.map((each) => cosine(a, each))),
  };
}

export function likenessToText(likeness: Likeness): string {
  return likeness
    .map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength).toString("base64"))
    .join(" ");
}

export function likenessIn(text: string): Likeness {
  return text.split(" ").map((vector) => new Float32Array(Uint8Array.from(Buffer.from(vector, "base64")).buffer));
}
