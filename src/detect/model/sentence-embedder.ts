import { type Encode, loadEncoder } from "./encoder.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
import { END, START } from "./tokens.js";
import type { Unigram } from "./unigram.js";

/** The base model was trained on 128 tokens, two of them special. The rest of a text is not read. */
const LONGEST_SENTENCE = 126;

export class SentenceEmbedder {
  readonly #tokenizer: Unigram;
  readonly #encode: Encode;

  private constructor(tokenizer: Unigram, encode: Encode) {
    this.#tokenizer = tokenizer;
    this.#encode = encode;
  }

  static async load(tokenizer: Unigram, cache: ScoreCache): Promise<SentenceEmbedder> {
    return new SentenceEmbedder(tokenizer, await loadEncoder("embedder", cache));
  }

  embed(texts: readonly string[]): Work<Float32Array[]> {
    const vectors: Float32Array[] = [];
    return {
      size: texts.reduce((sum, text) => sum + text.length, 0),
      steps: this.#fill(vectors, texts),
      result(): Float32Array[] {
        if (vectors.length < texts.length) throw new Error("the embeddings were not ready before the deadline");
        return vectors;
      },
    };
  }

  async *#fill(vectors: Float32Array[], texts: readonly string[]): AsyncGenerator<void> {
    for (const text of texts) {
      if (vectors.length > 0) yield;
      const vector = await this.#encode([START, ...this.#tokenizer.encode(text).slice(0, LONGEST_SENTENCE), END]);
      const length = Math.hypot(...vector);
      vectors.push(vector.map((value) => value / length));
    }
  }
}
