import { type Decision, type Failure, type Finding, type Span, stops } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import { frozen } from "../../core/frozen.js";
import type { Call, CallDecision, OutputFilter } from "../../core/gateway.js";
import { eachLeaf, type Json, type Path } from "../../core/json.js";
import { Pace } from "../../core/pace.js";
import { judgePiece } from "../../decide/links.js";
import { joined, signalsOf } from "../../decide/signals/signals.js";
import { confidentialSieve, type Sieve } from "../../facts/confidential/index.js";
import { type Concern, findingOf } from "../../history/concern.js";
import { indexAhead } from "../../history/indexing/index.js";
import { agentOf } from "../../history/note.js";
import { linkBlocklist } from "../../holds/feedback/blocks.js";
import { decide } from "../../policy/decide.js";
import { actionFor, tierOf } from "../../policy/tiers.js";
import { createSplitter, type Piece } from "../../text/pieces/index.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import { type Runtime, record, type Scope, type Snapshot } from "../runtime.js";
import { findingsOf, Signals } from "../testimony.js";
import { ConfidentialFilter } from "./confidential.js";
import { fencedCall } from "./fences.js";

/** The splitter takes many times the memory of what it is given, so a long text goes in by parts. */
const STRETCH = 16_384;

export interface Answering {
  snapshot(): Snapshot;
  /** Something was flagged lately. Only then does an answer wait to be compared with the request. */
  isUneasy(): boolean;
  decideCall(call: Call): Promise<CallDecision>;
  onEnd?(text: string, decision: Decision): Promise<void>;
}

/** The output gate's running judgement of one answer. */
class OutputReview {
  readonly #findings: Finding[] = [];
  readonly #failures: Failure[] = [];
  readonly #destinations: string[] = [];
  readonly #startedAt = performance.now();
  #score = 0;
  #refusedCall?: Decision;
  #sieve?: Sieve;

  constructor(
    readonly runtime: Runtime,
    readonly scope: Scope,
    readonly answering: Answering,
  ) {}

  /** A filter for one string, which gives what may leave of each stretch of it. The last stretch is marked. */
  filterFor(path: Path): (text: string, isLast: boolean) => Promise<string> {
    const { config } = this.runtime.policy;
    const splitter = createSplitter({ fences: config.calls.fencedBlocks });
    const confidential = config.users === "untrusted" ? this.#confidentialFilter(path) : undefined;
    let offset = 0;
    return async (text, isLast) => {
      let passed = "";
      const pace = new Pace();
      for (let at = 0; at <= text.length; at += STRETCH) {
        if (pace.isDue) await pace.rest();
        const pieces = splitter.push(text.slice(at, at + STRETCH));
        for (const piece of isLast && at + STRETCH > text.length ? [...pieces, ...splitter.end()] : pieces) {
          const reviewed = piece.type === "text" ? piece.raw : await this.#review(piece, path, offset);
          passed += confidential?.push(reviewed, piece.raw.length) ?? reviewed;
          offset += piece.raw.length;
        }
      }
      return isLast && confidential ? passed + confidential.end() : passed;
    };
  }

