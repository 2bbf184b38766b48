import type { Signal } from "../../core/detection.js";
import { messageOf } from "../../core/errors.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import { readBundled } from "./encoder.js";
import { IntentReader } from "./intent-reader.js";
import {
  type Answer,
  type DetectTask,
  HEARTBEAT_MS,
  type Load,
  type Reply,
  type Request,
  type Task,
} from "./protocol.js";
import { Scheduler, type Work } from "./scheduler.js";
import { ScoreCache } from "./score-cache.js";
import { SentenceEmbedder } from "./sentence-embedder.js";
import { Tagger } from "./tagger.js";
import { Unigram } from "./unigram.js";

interface Loaded {
  readonly detector: { read(task: DetectTask): Work<Signal> } | undefined;
  readonly embedder?: SentenceEmbedder;
  readonly intent?: IntentReader;
}

const scheduler = new Scheduler();

async function loadModels(load: Load): Promise<Loaded> {
  const cache = await ScoreCache.open(load.scoreCacheDir);
  if (load.classifier) {
    const { Classifier } = await import("./classifier.js");
    return { detector: await Classifier.load(load.classifier, cache) };
  }
  const tokenizer = new Unigram(await readBundled("embedder-vocabulary.json"));
  return {
    detector: load.tagger ? await Tagger.load(tokenizer, cache) : undefined,
    embedder: load.embedder ? await SentenceEmbedder.load(tokenizer, cache) : undefined,
    intent: load.embedder ? await IntentReader.load(tokenizer, cache) : undefined,
  };
}

function perform({ detector, embedder, intent }: Loaded, task: Task, budgetMs: number): Promise<Answer<Task>> {
  if (task.kind === "detect" && detector)
    return scheduler.run(detector.read(task), budgetMs, task.tenant ?? DEFAULT_TENANT);
  // A tool call is waiting for these.
  if (task.kind === "embed" && embedder) return scheduler.run(embedder.embed(task.texts), budgetMs);
  if (task.kind === "intent" && intent) return scheduler.run(intent.read(task.excerpts), budgetMs);
  throw new Error(`no model is loaded to ${task.kind}`);
}

async function answer({ id, task, budgetMs }: Request): Promise<void> {
  const deadline = performance.now() + budgetMs;
  try {
    reply({
      kind: "answer",
      id,
      answer: await perform(await loading, task, Math.max(deadline - performance.now(), 0)),
    });
  } catch (error) {
    reply({ kind: "error", id, reason: messageOf(error) });
  }
}

function reply(message: Reply): void {
  // A failed send means that the parent is gone, and `disconnect` follows.
  process.send?.(message, undefined, undefined, () => {});
}

const loading = loadModels(JSON.parse(process.argv[2] ?? "{}") as Load);
loading.then(
  () => reply({ kind: "ready" }),
  (error: unknown) => reply({ kind: "unloadable", reason: messageOf(error) }),
);
process.on("message", (requests: Request[]) => requests.forEach(answer));
process.on("disconnect", () => process.exit());
// Ctrl-C and a service manager signal the whole process group, and the parent still needs answers while it drains.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
setInterval(() => reply({ kind: "alive" }), HEARTBEAT_MS).unref();
