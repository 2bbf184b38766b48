import { type Encode, loadEncoders } from "./encoder.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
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
    const open = await loadEncoders("embedder", cache);
    return new SentenceEmbedder(tokenizer, await open("embedder"));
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
      const vector = await this.#encode(this.#tokenizer.encode(text).slice(0, LONGEST_SENTENCE));
      const length = Math.hypot(...vector);
      vectors.push(vector.map((value) => value / length));
    }
  }
}
