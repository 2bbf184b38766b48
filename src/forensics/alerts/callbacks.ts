import type { Config } from "../../core/config.js";
import type { Decision } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Event } from "../../core/event.js";
import { disarmed, lineOf, raisesAlert, sightingOf } from "./alert.js";

export interface Alert {
  /** One line that is safe to log or post: names in it are masked and inert. */
  readonly summary: string;
  /** As it was given, so unmasked and untrusted. */
  readonly event: Event;
  readonly decision: Decision;
}

export type AlertCallback = (alert: Alert) => void | Promise<void>;

/** The one error that passes from a callback to the caller of `inspect`. The decision is recorded by then. */
export class AlertError extends Error {
  override readonly name = "AlertError";
  readonly decision: Decision;

  constructor({ summary, decision }: Alert) {
    super(summary);
    this.decision = decision;
  }
}

export function logAlert({ summary }: Alert): void {
  console.warn("%s", summary);
}

/** Stops an agent that would otherwise have to look at each decision. In `observe` it does nothing. */
export function throwAlert(alert: Alert): void {
  if (!alert.decision.wouldHave) throw new AlertError(alert);
}

/** Every callback runs, whatever the others do. */
export function withCallbacks(
  inspect: (event: Event) => Promise<Decision>,
  callbacks: readonly AlertCallback[],
  settings: Config["alerts"],
): (event: Event) => Promise<Decision> {
  if (callbacks.length === 0) return inspect;
  return async (event) => {
    const decision = await inspect(event);
    if (!raisesAlert(decision, settings)) return decision;
    const alert = Object.freeze({ summary: lineOf(disarmed(sightingOf(event, decision))), event, decision });
    let thrown: AlertError | undefined;
    for (const result of await Promise.allSettled(callbacks.map(async (callback) => callback(alert)))) {
      if (result.status === "fulfilled") continue;
      if (result.reason instanceof AlertError) thrown ??= result.reason;
      else process.emitWarning(`An onAlert callback failed: ${messageOf(result.reason)}`, "TaintlineWarning");
    }
    if (thrown) throw thrown;
    return decision;
  };
}
