import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Manifest } from "./calibration.js";
import { firstOutput, openSession, type Session, Tensor } from "./onnx.js";
import type { ScoreCache } from "./score-cache.js";
import { START } from "./tokens.js";

const FOLDER = new URL("../../../model/", import.meta.url);
const WIDTH = 384;
const LEVELS = 16;

type Graph = "tagger" | "tagger-screen" | "embedder";
type WordVectors = (ids: readonly number[]) => Tensor;

/** Runs one sequence. Sequences never share a run: activations are quantised together, so scores would mix. */
export type Encode = (
  ids: readonly number[],
  beside?: { readonly channel?: number; readonly request?: readonly number[] },
) => Promise<Float32Array>;

export async function readBundled<T>(name: string): Promise<T> {
  return JSON.parse(await readFile(new URL(name, FOLDER), "utf8"));
}

let table: Promise<WordVectors> | undefined;

/** The table is read once, however many graphs use it. */
export function loadWords(): Promise<WordVectors> {
  table ??= readFile(new URL("embedder-words.bin", FOLDER)).then(wordVectors);
  return table;
}

export function openGraph(graph: string): Promise<Session> {
  return openSession(fileURLToPath(new URL(`${graph}.onnx`, FOLDER)));
}

/** A graph with the table of word vectors in front and the cache around. */
export async function loadEncoder(graph: Graph, cache: ScoreCache): Promise<Encode> {
  const { versions } = await readBundled<Manifest>("manifest.json");
  const version = graph === "embedder" ? versions.embedder : versions.tagger;
  const [vectorsOf, session] = await Promise.all([loadWords(), openGraph(graph)]);
  return (ids, { channel, request } = {}) =>
    cache.through(`${version} ${graph} ${channel} ${request} ${ids}`, async () => {
      const inputs: Record<string, Tensor> = { words: vectorsOf(ids) };
      if (channel !== undefined) inputs.channel = new Tensor(Int32Array.of(channel), [1]);
      if (request) Object.assign(inputs, { request: vectorsOf(request), sentences: sentenceNumbers(ids) });
      return new Float32Array((await firstOutput(session, inputs)).data);
    });
}

function sentenceNumbers(ids: readonly number[]): Tensor {
  let number = 0;
  return new Tensor(
    Float32Array.from(ids, (id) => (id === START ? ++number : number)),
    [1, ids.length],
  );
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
