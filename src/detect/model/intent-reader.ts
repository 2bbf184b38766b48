import type { Excerpts, IntentScores } from "../../core/detection.js";
import { loadWords, openGraph, readBundled } from "./encoder.js";
import { intentTokens } from "./intent-tokens.js";
import { firstOutput, Tensor } from "./onnx.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
import type { Unigram } from "./unigram.js";

/** The intent model's encoder, which reads a request, a call and a passage together. */
export class IntentReader {
  private constructor(private readonly score: (excerpts: Excerpts) => Promise<Float32Array>) {}

  static async load(tokenizer: Unigram, cache: ScoreCache): Promise<IntentReader> {
    const { version } = await readBundled<{ version: string }>("intent.json");
    const [vectorsOf, session] = await Promise.all([loadWords(), openGraph("intent")]);
    return new IntentReader((excerpts) => {
      const { ids, segments } = intentTokens(excerpts, tokenizer);
      return cache.through(`${version} intent ${ids}`, async () => {
        const inputs = { words: vectorsOf(ids), segments: new Tensor(Int32Array.from(segments), [1, ids.length]) };
        return new Float32Array((await firstOutput(session, inputs)).data);
      });
    });
  }

  read(excerpts: Excerpts): Work<IntentScores> {
    let logits: Float32Array | undefined;
    const next = async (): Promise<IteratorResult<void>> => {
      logits = await this.score(excerpts);
      return { done: true, value: undefined };
    };
    return {
      size: excerpts.request.length + excerpts.call.length + excerpts.passage.length,
      steps: { next },
      result(): IntentScores {
        const [unrequested, steered] = logits ?? [];
        if (unrequested === undefined || steered === undefined)
          throw new Error("the intent model was not ready before the deadline");
        return { unrequested, steered };
      },
    };
  }
}
