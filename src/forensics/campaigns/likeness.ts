import type { Embedder } from "../../core/detection.js";
import { addressesIn } from "../../flow/addresses.js";
import { unmapped } from "../../text/mapped.js";
import { normaliseCharacters } from "../../text/normalise.js";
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

export function cosine(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) return 0;
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

export function vectorToText(vector: Float32Array): string {
  return Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString("base64");
}

export function vectorIn(text: string): Float32Array {
  return new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer);
}
