import type { JsonObject } from "../core/json.js";
import type { Fault } from "./fault.js";
import type { Dialect } from "./format.js";
import { Frame } from "./frame.js";
import { ARRAY } from "./framing/array.js";
import { AWS_CHUNKS, AWS_EVENTS, EXCEPTION } from "./framing/aws.js";
import type { Framing } from "./framing/framing.js";
import { LINES } from "./framing/lines.js";
import { SSE } from "./framing/sse.js";
import { refusalField } from "./review.js";

const ANTHROPIC_TYPES = new Map([
  [401, "authentication_error"],
  [403, "permission_error"],
  [404, "not_found_error"],
  [413, "request_too_large"],
  [429, "rate_limit_error"],
]);

const GOOGLE_STATUSES = new Map([
  [401, "UNAUTHENTICATED"],
  [403, "PERMISSION_DENIED"],
  [404, "NOT_FOUND"],
  [429, "RESOURCE_EXHAUSTED"],
  [500, "INTERNAL"],
]);

const AWS_EXCEPTIONS = new Map([
  [401, "AccessDeniedException"],
  [403, "AccessDeniedException"],
  [404, "ResourceNotFoundException"],
  [429, "ThrottlingException"],
  [503, "ServiceUnavailableException"],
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

function googleError(fault: Fault): JsonObject {
  const status = GOOGLE_STATUSES.get(fault.status) ?? (fault.status >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT");
  return { error: { code: fault.status, message: fault.message, status }, ...refusalIn(fault) };
}

function awsError(fault: Fault): JsonObject {
  const __type =
    AWS_EXCEPTIONS.get(fault.status) ?? (fault.status >= 500 ? "InternalServerException" : "ValidationException");
  return { __type, message: fault.message, ...refusalIn(fault) };
}

const ollamaError = (fault: Fault): JsonObject => ({ error: fault.message, ...refusalIn(fault) });

export const ANTHROPIC: Dialect = {
  provider: "anthropic",
  keyHeader: "x-api-key",
  framing: SSE,
  error: anthropicError,
  errorFrame: (fault) => Frame.named(anthropicError(fault)),
  ping: Frame.named({ type: "ping" }).toString(),
};

export const CHAT: Dialect = {
  provider: "openai",
  keyHeader: "authorization",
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

export const GEMINI: Dialect = {
  provider: "gemini",
  keyHeader: "x-goog-api-key",
  framing: SSE,
  error: googleError,
  errorFrame: (fault) => Frame.unnamed(googleError(fault)),
  // Google's Python SDK takes a comment for the start of an error.
  ping: "\n\n",
};

export const GEMINI_ARRAY: Dialect = { ...GEMINI, framing: ARRAY, ping: " " };

function bedrock(framing: Framing, ping: Frame): Dialect {
  return {
    provider: "bedrock",
    keyHeader: "authorization",
    framing,
    error: awsError,
    // A stream has exceptions of its own, and none for access.
    errorFrame: (fault) =>
      Frame.of(EXCEPTION, {
        ...awsError(fault),
        __type: fault.status >= 500 ? "modelStreamErrorException" : "validationException",
      }),
    get ping() {
      return framing.write(ping, false);
    },
  };
}

// The SDKs skip an event that they do not know.
export const CONVERSE = bedrock(AWS_EVENTS, Frame.of("ping", {}));
export const INVOKE = bedrock(AWS_CHUNKS, Frame.named({ type: "ping" }));

export const OLLAMA: Dialect = {
  provider: "ollama",
  keyHeader: "authorization",
  framing: LINES,
  error: ollamaError,
  errorFrame: (fault) => Frame.unnamed(ollamaError(fault)),
  // The SDKs would parse an empty line. A space only leads the next one.
  ping: " ",
};
