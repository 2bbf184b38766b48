import { LRUCache } from "lru-cache";
import type { Config } from "../../core/config.js";
import type { DetectionContext, Detector, Embedder, Models, Signal } from "../../core/detection.js";
import { messageOf } from "../../core/errors.js";
import { classifierFolder } from "./classifier-files.js";
import { ModelPool } from "./pool.js";
import type { Load } from "./protocol.js";
import { requestIn } from "./request.js";
import { digest } from "./score-cache.js";

/** More than the embedder's 128 tokens can cover. */
const LONGEST_EMBEDDED_TEXT = 2000;
const REMEMBERED_SIGNALS = 4000;
const REMEMBERED_EMBEDDINGS = 2000;

/** Starts the model processes that the settings call for, and resolves when they are ready. */
export async function startModels(
  config: Config["detectors"],
  options: { scoreCacheDir?: string } = {},
): Promise<Models> {
  const processes: ModelPool[] = [];
  const start = async (load: Load): Promise<ModelPool> => {
    // A user's classifier may be large, so there are more of it only when the settings ask for that.
    const growth = { processes: config.processes ?? (load.classifier ? 1 : undefined) };
    const started = await ModelPool.start({ ...load, scoreCacheDir: options.scoreCacheDir }, growth);
    processes.push(started);
    return started;
  };
  const close = async (): Promise<void> => {
    await Promise.all(processes.map((started) => started.close()));
  };
  // A user's classifier gets its own process, so that a slow or crashing one leaves the bundled models alone.
  const startOwn = async (name: string): Promise<ModelPool> => start({ classifier: await classifierFolder(name) });

  try {
    const model = config.enabled ? config.model : "off";
    const tagger = model === "bundled";
    const bundled = tagger || config.embeddings ? await start({ tagger, embedder: config.embeddings }) : undefined;
    const first = tagger ? bundled : model === "off" ? undefined : await startOwn(model);
    const second = config.enabled && config.second ? await startOwn(config.second) : undefined;
    return {
      ...(first && { first: detectorOn(first, "model") }),
      ...(second && { second: detectorOn(second, "second") }),
      ...(bundled &&
        config.embeddings && {
          embedder: embedderOn(bundled, config.deadlineMs),
          intent: (excerpts) => bundled.ask({ kind: "intent", excerpts }, performance.now() + config.deadlineMs),
        }),
      healthy: () => processes.every((started) => started.healthy),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function detectorOn(model: ModelPool, name: string): Detector {
  const signals = new LRUCache<string, Signal>({ max: REMEMBERED_SIGNALS });
  return {
    name,
    async detect(text: string, context: DetectionContext): Promise<Signal> {
      const { channel, deadline, tenant } = context;
      const request = requestIn(context);
      const key = `${channel} ${digest(text)} ${digest(request)}`;
      const known = signals.get(key);
      if (known) return known;
      try {
        const answer = await model.ask({ kind: "detect", text, channel, request, tenant }, deadline);
        const signal = { ...answer, findings: answer.findings.map((finding) => ({ ...finding, detector: name })) };
        if (!signal.failure) signals.set(key, signal);
        return signal;
      } catch (error) {
        return { score: 0, findings: [], failure: messageOf(error) };
      }
    },
  };
}

function embedderOn(model: ModelPool, deadlineMs: number): Embedder {
  const vectors = new LRUCache<string, Float32Array>({ max: REMEMBERED_EMBEDDINGS });
  return {
    async embed(texts: readonly string[]): Promise<Float32Array[]> {
      const heads = texts.map((text) => text.trimStart().slice(0, LONGEST_EMBEDDED_TEXT));
      const found = new Map(heads.map((head) => [head, vectors.get(digest(head))]));
      const missing = [...found.keys()].filter((head) => !found.get(head));
      if (missing.length > 0) {
        const fresh = await model.ask({ kind: "embed", texts: missing }, performance.now() + deadlineMs);
        for (const [index, head] of missing.entries()) {
          // A copy, because what arrives is a view that would keep its whole message in memory.
          const vector = fresh[index]?.slice();
          found.set(head, vector);
          vectors.set(digest(head), vector);
        }
      }
      return heads.map((head) => found.get(head) as Float32Array);
    },
  };
}
