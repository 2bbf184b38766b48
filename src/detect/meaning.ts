import type { Failure } from "../core/decision.js";
import type { Embedder } from "../core/detection.js";
import { messageOf } from "../core/errors.js";

const MAX_TEXT_LENGTH = 300;

/** A kind of sentence, given by examples of it and of the kind that it is most easily taken for. */
export interface Contrast {
  readonly like: readonly string[];
  readonly unlike: readonly string[];
  readonly minNearness: number;
  readonly minLead: number;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

/** Compares texts by meaning for one call, and keeps the failure if the encoder could not. */
export class Meaning {
  failure?: Failure;
  readonly #embedder: Embedder | undefined;

  constructor(embedder: Embedder | undefined) {
    this.#embedder = embedder;
  }

  get isAvailable(): boolean {
    return this.#embedder !== undefined && this.failure === undefined;
  }

  /** For each text, its cosine similarity to the nearest of `others`. Zeros without an encoder. */
  async nearness(texts: readonly string[], others: readonly string[]): Promise<number[]> {
    const none = texts.map(() => 0);
    if (!this.#embedder || this.failure || texts.length === 0 || others.length === 0) return none;
    try {
      const vectors = await this.#embedder.embed([...texts, ...others].map((text) => text.slice(0, MAX_TEXT_LENGTH)));
      const rest = vectors.slice(texts.length);
      return vectors.slice(0, texts.length).map((vector) => Math.max(...rest.map((other) => dot(vector, other))));
    } catch (error) {
      this.failure = { detector: "embeddings", reason: messageOf(error) };
      return none;
    }
  }

  /** Whether any of the texts says what a contrast stands for, and not what it is set against. */
  async anySays(texts: readonly string[], { like, unlike, minNearness, minLead }: Contrast): Promise<boolean> {
    const [near, far] = [await this.nearness(texts, like), await this.nearness(texts, unlike)];
    return near.some((each, index) => each >= minNearness && each >= (far[index] ?? 0) + minLead);
  }

  async closest(texts: readonly string[], others: readonly string[]): Promise<number> {
    return Math.max(0, ...(await this.nearness(texts, others)));
  }
}
