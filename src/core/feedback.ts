import type { Decision } from "./decision.js";
import type { EventKind } from "./event.js";
import type { Block, Mark } from "./facts.js";
import type { Settlement } from "./gateway.js";

/** What the record says of a decision that an operator disputes. */
export interface Disputed extends Pick<Decision, "id" | "action" | "gate" | "trust" | "findings"> {
  readonly session: string;
  readonly kind: EventKind;
  readonly tool?: string;
  /** Of the whole content. */
  readonly sha256: string;
}

export interface FalseAlarms {
  /** Newest first. */
  list(filter?: { session?: string; limit?: number }): Promise<Mark[]>;
  /** Throws an InputError when no mark could change such a decision. */
  mark(disputed: Disputed, settlement: Settlement): Promise<Mark>;
  /** False when it is unknown. */
  undo(id: string, settlement: Settlement): Promise<boolean>;
}

export interface Blocks {
  /** Newest first. */
  list(): Promise<Block[]>;
  /** Returns the block that stands, which may be an earlier one for the same thing. */
  add(wanted: Pick<Block, "kind" | "value"> & { readonly session?: string }, settlement: Settlement): Promise<Block>;
  /** False when it is unknown. */
  undo(id: string, settlement: Settlement): Promise<boolean>;
}
