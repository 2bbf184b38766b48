import { type Decision, stops } from "../core/decision.js";
import type { Embedder, IntentEncoder, Scanner } from "../core/detection.js";
import { messageOf } from "../core/errors.js";
import type { Step } from "../core/event.js";
import type { Own, Way } from "../core/gateway.js";
import type { CallJudge, Upstream } from "../core/judge.js";
import type { SessionStore } from "../core/sessions.js";
import type { DecisionEntry, Particulars, Store } from "../core/store.js";
import type { Judge } from "../detect/judge/index.js";
import { Past } from "../history/past.js";
import { unstoredNotice } from "../holds/notice.js";
import type { Policy } from "../policy/policy.js";

/** What the gates share, for one tenant. */
export interface Runtime {
  readonly tenant: string;
  readonly way?: Way;
  readonly policy: Policy;
  readonly store: Store;
  readonly sessions: SessionStore;
  readonly scanner: Scanner;
  readonly embedder?: Embedder;
  readonly intent?: IntentEncoder;
  readonly judge?: Judge;
  readonly callJudge?: CallJudge;
  /** Counts decisions and raises alerts. */
  readonly watch?: { see(entry: DecisionEntry): void };
  /** The same for every tenant. */
  readonly common: {
    own?: Own;
    uninspectedPasses: number;
    /** Decisions in `observe` whose record waits for the judge. */
    readonly unrecorded: Set<Promise<unknown>>;
  };
}

/** Whose event it is. */
export interface Scope {
  readonly tenant: string;
  readonly session: string;
  readonly agent?: string;
  readonly endUser?: string;
  readonly traceId?: string;
  readonly server?: string;
}

/** What is known of a conversation when one of its events is decided. */
export interface Snapshot {
  readonly past: Past;
  readonly sensitivity: number;
  /** The caller named the session, so that everything under that name is one conversation. */
  readonly isNamed: boolean;
  /** Why `past` may lack events. */
  readonly failure?: string;
  readonly upstream?: Upstream;
}

export function newPast(runtime: Runtime): Past {
  return new Past((tool) => runtime.policy.tool(tool)?.trust === "trusted");
}

export function withUnwritten(decision: Decision, error: unknown, runtime: Runtime): Decision {
  if (decision.findings.some(({ category }) => category === "record_failure")) return decision;
  const reason = `${messageOf(error).replace(/\.$/, "")}.`;
  const speaks = decision.notice && runtime.policy.config.users === "trusted";
  return {
    ...decision,
    findings: [...decision.findings, { category: "record_failure", severity: "info", detector: "record", reason }],
    ...(speaks && { notice: unstoredNotice(decision, reason) }),
  };
}

/** A hold or block is on disk when this resolves. If it cannot be, it stands all the same and says so. */
export async function record(
  runtime: Runtime,
  scope: Scope,
  { kind, tool, from, content, callId, unreadable }: Step,
  decision: Decision,
  { startedAt, request, ...particulars }: Particulars & { readonly startedAt: number },
): Promise<Decision> {
  const durable = stops(decision.action);
  if (decision.status === "uninspected" && !durable) runtime.common.uninspectedPasses++;
  const durationMs = performance.now() - startedAt;
  const entry = {
    ...scope,
    ...particulars,
    kind,
    tool,
    from,
    content,
    step: { callId, unreadable },
    decision,
    durationMs,
  };
  runtime.watch?.see(entry);
  try {
    await runtime.store.append(decision.action === "allow" ? entry : { ...entry, request }, { durable });
    return decision;
  } catch (error) {
    return withUnwritten(decision, error, runtime);
  }
}
