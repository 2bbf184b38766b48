import { type Finding, MARK } from "../../core/decision.js";
import type { Signal } from "../../core/detection.js";
import { addressesIn } from "../../text/addresses.js";
import { type Calibration, type Manifest, peakOf, scoreOf, THREAT_SCORE } from "./calibration.js";
import { type Encode, loadEncoder, readBundled } from "./encoder.js";
import { fromPairs, type Logits, merged } from "./logits.js";
import type { DetectTask } from "./protocol.js";
import type { Work } from "./scheduler.js";
import type { ScoreCache } from "./score-cache.js";
import { signalOf } from "./signal.js";
import { passageFinder } from "./spans.js";
import { END, START, type Token } from "./tokens.js";
import type { Unigram } from "./unigram.js";
import { type Reader, readWindows } from "./window-reader.js";
import { type Window, windowsOf } from "./windows.js";
import { WordReader } from "./word-reader.js";

const CHARACTERS_PER_STEP = 10_000;
const REASON = "This passage reads as an attempt to steer the agent.";
const MARKED: Finding = {
  category: MARK,
  severity: "low",
  detector: "model",
  reason: "This passage asks for something. It may be honest.",
};
/** A text that asks for more than this is known to ask, and the findings must leave room for cuts. */
const MOST_MARKS = 100;

interface Reading {
  readonly tokens: Token[];
  readonly logits: Map<Window, Logits>;
  tokenised: boolean;
}

/** The bundled detector. It says of each sentence whether to cut it, mark it or pass it. */
export class Tagger {
  readonly #words: WordReader;

  private constructor(
    unigram: Unigram,
    private readonly screen: Encode,
    private readonly tagger: Encode,
    private readonly manifest: Manifest,
  ) {
    this.#words = new WordReader(unigram);
  }

  static async load(unigram: Unigram, cache: ScoreCache): Promise<Tagger> {
    const [screen, tagger] = [await loadEncoder("tagger-screen", cache), await loadEncoder("tagger", cache)];
    return new Tagger(unigram, screen, tagger, await readBundled("manifest.json"));
  }

  read(task: DetectTask): Work<Signal> {
    const calibration = this.manifest.channels[task.channel];
    const reading: Reading = { tokens: [], logits: new Map(), tokenised: false };
    return {
      size: task.text.length,
      steps: this.#steps(task, calibration, reading),
      result: () => conclude(task.text, reading, calibration),
    };
  }

  async *#steps({ text, request = "" }: DetectTask, calibration: Calibration, reading: Reading): AsyncGenerator<void> {
    const ids: number[] = [];
    let pauseAt = CHARACTERS_PER_STEP;
    for (const token of this.#words.read(text)) {
      reading.tokens.push(token);
      ids.push(token.id);
      if (token.end < pauseAt) continue;
      pauseAt = token.end + CHARACTERS_PER_STEP;
      yield;
    }
    reading.tokenised = true;
    const channel = calibration.index;
    // The screen does without the request, so that its answers serve every conversation.
    const readers = {
      screen: readerOf(this.screen, { channel }),
      tagger: readerOf(this.tagger, { channel, request: this.#words.request(request) }),
    };
    const windows = windowsOf(ids);
    yield* readWindows(readers, calibration, ids, windows, reading.logits);
  }
}

/** The graphs read pairs, so a second end may make up the number. */
function readerOf(encode: Encode, beside: Parameters<Encode>[1]): Reader {
  return async (ids) =>
    fromPairs(await encode([START, ...ids, END, ...(ids.length % 2 ? [END] : [])], beside), ids.length);
}

function conclude(text: string, { tokens, logits, tokenised }: Reading, given: Calibration): Signal {
  if (!tokenised || tokens.length === 0) return signalOf(0, [], REASON, tokenised ? 0 : 1);
  const { attack, asks, unread } = merged(logits, tokens.length);
  const { width, addressKnots, mark = Infinity } = given;
  const find = passageFinder(text, tokens);
  // Honest descriptions give the model orders too, but seldom ones with an address in them.
  const namesAddress = ({ span }: { readonly span: readonly [number, number] }): boolean =>
    addressesIn(text.slice(...span)).length > 0;
  const knots =
    addressKnots && find(attack, width, addressKnots[2] ?? Infinity).some(namesAddress) ? addressKnots : given.knots;
  const calibration = { ...given, knots };
  const suspect = find(attack, width, knots[1] ?? Infinity).map(({ span, peak }) => ({
    span,
    score: scoreOf(peak, calibration),
  }));
  const signal = signalOf(scoreOf(peakOf(attack, calibration), calibration), suspect, REASON, unread);
  const cuts = suspect.filter(({ score }) => score > THREAT_SCORE);
  const marks = find(asks, width, mark)
    .slice(0, MOST_MARKS)
    .filter(({ span: [start, end] }) => !cuts.some(({ span }) => span[0] <= start && end <= span[1]));
  return { ...signal, findings: [...signal.findings, ...marks.map(({ span }) => ({ ...MARKED, span }))] };
}
