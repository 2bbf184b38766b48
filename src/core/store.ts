import type { Allowance } from "./allowance.js";
import type { Capability } from "./capability.js";
import type { Decision, Hop, Place } from "./decision.js";
import type { EventKind, Step } from "./event.js";
import type { FactStore } from "./facts.js";
import type { Json } from "./json.js";
import type { IntentInputs } from "./tuning.js";

interface Subject {
  readonly tenant: string;
  readonly session: string;
  readonly agent?: string;
  readonly tool?: string;
  /** The wrapped MCP server whose tool it is. */
  readonly server?: string;
}

/** What the record can say about an event beyond its decision. Unmasked. */
export interface Particulars {
  /** For a call or a memory write. For an answer, the addresses of the links that were found at fault. */
  readonly destinations?: readonly string[];
  readonly capabilities?: readonly Capability[];
  /** The user's latest request, when the action is not `allow`. */
  readonly request?: string;
  /** For a tool's result: the address or path that its call asked for. */
  readonly source?: string;
  /** For a call that the intent model read. */
  readonly intent?: IntentInputs;
}

export interface DecisionEntry extends Subject, Particulars {
  readonly endUser?: string;
  readonly traceId?: string;
  readonly kind: EventKind;
  readonly from?: string;
  /** Kept with the whole content, for replay. */
  readonly step?: Pick<Step, "callId" | "unreadable">;
  /** Unmasked. The store keeps as much of it as `record` allows. */
  readonly content: Json;
  readonly decision: Decision;
  readonly durationMs: number;
}

type FeedbackKind = "mark_false_alarm" | "unmark_false_alarm" | "block" | "unblock";
type ReviewKind = "mark_right" | "mark_wrong" | "unmark" | "apply_settings" | "undo_settings" | "tune" | "undo_tune";

export interface OperatorEntry extends Subject {
  readonly kind:
    | "release"
    | "reject"
    | "allow_always"
    | "revoke"
    | "resume"
    | FeedbackKind
    | ReviewKind
    | "close_alert"
    | "forget_pins"
    | "erase"
    | "prune";
  /** What was acted on, such as a hold. For `prune`, the sequence of the last record to go. */
  readonly target: string;
  readonly by: string;
  readonly note?: string;
}

export type RecordEntry = DecisionEntry | OperatorEntry;

/** What is known about a memory that was read. */
export interface Recall {
  /** The sentences that a user dictated. */
  readonly dictated: readonly Place[];
  /** The way by which untrusted text came to be stored, when some of it was. */
  readonly hops?: readonly Hop[];
  /** A user asked for all of that text to be stored. */
  readonly isRequested?: boolean;
}

/** The first decision delivered for a block of history, with no content: enough to give the same bytes again. */
export interface Outcome {
  readonly decision: Omit<Decision, "content">;
  readonly cuts: readonly Place[];
  /** Kept, so that a later release that words it differently still repeats this redaction. */
  readonly marker: string;
  /** The notice that ends a text whose rest was withheld. */
  readonly suffix?: string;
  /** For a file: a hash of the text that was read out of it. */
  readonly textDigest?: string;
  readonly recall?: Recall;
  /** The hold whose release let this through. */
  readonly releases?: string;
  /** Where it was first met and recorded, unless it was simply allowed. */
  readonly session?: string;
}

export const HOLD_STATES = ["pending", "released", "rejected", "delivered"] as const;
export type HoldState = (typeof HOLD_STATES)[number];

/** What it takes to put a held call to the user, and to know it again. */
export interface Asked {
  /** The call as the user is shown it, with secrets masked. */
  readonly shown: string;
  /** The same for calls that do the same. */
  readonly digest: string;
  /** What "always" would allow, if anything: this very call, or its tool with its destinations. */
  readonly covers?: "call" | "destination";
  /** It changes nothing, so that to approve it once is to approve it for the session. */
  readonly onlyLooks?: true;
  /** A sub-agent made it, whose notice the user has not seen. */
  readonly isDelegated?: true;
  /** The key of the last step of the request's history, and a hash of its system prompt. */
  readonly after?: readonly [key: string, system: string];
}

/** A held call, or a quarantined item such as an agent's message. */
export interface Hold extends Subject {
  /** The id of the decision that held it. */
  readonly id: string;
  /** What was quarantined. A held call has none. */
  readonly kind?: EventKind;
  readonly from?: string;
  /** For an item that came from no tool, its kind. */
  readonly tool: string;
  /** A call's arguments, or an item's content. */
  readonly arguments: Json;
  /** What the wire format needs to send the call again, such as its item type. Opaque to the guard. */
  readonly wire?: Json;
  /** Identifies the user's turn in which the call was made. */
  readonly turn: string;
  readonly destinations: readonly string[];
  readonly reason: string;
  /** The person on whose behalf the agent acted. */
  readonly endUser?: string;
  /** What they had last asked for. */
  readonly request?: string;
  readonly asked?: Asked;
  readonly state: HoldState;
  /** Who last released or rejected it. One that has only expired has none. */
  readonly settled?: { readonly by: string; readonly note?: string; readonly at: number; readonly isRejection?: true };
  readonly createdAt: number;
  readonly expiresAt: number;
}

export interface WriteOptions {
  /** Resolve only once it is on disk, and reject if it cannot be. Otherwise resolve once queued. */
  readonly durable: boolean;
}

export interface Store extends FactStore {
  append(entry: RecordEntry, options: WriteOptions): Promise<void>;

  getOutcomes(tenant: string, keys: readonly string[]): Promise<Map<string, Outcome>>;
  /** The first writer wins. A durable write returns the outcome that stands. */
  putOutcome(tenant: string, key: string, outcome: Outcome, options: WriteOptions): Promise<Outcome>;

  /** Writes to holds and allowances are always durable. */
  putHold(hold: Hold): Promise<void>;
  getHold(tenant: string, id: string): Promise<Hold | undefined>;
  /** Newest first. */
  listHolds(tenant: string, filter: { state?: HoldState; session?: string; limit?: number }): Promise<Hold[]>;
  /** Atomic across processes: true for exactly one caller. `entry` is recorded, and signs the hold, if and only if it moves. */
  moveHold(tenant: string, id: string, from: HoldState, to: HoldState, entry?: OperatorEntry): Promise<boolean>;

  putAllowance(allowance: Allowance): Promise<void>;
  listAllowances(tenant: string, tool?: string): Promise<Allowance[]>;
  deleteAllowance(tenant: string, id: string): Promise<boolean>;

  /** Why writes are failing, if they are. */
  fault(): string | undefined;
  /** Flushes first. */
  close(): Promise<void>;
}
