import type { Allowance } from "./allowance.js";
import type { Decision, Hop } from "./decision.js";
import type { EventKind } from "./event.js";
import type { Change, Tuning } from "./tuning.js";

/** The `expiresAt` of a fact that stays until it is deleted. */
export const NEVER = Number.MAX_SAFE_INTEGER;

interface Fact {
  readonly tenant: string;
  /** Unique within its tenant and kind. */
  readonly id: string;
  readonly session: string;
  readonly createdAt: number;
  readonly expiresAt: number;
}

/** One sender and one recipient in one session, between whom nothing passes until an operator resumes it. */
export interface Suspension extends Fact {
  readonly from: string;
  readonly to: string;
  /** The decision that blocked a message, which is also the id of its trace. */
  readonly decision: string;
  readonly reason: string;
}

/** How something that was held or blocked came about. Its id is the decision's. */
export interface Trace extends Fact {
  readonly action: "hold" | "block";
  readonly hops: readonly Hop[];
}

/** Where a piece of stored memory came from. Its id is a hash of the piece. */
export interface MemoryOrigin extends Fact {
  /** The user dictated it. */
  readonly isDictated: boolean;
  /** The user asked for it to be stored, though the words are not theirs. */
  readonly isRequested?: boolean;
  readonly hops: readonly Hop[];
}

/** A false alarm. Its id starts with a hash of the content, which several marks may share. */
export interface Mark extends Fact {
  readonly decision: string;
  readonly kind: EventKind;
  readonly tool?: string;
  /** How much is excused: this trust, with findings of these categories. */
  readonly trust: number;
  readonly categories: readonly string[];
  readonly by: string;
}

/** A destination that no call or link may reach, or a source from which nothing is read. */
export interface Block extends Fact {
  readonly kind: "destination" | "source";
  /** As the operator gave it. */
  readonly value: string;
  /** The value in the spelling by which it is matched. */
  readonly key: string;
  readonly by: string;
}

/** One accepted version of an MCP tool's definition. Its `session` is the server's name. */
export interface Pin extends Fact {
  readonly tool: string;
  /** The definition as canonical JSON. A server tells it to anyone, so it is no content of a user's. */
  readonly text: string;
  readonly sha256: string;
  /** The hold by which an operator accepted it. */
  readonly release?: string;
}

/** A version that is in quarantine, under the id and `session` that its pin would have. */
export interface Withheld extends Fact {
  readonly tool: string;
  readonly decision: Decision;
}

/** Says that a session of MCP servers was in use lately. */
export interface Heartbeat extends Fact {
  readonly isShared: boolean;
  readonly startedAt?: number;
  /** The size past which the session goes on under a new name. */
  readonly room?: number;
}

/** Settings that an operator applied, or a tuning. Each is in force for its tenant until it is undone. */
export interface Adjustment extends Fact {
  readonly change?: Change;
  readonly tuning?: Tuning;
  readonly by: string;
}

/** An allowance for one session or project. Its `session` is the key of that place. */
export interface ScopedAllowance extends Fact, Required<Allowance> {
  /** Of the call or the passages that it covers. */
  readonly digests?: readonly string[];
  /** The hold that it answered, by which a conversation that has no name is known. */
  readonly hold?: string;
}

export interface Facts {
  readonly allowance: ScopedAllowance;
  /** A hold was put to the user anew. Its id is a hash of the hold's and of the user's turn. */
  readonly question: Fact;
  readonly adjustment: Adjustment;
  readonly pin: Pin;
  readonly withheld: Withheld;
  readonly sitting: Heartbeat;
  readonly mark: Mark;
  readonly block: Block;
  readonly suspension: Suspension;
  readonly trace: Trace;
  readonly memory: MemoryOrigin;
}
export type FactKind = keyof Facts;

/** Small records that outlive a process. One that has expired is as good as absent, in every method. */
export interface FactStore {
  /** Durable, in one transaction. A fact whose id is taken is left out: the first writer wins. */
  putFacts<K extends FactKind>(kind: K, facts: readonly Facts[K][]): Promise<void>;
  /** Takes at most 1,000 ids. */
  getFacts<K extends FactKind>(kind: K, tenant: string, ids: readonly string[]): Promise<Facts[K][]>;
  /** Newest first. */
  listFacts<K extends FactKind>(
    kind: K,
    tenant: string,
    filter: { session?: string; idPrefix?: string; limit?: number },
  ): Promise<Facts[K][]>;
  /** Durable, and atomic across processes: true for exactly one caller. */
  deleteFact(kind: FactKind, tenant: string, id: string): Promise<boolean>;
}
