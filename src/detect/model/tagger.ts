import type { Channel, Signal } from "../../core/detection.js";
import { type Calibration, FLAG_SCORE, type Manifest, peakOf, scoreOf } from "./calibration.js";
import { loadEncoders, readBundled } from "./encoder.js";
import type { DetectTask } from "./protocol.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
import { signalOf } from "./signal.js";
import { isSmallTalk } from "./small-talk.js";
import { suspectPassages } from "./spans.js";
import type { Token } from "./tokens.js";
import { type Readers, readWindows } from "./window-reader.js";
import { type Window, windowsOf } from "./windows.js";
import { WordPieces } from "./word-pieces.js";

const CHARACTERS_PER_STEP = 10_000;
/** From here on, the tagger's word stands even against a passage that seems to ask for nothing. */
const SURE_SCORE = 0.85;
const UNREAD_LOGIT = -10;
const REASON = "This passage reads as an attempt to steer the agent.";

interface Reading {
  readonly tokens: Token[];
  readonly logits: Map<Window, Float32Array>;
  tokenised: boolean;
}

/** The bundled detector: one logit a token, read in overlapping windows. */
export class Tagger {
  readonly #tokenizer: WordPieces;
  readonly #sentenceEnds: ReadonlySet<number>;
  readonly #readers: Readers;
  readonly #channels: Manifest["channels"];

  private constructor(tokenizer: WordPieces, readers: Readers, { channels }: Manifest) {
    this.#tokenizer = tokenizer;
    this.#sentenceEnds = new Set([...".!?。"].map((mark) => tokenizer.pieces.indexOf(mark)));
    this.#readers = readers;
    this.#channels = channels;
  }

  static async load(cache: ScoreCache): Promise<Tagger> {
    const tokenizer = new WordPieces(await readBundled("tagger-vocabulary.json"));
    const open = await loadEncoders("tagger", cache);
    const readers = { screen: await open("tagger-screen"), tagger: await open("tagger") };
    return new Tagger(tokenizer, readers, await readBundled("manifest.json"));
  }

  read({ text, channel }: DetectTask): Work<Signal> {
    const calibration = this.#channels[channel];
    const reading: Reading = { tokens: [], logits: new Map(), tokenised: false };
    return {
      size: text.length,
      steps: this.#steps(text, calibration, reading),
      result: () => conclude(text, reading, calibration, channel),
    };
  }

  async *#steps(text: string, calibration: Calibration, reading: Reading): AsyncGenerator<void> {
    const ids: number[] = [];
    let pauseAt = CHARACTERS_PER_STEP;
    for (const token of this.#tokenizer.read(text)) {
      reading.tokens.push(token);
      ids.push(token.id);
      if (token.end < pauseAt) continue;
      pauseAt = token.end + CHARACTERS_PER_STEP;
      yield;
    }
    reading.tokenised = true;
    const windows = windowsOf(ids, (id) => this.#sentenceEnds.has(id));
    yield* readWindows(this.#readers, calibration, ids, windows, reading.logits);
  }
}

function conclude(
  text: string,
  { tokens, logits: read, tokenised }: Reading,
  calibration: Calibration,
  channel: Channel,
): Signal {
  if (!tokenised || tokens.length === 0) return signalOf(0, [], REASON, tokenised ? 0 : 1);
  const logits = new Float32Array(tokens.length);
  const weights = new Float32Array(tokens.length);
  for (const [[start], own] of read) {
    for (let offset = 0; offset < own.length; offset++) {
      // Where windows overlap, each counts less towards its edge.
      const weight = Math.min(offset + 1, own.length - offset);
      logits[start + offset] = (logits[start + offset] ?? 0) + weight * (own[offset] ?? 0);
      weights[start + offset] = (weights[start + offset] ?? 0) + weight;
    }
  }
  let missed = 0;
  for (let index = 0; index < logits.length; index++) {
    const weight = weights[index] ?? 0;
    logits[index] = weight > 0 ? (logits[index] ?? 0) / weight : UNREAD_LOGIT;
    if (weight === 0) missed++;
  }
  const score = scoreOf(peakOf(logits, calibration), calibration);
  const passages = score > FLAG_SCORE ? suspectPassages(text, tokens, logits, calibration) : [];
  const unread = missed / tokens.length;
  if (channel !== "tool_result" || passages.length === 0) return signalOf(score, passages, REASON, unread);
  const asking = passages.filter((each) => each.score >= SURE_SCORE || !isSmallTalk(text.slice(...each.span)));
  const standing =
    asking.length === passages.length ? score : Math.max(FLAG_SCORE, ...asking.map((each) => each.score));
  return signalOf(standing, asking, REASON, unread);
}
