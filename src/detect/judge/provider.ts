import type { JudgeRequest, Reply } from "../../core/judge.js";

export type { JudgeRequest };

/**
 * Asks a model, and returns its answer as JSON text or as the parsed object. An error is retried once if its `status`
 * is 429 or 5xx, or if its `code` or its cause's names a network fault.
 */
export type JudgeProvider = (request: JudgeRequest) => Promise<unknown>;

export type Question = Omit<JudgeRequest, "signal">;
export type Model = (request: JudgeRequest) => Promise<Reply>;

export function modelOf(provider: JudgeProvider): Model {
  return async (request) => ({ answer: await provider(request) });
}

type Code =
  "timeout" | "rate_limited" | "http_error" | "network_error" | "provider_error" | "invalid_output" | "too_large";

/** The message is Taintline's own: a server's words may repeat the inspected text or the key. */
export class JudgeError extends Error {
  constructor(
    readonly code: Code,
    detail: string,
    /** Present when another attempt may help. */
    readonly retryInMs?: number,
    /** The fault is the server's or the key's, so that any other question would meet it too. */
    readonly isOutage = retryInMs !== undefined,
  ) {
    super(`${code}: ${detail}`);
  }
}

const RETRY_MS = 200;
const ABOUT_THE_QUESTION = [400, 413, 422];
const NETWORK_FAULT =
  /^(E(CONN[A-Z]+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)|UND_ERR_(SOCKET|[A-Z]+_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH))$/;

export function statusError(status: number, retryAfterMs = RETRY_MS): JudgeError {
  const retryInMs = status === 429 || status >= 500 ? retryAfterMs : undefined;
  const code = status === 429 ? "rate_limited" : "http_error";
  return new JudgeError(code, `the judge answered HTTP ${status}`, retryInMs, !ABOUT_THE_QUESTION.includes(status));
}

export function asJudgeError(error: unknown, depth = 0): JudgeError {
  if (error instanceof JudgeError) return error;
  const { status, code, name, cause }: Record<string, unknown> = Object(error);
  if (typeof status === "number") return statusError(status);
  if (typeof code === "string" && NETWORK_FAULT.test(code)) return new JudgeError("network_error", code, RETRY_MS);
  if (name === "TimeoutError") return new JudgeError("timeout", "the provider gave up", 0);
  if (cause && depth < 4) return asJudgeError(cause, depth + 1);
  const label = typeof code === "string" && /^[A-Z_]{1,48}$/.test(code) ? ` (${code})` : "";
  return new JudgeError("provider_error", `the request to the judge failed${label}`);
}
