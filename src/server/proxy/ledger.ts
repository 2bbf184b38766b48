import { ACTIONS, type Decision } from "../../core/decision.js";
import { type Fault, faultOf } from "../../wire/fault.js";

/** The decisions made about one request, and what went wrong with it. */
export class Ledger {
  failure?: unknown;
  private readonly sources: (readonly (Decision | undefined)[])[] = [];

  get decisions(): (Decision | undefined)[] {
    return ([] as (Decision | undefined)[]).concat(...this.sources);
  }

  /** The list may still grow. */
  track(decisions: readonly (Decision | undefined)[]): void {
    this.sources.push(decisions);
  }

  /** Notes an error for the log and returns what the caller may know of it. */
  fail(error: unknown): Fault {
    this.failure = error;
    return faultOf(error);
  }

  /** Empty for clean traffic, which keeps exactly the upstream's headers. */
  headers(): Record<string, string> {
    const { deciding, uninspected } = this.summary();
    return {
      ...(deciding &&
        deciding.action !== "allow" && { "x-taintline-decision": deciding.id, "x-taintline-action": deciding.action }),
      ...(uninspected && { "x-taintline-status": "uninspected" }),
    };
  }

  /** The strongest decision; of equals, the newest. */
  protected summary(): { deciding?: Decision; uninspected: boolean } {
    const rank = ({ action, wouldHave }: Decision): number => ACTIONS.indexOf(wouldHave ?? action);
    let deciding: Decision | undefined;
    let uninspected = false;
    for (const decision of this.decisions) {
      if (!decision) continue;
      if (!deciding || rank(decision) >= rank(deciding)) deciding = decision;
      uninspected ||= decision.status === "uninspected";
    }
    return { deciding, uninspected };
  }
}