  #confidentialFilter(path: Path): ConfidentialFilter {
    this.#sieve ??= confidentialSieve(this.answering.snapshot().past, this.scope.endUser);
    return new ConfidentialFilter(this.#sieve, (concern, span, raw) =>
      this.#removes(concern, path, span) ? REDACTION_MARKER : raw,
    );
  }

  async #review(piece: Exclude<Piece, { type: "text" }>, path: Path, offset: number): Promise<string> {
    if (piece.type !== "fence") return this.#reviewLink(piece, path, offset);
    const call = fencedCall(piece);
    const decision = call && (await this.answering.decideCall(call));
    if (decision && stops(decision.action)) {
      this.#refusedCall = decision;
      return `${decision.question ?? decision.notice}\n`;
    }
    // A renderer may not take it for code. The addresses in a call have been judged as where it goes.
    const splitter = createSplitter({ fences: false });
    let [passed, at] = ["", offset];
    for (const inner of [...splitter.push(piece.raw), ...splitter.end()]) {
      const isJudged = inner.type === "invisible" || (inner.type === "link" && (!call || inner.isImage));
      passed += isJudged ? await this.#reviewLink(inner, path, at) : inner.raw;
      at += inner.raw.length;
    }
    return passed;
  }

  async #reviewLink(piece: Exclude<Piece, { type: "text" | "fence" }>, path: Path, offset: number): Promise<string> {
    const { config } = this.runtime.policy;
    const blocklist = await linkBlocklist(this.runtime);
    let concern: Concern | undefined;
    try {
      const { past } = this.answering.snapshot();
      await indexAhead(past);
      concern = judgePiece(piece, past, { config, blocklist });
    } catch (error) {
      this.#failures.push({ detector: "output", reason: messageOf(error) });
      return config.onFailure === "closed" && config.profile !== "observe" ? REDACTION_MARKER : piece.raw;
    }
    if (!concern) return piece.raw;
    if (piece.type === "link") this.#destinations.push(piece.url);
    return this.#removes(concern, path, [offset, offset + piece.raw.length]) ? piece.replacement : piece.raw;
  }

  /** Each is judged alone, since what has been streamed cannot be taken back when a later one adds to it. */
  #removes(concern: Concern, path: Path, span: Span): boolean {
    const { config } = this.runtime.policy;
    this.#score = Math.max(this.#score, concern.score);
    this.#findings.push({ ...findingOf({ ...concern, path }, "output"), span });
    const action = actionFor("output", tierOf(1 - concern.score, config), config);
    return action !== "allow" && action !== "flag" && config.profile !== "observe";
  }

  async finish(content: Json, passed: Json): Promise<Decision> {
    const { runtime, scope, answering } = this;
    const { config } = runtime.policy;
    const step = { kind: "output", content } as const;
    const snapshot = answering.isUneasy() || this.#findings.length > 0 ? answering.snapshot() : undefined;
    const signals = snapshot && new Signals(runtime, snapshot, { step, actor: agentOf(scope) });
    const { doubts = [], failures = [] } = (await signals?.weigh()) ?? {};
    // The text has left by now, so drift can flag an answer and never change what was done with its links.
    const score = Math.max(this.#score, joined(0, doubts, config).score);
    const findings = [...this.#findings, ...findingsOf(doubts)];
    const found = { score, findings, failures: [...this.#failures, ...failures], stage: "flow" } as const;
    const decision = decide("output", found, config, {
      adapt: (action) =>
        action === "allow" || action === "flag" ? action : this.#findings.length > 0 ? "redact" : "flag",
      closed: config.onFailure === "closed" && this.#failures.length > 0 ? "redact" : undefined,
    });
    const recorded = await record(
      runtime,
      scope,
      step,
      { ...decision, ...signalsOf(doubts) },
      {
        startedAt: this.#startedAt,
        request: snapshot?.past.task,
        ...(this.#destinations.length > 0 && { destinations: this.#destinations }),
      },
    );
    const result = this.#refusedCall ?? recorded;
    return frozen(this.#refusedCall || result.action === "redact" ? { ...result, content: passed } : result);
  }
}

export function createOutputFilter(runtime: Runtime, scope: Scope, answering: Answering): OutputFilter {
  const review = new OutputReview(runtime, scope, answering);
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
      const decision = await review.finish(whole, passed);
      await answering.onEnd?.(whole, decision);
      return { text, decision };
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
  const review = new OutputReview(runtime, scope, answering);
  const strings: string[] = [];
  for (const { path, value } of eachLeaf(content)) {
    if (typeof value === "string") strings.push(await review.filterFor(path)(value, true));
  }
  let next = 0;
  const passed: Json = JSON.parse(
    JSON.stringify(content, (_, value) => (typeof value === "string" ? strings[next++] : value)),
  );
  return review.finish(content, passed);
}
