import type { CallFacts } from "./call-facts.js";
import type { EventKind } from "./event.js";
import type { Json, Path } from "./json.js";

export const GATES = ["prompt", "read", "call", "output"] as const;
/** Mildest first. */
export const ACTIONS = ["allow", "flag", "redact", "hold", "block"] as const;
export const TIERS = ["pass", "flag", "quarantine", "block"] as const;
export const SEVERITIES = ["info", "low", "medium", "high"] as const;
export const STAGES = ["none", "rules", "model", "second", "judge", "flow", "intent", "policy", "approval"] as const;
export const ORIGINS = ["operator", "user", "record", "prose", "directive", "model"] as const;
export const VERDICTS = ["threat_detected", "no_threat_detected", "unknown"] as const;

export const SIGNALS = ["instructions", "drift", "provenance", "behaviour"] as const;

export type SignalName = (typeof SIGNALS)[number];
export type Gate = (typeof GATES)[number];
export type Action = (typeof ACTIONS)[number];
export type Tier = (typeof TIERS)[number];
export type Severity = (typeof SEVERITIES)[number];
export type Stage = (typeof STAGES)[number];
export type Origin = (typeof ORIGINS)[number];
export type Verdict = (typeof VERDICTS)[number];
export type Status = "inspected" | "uninspected";

/** `[start, end)` in UTF-16 code units. */
export type Span = readonly [start: number, end: number];

/** Where text lies in an event's content. */
export interface Place {
  readonly span?: Span;
  /** The way to the string, when the content is a structure. */
  readonly path?: Path;
  /** The span lies in the last key of `path`, not in its value. */
  readonly inKey?: true;
}

export interface Finding extends Place {
  /** In snake case, such as `prompt_injection` or `data_exfiltration`. */
  readonly category: string;
  readonly severity: Severity;
  readonly detector: string;
  /** Taintline's own words. Never quotes inspected text. */
  readonly reason: string;
}

/** The category of a mark: a passage that asks for something and may be honest. It is flagged, and never cut. */
export const MARK = "request";

export function isMark({ category, severity }: Pick<Finding, "category" | "severity">): boolean {
  return category === MARK && severity === "low";
}

/** A check that failed, timed out or left part of the input unread. */
export interface Failure {
  readonly detector: string;
  readonly reason: string;
}

/** Who chose one argument of a call. */
export interface ArgumentOrigin {
  readonly path: Path;
  readonly origin: Origin;
  /** The read that holds the value. */
  readonly source?: { readonly tool?: string; readonly from?: string; readonly decision?: string };
}

/** One step on the way from where a text came in to where it was stopped. It holds names, and no content. */
export interface Hop {
  readonly kind: EventKind;
  /** Who read it, received it or acted. */
  readonly agent?: string;
  readonly from?: string;
  readonly tool?: string;
  readonly decision?: string;
  /** Given when the hop lies in another session, from which memory carried it. */
  readonly session?: string;
}

export interface Decision {
  readonly id: string;
  readonly action: Action;
  readonly tier: Tier;
  /** From 0 (malicious) to 1 (safe). */
  readonly trust: number;
  readonly status: Status;
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  /** What to use instead, when redacted. */
  readonly content?: Json;
  readonly gate: Gate;
  /** What settled it. */
  readonly stage: Stage;
  /** For a call: what within that stage, such as `invariant/wipe`, `routine` or `rule/NAME`. */
  readonly decidedBy?: string;
  /** Why the status is `uninspected`. */
  readonly failures?: readonly Failure[];
  /** In `observe`, the action that was not taken. */
  readonly wouldHave?: Action;
  /** For a call: who chose each argument. */
  readonly origins?: readonly ArgumentOrigin[];
  /** For a call: all that it was decided on, but for the words of the request. */
  readonly facts?: CallFacts;
  /** The threat, from 0 to 1, of each stateful signal that saw any. */
  readonly signals?: Readonly<Partial<Record<SignalName, number>>>;
  /** For a hold or block: the origin first, then the relays, and this event last. */
  readonly trace?: readonly Hop[];
  /** For a hold or block: what to tell the user in its place. */
  readonly notice?: string;
}

export function stops(action: Action): action is "hold" | "block" {
  return action === "hold" || action === "block";
}

/** The stage, and what within it settled the decision where that says more. */
export function deciderOf({ stage, decidedBy }: Partial<Pick<Decision, "stage" | "decidedBy">>): string {
  return decidedBy && decidedBy !== stage ? `${stage} (${decidedBy})` : (stage ?? "");
}

export function strongest(actions: Iterable<Action>): Action {
  let rank = 0;
  for (const action of actions) rank = Math.max(rank, ACTIONS.indexOf(action));
  return ACTIONS[rank] ?? "allow";
}

/** Joins independent threat scores, each from 0 to 1. */
export function noisyOr(scores: Iterable<number>): number {
  let trust = 1;
  for (const score of scores) trust *= 1 - score;
  return 1 - trust;
}
