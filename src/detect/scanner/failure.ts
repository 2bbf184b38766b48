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

export const BUSY: Failure = {
  detector: "scanner",
  reason: "busy: Taintline had no time to read it. Try again shortly",
};

export function tooLarge(excess: string): Failure {
  return { detector: "scanner", reason: `too_large: ${excess}` };
}

/** For a step's `unreadable`. Whoever extracts a file's text may have met a limit too, and says so by the same codes. */
export function notRead(causes: string): Failure {
  const coded = /(?<=^|[;,] )(?:too_large|busy): .*/.exec(causes)?.[0];
  return coded ? { detector: "scanner", reason: coded } : { detector: "gateway", reason: `Not readable: ${causes}` };
}

/** Why readable text went unread though no part was at fault. Such text must not reach a model. */
export function causeOfUnread(failures: readonly Failure[] = []): "too_large" | "busy" | undefined {
  const codes = failures.filter(({ detector }) => detector === "scanner").map((each) => codedFailure(each).code);
  return (["too_large", "busy"] as const).find((code) => codes.includes(code));
}

/** Whether another try could fare better. What is unreadable, too large or too deeply encoded stays so. */
export function hasPassingFailure(failures: readonly Failure[] = []): boolean {
  return failures.some(
    (failure) =>
      failure.detector !== "gateway" && failure.detector !== "rules" && causeOfUnread([failure]) !== "too_large",
  );
}
