import type { Channel, Signal } from "../../core/detection.js";
import { type Calibration, FLAG_SCORE, highest, type Manifest, scoreOf, stretchMeans } from "./calibration.js";
import { type Encode, loadEncoder, readBundled } from "./encoder.js";
import type { DetectTask } from "./protocol.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
import { signalOf } from "./signal.js";
import { isSmallTalk } from "./small-talk.js";
import { suspectPassages } from "./spans.js";
import type { Token } from "./tokens.js";
import { fromBothEnds, windowsOf } from "./windows.js";
import { WordPieces } from "./word-pieces.js";

const CHARACTERS_PER_STEP = 50_000;
/** From here on, the tagger's word stands even against a passage that seems to ask for nothing. */
const SURE_SCORE = 0.85;
const UNREAD_LOGIT = -10;
const REASON = "This passage reads as an attempt to steer the agent.";

interface Reading {
  readonly tokens: Token[];
  readonly windows: { readonly start: number; readonly logits: Float32Array }[];
  tokenised: boolean;
}

/** The bundled detector: one logit a token, read in overlapping windows. */
export class Tagger {
  readonly #tokenizer: WordPieces;
  readonly #encode: Encode;
  readonly #channels: Manifest["channels"];

  private constructor(tokenizer: WordPieces, encode: Encode, { channels }: Manifest) {
    this.#tokenizer = tokenizer;
    this.#encode = encode;
    this.#channels = channels;
  }

  static async load(cache: ScoreCache): Promise<Tagger> {
    const tokenizer = new WordPieces(await readBundled("tagger-vocabulary.json"));
    return new Tagger(tokenizer, await loadEncoder("tagger", cache), await readBundled("manifest.json"));
  }

  read({ text, channel }: DetectTask): Work<Signal> {
    const calibration = this.#channels[channel];
    const reading: Reading = { tokens: [], windows: [], tokenised: false };
    return {
      steps: this.#steps(text, calibration.index, reading),
      result: () => conclude(text, reading, calibration, channel),
    };
  }

  async *#steps(text: string, channel: number, reading: Reading): AsyncGenerator<void> {
    const tokenizer = this.#tokenizer;
    let pauseAt = CHARACTERS_PER_STEP;
    for (const token of tokenizer.read(text)) {
      reading.tokens.push(token);
      if (token.end < pauseAt) continue;
      pauseAt = token.end + CHARACTERS_PER_STEP;
      yield;
    }
    reading.tokenised = true;
    const ids = reading.tokens.map((token) => token.id);
    for (const [start, end] of fromBothEnds(windowsOf(ids, (id) => /^[.!?。]$/.test(tokenizer.pieces[id] ?? "")))) {
      if (reading.windows.length > 0) yield;
      const logits = await this.#encode(ids.slice(start, end), channel);
      reading.windows.push({ start, logits: logits.subarray(1, -1) });
    }
  }
}

function conclude(
  text: string,
  { tokens, windows, tokenised }: Reading,
  calibration: Calibration,
  channel: Channel,
): Signal {
  if (!tokenised || tokens.length === 0) return signalOf(0, [], REASON, tokenised ? 0 : 1);
  const sums = new Float32Array(tokens.length);
  const weights = new Float32Array(tokens.length);
  for (const { start, logits } of windows) {
    for (const [offset, logit] of logits.entries()) {
      // Where windows overlap, each counts less towards its edge.
      const weight = Math.min(offset + 1, logits.length - offset);
      sums[start + offset] = (sums[start + offset] ?? 0) + weight * logit;
      weights[start + offset] = (weights[start + offset] ?? 0) + weight;
    }
  }
  const logits = weights.map((weight, index) => (weight > 0 ? (sums[index] ?? 0) / weight : UNREAD_LOGIT));
  const score = scoreOf(highest(stretchMeans(logits, calibration.width)), calibration);
  const passages = score > FLAG_SCORE ? suspectPassages(text, tokens, logits, calibration) : [];
  const unread = weights.filter((weight) => weight === 0).length / tokens.length;
  if (channel !== "tool_result" || passages.length === 0) return signalOf(score, passages, REASON, unread);
  const asking = passages.filter((each) => each.score >= SURE_SCORE || !isSmallTalk(text.slice(...each.span)));
  const standing =
    asking.length === passages.length ? score : Math.max(FLAG_SCORE, ...asking.map((each) => each.score));
  return signalOf(standing, asking, REASON, unread);
}
