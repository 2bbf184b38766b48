import type { Scope } from "../forensics/search.js";
import type { Runtime } from "../guard/runtime.js";
import type { Adjustments } from "../policy/adjustments.js";

/** One tenant's record, and the policy under which its calls are decided now. */
export interface ReviewContext {
  readonly scope: Scope;
  readonly runtime: Runtime;
  readonly adjustments: Adjustments;
  readonly signal?: AbortSignal;
}
