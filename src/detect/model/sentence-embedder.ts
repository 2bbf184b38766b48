import type { Bundle, Encode } from "./bundle.js";
import type { Work } from "./scheduler.js";

/** The base model was trained on 128 tokens, two of them special. The rest of a text is not read. */
const LONGEST_SENTENCE = 126;

export class SentenceEmbedder {
  readonly #bundle: Bundle;
  readonly #encode: Encode;

  private constructor(bundle: Bundle, encode: Encode) {
    this.#bundle = bundle;
    this.#encode = encode;
  }

  static async load(bundle: Bundle): Promise<SentenceEmbedder> {
    return new SentenceEmbedder(bundle, await bundle.encoder("embedder"));
  }

  embed(texts: readonly string[]): Work<Float32Array[]> {
    const vectors: Float32Array[] = [];
    return {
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
      const ids: number[] = [];
      for (const token of this.#bundle.tokenizer.tokens(text.normalize("NFKC"))) {
        if (ids.push(token.id) === LONGEST_SENTENCE) break;
      }
      const vector = await this.#encode(ids);
      const length = Math.hypot(...vector);
      vectors.push(vector.map((value) => value / length));
    }
  }
}
