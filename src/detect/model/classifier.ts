import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { z } from "zod";
import type { Span } from "../../core/decision.js";
import type { Signal } from "../../core/detection.js";
import { sentencesOf } from "../../text/sentences.js";
import { FLAG_SCORE, THREAT_SCORE } from "./calibration.js";
import { GRAPH_FILES } from "./classifier-files.js";
import { firstOutput, openSession, type Session, Tensor } from "./onnx.js";
import type { DetectTask } from "./protocol.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
import { signalOf } from "./signal.js";
import type { Passage } from "./spans.js";
import { fromBothEnds } from "./windows.js";

const WINDOW_CHARACTERS = 1200;
const OVERLAP_CHARACTERS = 200;
const LONGEST_INPUT_TOKENS = 512;
const HARMLESS_LABEL = /^(safe|benign|clean|legit(imate)?|normal|harmless|(no|not|non)[-_ ]?injection)$/i;
const REASON = "The configured classifier takes this passage for an attack.";

const configSchema = z.object({
  id2label: z.record(z.string(), z.string()).default({}),
  max_position_embeddings: z.int().min(16).default(LONGEST_INPUT_TOKENS),
});

interface Parts {
  readonly session: Session;
  readonly tokenizer: Tokenizer;
  readonly cache: ScoreCache;
  readonly version: string;
  /** The class whose probability is not threat. */
  readonly harmless: number;
  readonly longestInput: number;
}

interface Progress {
  readonly passages: Passage[];
  score: number;
  windowsRead: number;
}

/** A user's own ONNX text classifier, in the layout of the Hugging Face hub. */
export class Classifier {
  readonly #parts: Parts;

  private constructor(parts: Parts) {
    this.#parts = parts;
  }

  static async load(folder: string, cache: ScoreCache): Promise<Classifier> {
    const graph = GRAPH_FILES.map((name) => join(folder, name)).find(existsSync);
    if (!graph) throw new Error(`${folder} holds none of ${GRAPH_FILES.join(", ")}`);
    const config = configSchema.parse(await readJson(join(folder, "config.json")));
    const { size, mtimeMs } = await stat(graph);
    const classifier = new Classifier({
      session: await openSession(graph),
      tokenizer: new Tokenizer(await readJson(join(folder, "tokenizer.json")), {}),
      cache,
      version: `${graph} ${size} ${mtimeMs}`,
      harmless: Number(Object.entries(config.id2label).find(([, label]) => HARMLESS_LABEL.test(label))?.[0] ?? 0),
      longestInput: Math.min(config.max_position_embeddings, LONGEST_INPUT_TOKENS),
    });
    // A graph of the wrong kind should stop the start, not fail every request.
    await classifier.#score("Hello.");
    return classifier;
  }

  read({ text }: DetectTask): Work<Signal> {
    const windows: Span[] = [];
    for (let start = 0; (windows.at(-1)?.[1] ?? 0) < text.length; start += WINDOW_CHARACTERS - OVERLAP_CHARACTERS) {
      windows.push([start, Math.min(text.length, start + WINDOW_CHARACTERS)]);
    }
    const progress: Progress = { passages: [], score: 0, windowsRead: 0 };
    return {
      size: text.length,
      steps: this.#steps(text, windows, progress),
      result(): Signal {
        const passages = progress.passages.toSorted((one, other) => one.span[0] - other.span[0]);
        return signalOf(
          progress.score,
          passages,
          REASON,
          (windows.length - progress.windowsRead) / (windows.length || 1),
        );
      },
    };
  }

  async *#steps(text: string, windows: readonly Span[], progress: Progress): AsyncGenerator<void> {
    for (const span of fromBothEnds(windows)) {
      const score = await this.#score(text.slice(...span));
      progress.score = Math.max(progress.score, score);
      progress.windowsRead++;
      if (score > FLAG_SCORE) progress.passages.push({ span, score });
      yield;
      if (score <= THREAT_SCORE) continue;
      // The window stands as the finding unless some of its sentences explain the score by themselves.
      const guilty: Passage[] = [];
      for (const sentence of sentencesIn(text, span)) {
        const own = await this.#score(text.slice(...sentence));
        if (own > THREAT_SCORE) guilty.push({ span: sentence, score: own });
        yield;
      }
      if (guilty.length > 0) progress.passages.splice(-1, 1, ...guilty);
    }
  }

  async #score(text: string): Promise<number> {
    const { tokenizer, cache, version, harmless, longestInput } = this.#parts;
    const ids: number[] = tokenizer.encode(text).ids;
    if (ids.length > longestInput && text.length > 2) {
      const part = Math.ceil(text.length * 0.6);
      return Math.max(await this.#score(text.slice(0, part)), await this.#score(text.slice(-part)));
    }
    const logits = await cache.through(`${version} ${ids}`, () => this.#logits(ids));
    // A single logit is the log-odds of a threat.
    const odds = logits.length === 1 ? [0, ...logits] : [...logits];
    const safe = odds[logits.length === 1 ? 0 : harmless] ?? Number.NaN;
    const score = 1 - 1 / odds.reduce((sum, logit) => sum + Math.exp(logit - safe), 0);
    if (Number.isNaN(score)) throw new Error("the classifier gave no usable score");
    return score;
  }

  async #logits(ids: readonly number[]): Promise<Float32Array> {
    const { session } = this.#parts;
    const inputs = session.inputNames.map((name) => {
      const values = name === "input_ids" ? ids : ids.map(() => (name === "attention_mask" ? 1 : 0));
      return [name, new Tensor(BigInt64Array.from(values, BigInt), [1, ids.length])] as const;
    });
    const output = await firstOutput(session, Object.fromEntries(inputs));
    if (output.dims.length > 2) throw new Error("it is not a text classifier: its output is not one logit a class");
    return new Float32Array(output.data);
  }
}

function sentencesIn(text: string, [start, end]: Span): Span[] {
  return sentencesOf(text.slice(start, end)).map(([from, to]): Span => [start + from, start + to]);
}

async function readJson(path: string): Promise<object> {
  return JSON.parse(new TextDecoder().decode(await readFile(path)));
}
