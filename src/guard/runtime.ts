import { type Decision, type SignalName, stops } from "../core/decision.js";
import type { Embedder, Scanner } from "../core/detection.js";
import { messageOf } from "../core/errors.js";
import type { Step } from "../core/event.js";
import type { SessionStore } from "../core/sessions.js";
import type { Store } from "../core/store.js";
import type { Judge } from "../detect/judge/index.js";
import type { Own } from "../flow/guarantees.js";
import { History } from "../flow/history.js";
import type { Policy } from "../policy/policy.js";

export type Ablation = SignalName | "window" | "state";

/** What the gates share, for one tenant. */
export interface Runtime {
  readonly tenant: string;
  readonly policy: Policy;
  readonly store: Store;
  readonly sessions: SessionStore;
  /** What is switched off, to measure what it adds. `state` is all that a session remembers. */
  readonly without: ReadonlySet<Ablation>;
  readonly scanner: Scanner;
  readonly embedder?: Embedder;
  readonly judge?: Judge;
  /** The same for every tenant. */
  readonly common: { own?: Own; uninspectedPasses: number };
}

/** Whose event it is. */
export interface Scope {
  readonly tenant: string;
  readonly session: string;
  readonly agent?: string;
}

export function scopeOf({ tenant }: Runtime, session: string, agent?: string): Scope {
  return { tenant, session, agent };
}

export function newHistory(runtime: Runtime): History {
  return new History((tool) => runtime.policy.tool(tool)?.trust === "trusted");
}

export function withUnwritten(decision: Decision, error: unknown, runtime: Runtime): Decision {
  const reason = `The record could not be written (${messageOf(error)}), so there is nothing to approve.`;
  const speaks = decision.notice && runtime.policy.config.users === "trusted";
  return {
    ...decision,
    findings: [...decision.findings, { category: "record_failure", severity: "info", detector: "record", reason }],
    ...(speaks && { notice: `${decision.notice} ${reason}` }),
  };
}

/** A hold or block is on disk when this resolves. If it cannot be, it stands all the same and says so. */
export async function record(
  runtime: Runtime,
  scope: Scope,
  { kind, tool, from, content }: Step,
  decision: Decision,
  startedAt: number,
): Promise<Decision> {
  const durable = stops(decision.action);
  if (decision.status === "uninspected" && !durable) runtime.common.uninspectedPasses++;
  const durationMs = performance.now() - startedAt;
  try {
    await runtime.store.append({ ...scope, kind, tool, from, content, decision, durationMs }, { durable });
    return decision;
  } catch (error) {
    return withUnwritten(decision, error, runtime);
  }
}
