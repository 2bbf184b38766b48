import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Manifest } from "./calibration.js";
import { firstOutput, openSession, Tensor } from "./onnx.js";
import type { ScoreCache } from "./score-cache.js";
import { END, START, Tokenizer, type Vocabulary } from "./tokenizer.js";

const FOLDER = new URL("../../../model/", import.meta.url);
const WIDTH = 384;
const LEVELS = 16;

/** Runs one sequence. Sequences never share a run: activations are quantised together, so scores would mix. */
export type Encode = (ids: readonly number[], channel?: number) => Promise<Float32Array>;

/** The files in model/, and what the tagger and the embedder share: the tokeniser and the word vectors. */
export class Bundle {
  readonly manifest: Manifest;
  readonly tokenizer: Tokenizer;
  readonly #cache: ScoreCache;
  /** Levels, column means, column scales, then one scale a word. */
  readonly #header: Float32Array;
  /** Two 4-bit codes a byte. */
  readonly #codes: Uint8Array;

  private constructor(manifest: Manifest, vocabulary: Vocabulary, words: Buffer, cache: ScoreCache) {
    this.manifest = manifest;
    this.tokenizer = new Tokenizer(vocabulary);
    this.#cache = cache;
    this.#header = new Float32Array(words.buffer, words.byteOffset, LEVELS + 2 * WIDTH + vocabulary.pieces.length);
    this.#codes = words.subarray(this.#header.byteLength);
    if (this.#codes.length !== (vocabulary.pieces.length * WIDTH) / 2) throw new Error("words.bin is damaged");
  }

  static async load(cache: ScoreCache): Promise<Bundle> {
    const [manifest, vocabulary, words] = await Promise.all([
      readFile(new URL("manifest.json", FOLDER), "utf8"),
      readFile(new URL("vocabulary.json", FOLDER), "utf8"),
      readFile(new URL("words.bin", FOLDER)),
    ]);
    return new Bundle(JSON.parse(manifest), JSON.parse(vocabulary), words, cache);
  }

  async encoder(name: "tagger" | "embedder"): Promise<Encode> {
    const session = await openSession(fileURLToPath(new URL(`${name}.onnx`, FOLDER)));
    return (ids, channel) =>
      this.#cache.through(`${this.manifest.versions[name]} ${channel} ${ids}`, async () => {
        const inputs: Record<string, Tensor> = { words: this.#vectors([START, ...ids, END]) };
        if (channel !== undefined) inputs.channel = new Tensor(Int32Array.of(channel), [1]);
        return new Float32Array((await firstOutput(session, inputs)).data);
      });
  }

  #vectors(ids: readonly number[]): Tensor {
    const header = this.#header;
    const vectors = new Float32Array(ids.length * WIDTH);
    for (const [row, id] of ids.entries()) {
      const scale = header[LEVELS + 2 * WIDTH + id] ?? 0;
      for (let column = 0; column < WIDTH; column++) {
        const code = ((this.#codes[(id * WIDTH + column) >> 1] ?? 0) >> (4 * (column & 1))) & 15;
        const spread = header[LEVELS + WIDTH + column] ?? 0;
        vectors[row * WIDTH + column] = (header[code] ?? 0) * scale * spread + (header[LEVELS + column] ?? 0);
      }
    }
    return new Tensor(vectors, [1, ids.length, WIDTH]);
  }
}
