import type { Decision } from "../core/decision.js";
import { BusyError, InputError, UnavailableError } from "../core/errors.js";

/** An error that the caller is told about, with its HTTP status. `code` is for programs. */
export class Fault extends Error {
  override readonly name = "Fault";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly decision?: Decision,
  ) {
    super(message);
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (error instanceof InputError) return new Fault(400, "invalid_request", error.message);
  if (error instanceof BusyError) return new Fault(429, "too_many_requests", error.message);
  if (error instanceof UnavailableError) return new Fault(503, "store_unavailable", error.message);
  return new Fault(500, "internal_error", "Taintline could not handle this request. Its log has the cause.");
}

export function noticeOf(decision: Decision): string {
  return decision.notice ?? `Taintline stopped this (${decision.id}).`;
}

export function refusal(decision: Decision, text = noticeOf(decision)): Fault {
  return new Fault(403, decision.action === "hold" ? "held" : "blocked", text, decision);
}

export function unsupported(what: string, fix: string): Fault {
  return new Fault(
    400,
    "unsupported_route",
    `Taintline does not forward ${what}, because a model's answer would get past its gates. ${fix}`,
  );
}

export function badAnswer(cause: string): Fault {
  return new Fault(502, "bad_upstream_answer", `Taintline could not pass on the upstream's answer: ${cause}`);
}

export function cutStream(): Fault {
  return badAnswer("the stream ended early");
}
