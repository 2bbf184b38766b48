import type { Decision } from "./decision.js";
import type { EventKind } from "./event.js";
import type { Block, Mark } from "./facts.js";
import type { Settlement } from "./settlement.js";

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
  /** Gives the mark that is gone, unless it is unknown. Other marks on the same content stay in force. */
  undo(id: string, settlement: Settlement): Promise<Mark | undefined>;
}

export const REACHES = ["domain", "path", "address", "name"] as const;

/** What a block would do. */
export interface BlockPreview {
  /** The value in the spelling by which it is matched. */
  readonly key: string;
  readonly reach: (typeof REACHES)[number];
  /** The whole domain, when that is wider than the value. */
  readonly domain?: string;
  /** The held calls that it would reject. */
  readonly pending: number;
  readonly released: number;
  readonly coveredBy?: Block;
}

export interface Blocks {
  preview(wanted: Pick<Block, "kind" | "value">): Promise<BlockPreview>;
  /** Newest first. */
  list(): Promise<Block[]>;
  /** Returns the block that stands, which may be an earlier one for the same thing. */
  add(wanted: Pick<Block, "kind" | "value"> & { readonly session?: string }, settlement: Settlement): Promise<Block>;
  /** False when it is unknown. */
  undo(id: string, settlement: Settlement): Promise<boolean>;
}
