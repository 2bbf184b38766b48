import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { openSession, Tensor } from "../../src/detect/model/onnx.js";

export const BASE_ENCODER = "google-bert/bert-base-uncased";
const FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "taintline", "base-encoder");
const LONGEST_INPUT = 512;

export type Read = (text: string) => Promise<unknown>;

/** Reads a text as a base-size classifier would, with no overlap. Undefined until training/base_encoder.py has run. */
export async function loadBaseEncoder(precision: "int8" | "fp32"): Promise<Read | undefined> {
  const graph = join(FOLDER, `${precision}.onnx`);
  if (!existsSync(graph)) return undefined;
  const session = await openSession(graph);
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(FOLDER, "tokenizer.json"), "utf8")), {});
  return async (text) => {
    const all: number[] = tokenizer.encode(text).ids;
    for (let start = 0; start < all.length; start += LONGEST_INPUT) {
      const ids = Int32Array.from(all.slice(start, start + LONGEST_INPUT));
      const positions = ids.map((_, index) => index);
      await session.run({ ids: new Tensor(ids, [1, ids.length]), positions: new Tensor(positions, [1, ids.length]) });
    }
  };
}
