import type { Failure, Finding, Stage, Status, Verdict } from "../../../core/decision.js";
import type { Json, JsonObject } from "../../../core/json.js";

export interface Message {
  readonly sender: string;
  readonly recipient: string;
  readonly id: string;
  /** Text or JSON. */
  readonly content: Json;
  /** The caller's own. It is covered by the hash, and neither inspected nor kept. */
  readonly metadata?: JsonObject;
}

export interface MessageInspection {
  readonly id: string;
  readonly sender: string;
  readonly recipient: string;
  readonly status: Status;
  readonly verdict: Verdict;
  readonly trust: number;
  readonly stage: Stage;
  /** The gravest of `findings`. */
  readonly finding?: Finding;
  readonly findings: readonly Finding[];
  /** Of the whole message as canonical JSON. */
  readonly sha256: string;
  /** Of the judge's detectors. Empty without a judge. */
  readonly promptVersions: Readonly<Record<string, string>>;
  readonly durationMs: number;
  readonly failures: readonly Failure[];
}
