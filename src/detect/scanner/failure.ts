import type { Failure } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import { maskSensitive } from "../sensitive/mask.js";

export function thrownReason(error: unknown): string {
  return `error: ${maskSensitive(messageOf(error).slice(0, 4096)).slice(0, 200)}`;
}

/** A reason may quote an exception, and so content. Its leading code, such as `timeout:`, is safe to keep anywhere. */
export function codedFailure({ detector, reason }: Failure): { detector: string; code?: string } {
  return { detector, code: /^[a-z_]{1,32}(?=: )/.exec(reason)?.[0] };
}
