import type { Allowance } from "./allowance.js";
import type { Config } from "./config.js";
import type { Decision } from "./decision.js";
import type { Event, Step } from "./event.js";
import type { Suspension, Trace } from "./facts.js";
import type { Json } from "./json.js";
import type { Upstream } from "./judge.js";
import type { KeyPolicy } from "./key-policy.js";
import type { Mcp } from "./mcp.js";
import type { Logs } from "./sessions.js";
import type { Settlement } from "./settlement.js";
import type { Hold, HoldState } from "./store.js";

export interface Call {
  readonly tool: string;
  /** Parsed when they are JSON, otherwise the text as it came. */
  readonly arguments: Json;
  /** The arguments should have been JSON and are not. */
  readonly malformed?: boolean;
  readonly callId?: string;
  /** Stored with a held call and handed back on release. */
  readonly wire?: Json;
}

export interface TurnRequest {
  readonly session?: string;
  readonly agent?: string;
  /** The agent that started this one, when the client says so. */
  readonly parent?: string;
  readonly endUser?: string;
  readonly traceId?: string;
  /** Everything that the model is about to read, in order, with its own earlier outputs and calls. */
  readonly steps: readonly Step[];
  /** Apply the prompt and read gates only, as for counting tokens: hand out no released call. */
  readonly readOnly?: boolean;
  /** The client sends it to the provider itself. Such turns share no session and no history with proxied ones. */
  readonly traced?: boolean;
  /** Absent when the judge may not ask the conversation's model, as under a subscription's sign-in. */
  readonly upstream?: Upstream;
  readonly signal?: AbortSignal;
}

/** The guard's own answer, given without asking the model: a refusal, or calls that were released. */
export interface Reply {
  readonly text?: string;
  readonly calls: readonly Call[];
  readonly decision: Decision;
}

/** Filters one text of the model's answer. However the text is split, the pieces returned join to the same result. */
export interface OutputFilter {
  /** Returns what may leave now. */
  push(text: string): Promise<string>;
  /** Returns the rest. */
  end(): Promise<{ readonly text: string; readonly decision: Decision }>;
}

export interface CallDecision extends Decision {
  /** The notice with the held call in it. It is for the user, and no model may read it. */
  readonly question?: string;
}

/** One request to a model and its answer. */
export interface Turn {
  /**
   * One for each step; for the model's own, only when it must change. With `content`, use that instead, whatever the action.
   * A tool definition that is held or blocked has no `content`: drop it.
   */
  readonly decisions: readonly (Decision | undefined)[];
  readonly reply?: Reply;
  /** Notes what a provider-run tool read during the answer. It can be judged, but no longer changed. */
  witness(step: Step): Promise<void>;
  output(): OutputFilter;
  /** When the action is hold or block, drop the call and show `question` or else `notice` as the assistant's text. */
  call(call: Call): Promise<CallDecision>;
}

/** The operator's side of held calls and quarantined items. */
export interface Approvals {
  list(filter?: { state?: HoldState; session?: string; limit?: number }): Promise<Hold[]>;
  get(id: string): Promise<Hold | undefined>;
  /** False when the hold is unknown, expired or already settled. */
  release(id: string, settlement: Settlement): Promise<boolean>;
  reject(id: string, settlement: Settlement): Promise<boolean>;
  allowances(): Promise<Allowance[]>;
  /** Declares that the project in this folder quotes attacks, so that its own files are not cut. */
  allowFiles(folder: string, settlement: Settlement): Promise<Allowance>;
  revoke(id: string, settlement: Settlement): Promise<boolean>;
}

/** The operator's side of channels that a block has suspended. */
export interface Channels {
  list(filter?: { session?: string; limit?: number }): Promise<Suspension[]>;
  /** False when it is unknown or was resumed already. */
  resume(id: string, settlement: Settlement): Promise<boolean>;
}

export interface Traces {
  list(filter?: { session?: string; limit?: number }): Promise<Trace[]>;
  /** By the id of the decision. */
  get(id: string): Promise<Trace | undefined>;
}

/** What the caller whose event was held may know. One that has expired is `rejected`. */
export interface HoldStatus {
  readonly id: string;
  readonly state: "pending" | "released" | "rejected";
  /** A quarantined item, once released. A released call is made again instead, and passes once. */
  readonly content?: Json;
  /** For the agent, from the operator who rejected it. */
  readonly note?: string;
}

export interface Waiting {
  /** How long to wait while it is pending. The default is not to. */
  readonly waitMs?: number;
  /** Gives the state alone, so that a released item can still be sent again. */
  readonly peek?: boolean;
  readonly signal?: AbortSignal;
}

/** A caller that has proved who it is: by a client key, or as one of Taintline's own commands. */
export type Way = "client" | "hook" | "wrapper";

/** A tenant, with the settings that it has in place of the gateway's. */
export interface Tenancy extends KeyPolicy {
  readonly tenant: string;
  /** Hooks and wrappers each have sessions to which nobody else can post. */
  readonly way?: Way;
}

/** The gateway's own port and operator tokens, which no call may reach for. */
export interface Own {
  readonly port: number;
  readonly tokens: readonly string[];
}

export interface Health {
  /** Parts that are failing, each with its cause. */
  readonly faults: readonly string[];
  /** How many events were let through uninspected. */
  readonly uninspectedPasses: number;
}

/** The guard as Taintline's own adapters see it. */
export interface Gateway {
  readonly config: Config;
  readonly approvals: Approvals;
  readonly channels: Channels;
  readonly traces: Traces;
  readonly mcp: Mcp;
  readonly logs: Logs;
  /**
   * The same gateway with another tenant's sessions, caches, holds and record. Cheap enough to call on each request.
   * `protect`, `reload`, `health` and `close` act on the whole gateway through any view.
   */
  forTenant(tenancy: Tenancy): Gateway;
  /** The caller's side of a hold, by its decision's id. Undefined when there is no such hold. */
  poll(id: string, waiting?: Waiting): Promise<HoldStatus | undefined>;
  /** Like `inspectOnce` and `openTurn`, rejects with a BusyError when a text has not been read by the deadline. */
  inspect(event: Event, upstream?: Upstream): Promise<Decision>;
  /** Decides the last step, with the others as its whole history, in a session that is then forgotten. */
  inspectOnce(steps: readonly Step[]): Promise<Decision>;
  /** What the read gate would make of a text that no agent has read. Records nothing and raises no alert. */
  preview(text: string): Promise<Decision>;
  /** Drops what `inspect` remembers of a session. */
  forget(session: string): void;
  /** Deletes what a session has said and read, by any way in. If it goes on, it is one that has lost its history. */
  erase(session: string): Promise<void>;
  openTurn(request: TurnRequest): Promise<Turn>;
  /** Calls that reach for this port or any of these tokens are blocked from now on. `tokens` is read anew for each. */
  protect(own: Own): void;
  /** Puts new policy settings and the blocklist in force, or throws an InputError and keeps the old ones. */
  reload(config: Config): Promise<void>;
  health(): Health;
  close(): Promise<void>;
}
