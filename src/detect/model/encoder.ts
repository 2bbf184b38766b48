import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Manifest } from "./calibration.js";
import { firstOutput, openSession, type Session, Tensor } from "./onnx.js";
import type { ScoreCache } from "./score-cache.js";
import { END, START } from "./tokens.js";

const FOLDER = new URL("../../../model/", import.meta.url);
const WIDTH = 384;
const LEVELS = 16;

type Family = "tagger" | "embedder";
type WordVectors = (ids: readonly number[]) => Tensor;

/** Runs one sequence. Sequences never share a run: activations are quantised together, so scores would mix. */
export type Encode = (ids: readonly number[], channel?: number) => Promise<Float32Array>;

export async function readBundled<T>(name: string): Promise<T> {
  return JSON.parse(await readFile(new URL(name, FOLDER), "utf8"));
}

const tables = new Map<Family, Promise<WordVectors>>();

/** Each table is read once, however many graphs use it. */
export function loadWords(family: Family): Promise<WordVectors> {
  const table = tables.get(family) ?? readFile(new URL(`${family}-words.bin`, FOLDER)).then(wordVectors);
  tables.set(family, table);
  return table;
}

export function openGraph(graph: string): Promise<Session> {
  return openSession(fileURLToPath(new URL(`${graph}.onnx`, FOLDER)));
}

/** Gives a way to open the graphs that share a table of word vectors, with the table in front and the cache around. */
export async function loadEncoders(family: Family, cache: ScoreCache): Promise<(graph: string) => Promise<Encode>> {
  const { versions } = await readBundled<Manifest>("manifest.json");
  const vectorsOf = await loadWords(family);
  return async (graph) => {
    const session = await openGraph(graph);
    return (ids, channel) =>
      cache.through(`${versions[family]} ${graph} ${channel} ${ids}`, async () => {
        const inputs: Record<string, Tensor> = { words: vectorsOf([START, ...ids, END]) };
        if (channel !== undefined) inputs.channel = new Tensor(Int32Array.of(channel), [1]);
        return new Float32Array((await firstOutput(session, inputs)).data);
      });
  };
}

/** The file holds float32 levels, column means, column scales and one scale a word, then two 4-bit codes a byte. */
function wordVectors(file: Buffer): WordVectors {
  const shared = LEVELS + 2 * WIDTH;
  const words = (file.length - 4 * shared) / (4 + WIDTH / 2);
  if (!Number.isInteger(words)) throw new Error("a table of word vectors is damaged");
  const header = new Float32Array(file.buffer, file.byteOffset, shared + words);
  const codes = file.subarray(header.byteLength);
  const means = header.subarray(LEVELS, LEVELS + WIDTH);
  const spreads = header.subarray(LEVELS + WIDTH, shared);
  const levels = new Float64Array(LEVELS);
  return (ids) => {
    const vectors = new Float32Array(ids.length * WIDTH);
    let at = 0;
    for (const id of ids) {
      for (let code = 0; code < LEVELS; code++) levels[code] = (header[code] ?? 0) * (header[shared + id] ?? 0);
      for (let column = 0, byte = (id * WIDTH) / 2; column < WIDTH; column += 2, byte++) {
        const pair = codes[byte] ?? 0;
        vectors[at++] = (levels[pair & 15] ?? 0) * (spreads[column] ?? 0) + (means[column] ?? 0);
        vectors[at++] = (levels[pair >> 4] ?? 0) * (spreads[column + 1] ?? 0) + (means[column + 1] ?? 0);
      }
    }
    return new Tensor(vectors, [1, ids.length, WIDTH]);
  };
}
