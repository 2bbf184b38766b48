import type { Decision } from "../../core/decision.js";
import type { Event } from "../../core/event.js";
import type { Gateway } from "../../core/gateway.js";

/** What stands behind a guard, for the adapters that decide whole requests. */
export interface Behind {
  readonly gateway: Gateway;
  /** Runs the guard's `onAlert` callbacks, if it has any. */
  readonly alert?: (event: Event, decision: Decision) => Promise<unknown>;
}

/** By guard. Kept here so that it is no part of a guard's public shape. */
export const behind = new WeakMap<object, Behind>();
