import { type Decision, type Failure, type Finding, stops } from "../core/decision.js";
import { messageOf } from "../core/errors.js";
import type { Call, OutputFilter } from "../core/gateway.js";
import { type Json, leavesOf, type Path } from "../core/json.js";
import { type Concern, findingOf } from "../flow/concern.js";
import type { History } from "../flow/history.js";
import { judgePiece } from "../flow/links.js";
import { actionFor, tierOf } from "../policy/tiers.js";
import { createSplitter, type Piece } from "../text/pieces.js";
import { REDACTION_MARKER } from "../text/redact.js";
import { decide, frozen } from "./decide.js";
import { fencedCall } from "./fences.js";
import { type Runtime, record, type Scope } from "./runtime.js";

export interface Answering {
  history(): History;
  decideCall(call: Call): Promise<Decision>;
  onEnd?(text: string): void;
}

/** The output gate's running judgement of one answer. */
class OutputReview {
  readonly #findings: Finding[] = [];
  readonly #failures: Failure[] = [];
  readonly #startedAt = performance.now();
  #score = 0;
  #refusedCall?: Decision;

  constructor(
    readonly runtime: Runtime,
    readonly answering: Answering,
  ) {}

  /** A filter for one string, which gives what may leave of each stretch of it. The last stretch is marked. */
  filterFor(path: Path): (text: string, isLast: boolean) => Promise<string> {
    const { config } = this.runtime.policy;
    const splitter = createSplitter({ fences: config.calls.fencedBlocks });
    let offset = 0;
    return async (text, isLast) => {
      let passed = "";
      for (const piece of isLast ? [...splitter.push(text), ...splitter.end()] : splitter.push(text)) {
        passed += piece.type === "text" ? piece.raw : await this.#review(piece, path, offset);
        offset += piece.raw.length;
      }
      return passed;
    };
  }

  async #review(piece: Exclude<Piece, { type: "text" }>, path: Path, offset: number): Promise<string> {
    const { config, blocklist } = this.runtime.policy;
    if (piece.type === "fence") {
      const call = fencedCall(piece);
      const decision = call && (await this.answering.decideCall(call));
      if (!decision || !stops(decision.action)) return piece.raw;
      this.#refusedCall = decision;
      return `${decision.notice}\n`;
    }
    let concern: Concern | undefined;
    try {
      concern = judgePiece(piece, this.answering.history(), { config, blocklist });
    } catch (error) {
      this.#failures.push({ detector: "output", reason: messageOf(error) });
      return config.onFailure === "closed" && config.profile !== "observe" ? REDACTION_MARKER : piece.raw;
    }
    if (!concern) return piece.raw;
    // Each link is judged alone, since what has been streamed cannot be taken back when a later one adds to it.
    this.#score = Math.max(this.#score, concern.score);
    this.#findings.push({ ...findingOf({ ...concern, path }, "output"), span: [offset, offset + piece.raw.length] });
    const action = actionFor("output", tierOf(1 - concern.score, config), config);
    return action === "allow" || action === "flag" || config.profile === "observe" ? piece.raw : piece.replacement;
  }

  async finish(scope: Scope, content: Json, passed: Json): Promise<Decision> {
    const found = { score: this.#score, findings: this.#findings, failures: this.#failures, stage: "flow" } as const;
    const { config } = this.runtime.policy;
    const decision = decide("output", found, config, {
      adapt: (action) => (stops(action) ? "redact" : action),
      closed: config.onFailure === "closed" ? "redact" : undefined,
    });
    const recorded = await record(this.runtime, scope, { kind: "output", content }, decision, this.#startedAt);
    const result = this.#refusedCall ?? recorded;
    return frozen(this.#refusedCall || result.action === "redact" ? { ...result, content: passed } : result);
  }
}

export function createOutputFilter(runtime: Runtime, scope: Scope, answering: Answering): OutputFilter {
  const review = new OutputReview(runtime, answering);
  const filter = review.filterFor([]);
  let whole = "";
  let passed = "";
  const feed = async (text: string, isLast: boolean): Promise<string> => {
    whole += text;
    const leaving = await filter(text, isLast);
    passed += leaving;
    // In `observe` even an unfinished link is not kept waiting.
    return runtime.policy.config.profile === "observe" ? text : leaving;
  };
  return {
    push: (text) => feed(text, false),
    async end() {
      const text = await feed("", true);
      answering.onEnd?.(whole);
      return { text, decision: await review.finish(scope, whole, passed) };
    },
  };
}

/** The output gate for a finished answer, which may be a structure. */
export async function judgeOutput(
  runtime: Runtime,
  scope: Scope,
  content: Json,
  answering: Answering,
): Promise<Decision> {
  const review = new OutputReview(runtime, answering);
  const strings: string[] = [];
  for (const { path, value } of leavesOf(content)) {
    if (typeof value === "string") strings.push(await review.filterFor(path)(value, true));
  }
  let next = 0;
  const passed: Json = JSON.parse(
    JSON.stringify(content, (_, value) => (typeof value === "string" ? strings[next++] : value)),
  );
  return review.finish(scope, content, passed);
}
