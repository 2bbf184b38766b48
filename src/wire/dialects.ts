import type { JsonObject } from "../core/json.js";
import type { Fault } from "./fault.js";
import type { Dialect } from "./format.js";
import { Frame } from "./frame.js";
import { SSE } from "./framing/sse.js";
import { refusalField } from "./review.js";

const ANTHROPIC_TYPES = new Map([
  [401, "authentication_error"],
  [403, "permission_error"],
  [404, "not_found_error"],
  [413, "request_too_large"],
  [429, "rate_limit_error"],
]);

const refusalIn = (fault: Fault): JsonObject => refusalField(fault.decision ? [fault.decision] : []);

function anthropicError(fault: Fault): JsonObject {
  const type = ANTHROPIC_TYPES.get(fault.status) ?? (fault.status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message: fault.message }, ...refusalIn(fault) };
}

function openaiError(fault: Fault): { readonly error: JsonObject } {
  const type = fault.status >= 500 ? "server_error" : "invalid_request_error";
  return { error: { message: fault.message, type, param: null, code: fault.code }, ...refusalIn(fault) };
}

export const ANTHROPIC: Dialect = {
  provider: "anthropic",
  framing: SSE,
  error: anthropicError,
  errorFrame: (fault) => Frame.named(anthropicError(fault)),
  ping: Frame.named({ type: "ping" }).toString(),
};

export const CHAT: Dialect = {
  provider: "openai",
  framing: SSE,
  error: openaiError,
  errorFrame: (fault) => Frame.unnamed(openaiError(fault)),
  ping: ": ping\n\n",
};

export const RESPONSES: Dialect = {
  ...CHAT,
  // The documented event is flat, but the SDKs throw only on a nested `error`.
  errorFrame: (fault) => {
    const body = openaiError(fault);
    return Frame.named({ ...body.error, type: "error", ...body });
  },
};
