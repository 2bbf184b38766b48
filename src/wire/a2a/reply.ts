import { randomUUID } from "node:crypto";
import { type Decision, stops } from "../../core/decision.js";
import type { JsonObject } from "../../core/json.js";
import { objectOf } from "../document.js";
import { type Fault, noticeOf } from "../fault.js";
import { Frame } from "../frame.js";
import type { Edit } from "../splice.js";
import type { Ask } from "./operations.js";
import { hasTag, type Item, isLabel, partsKeyOf } from "./payload.js";

function tagOf({ id, action, trust, status }: Decision): JsonObject {
  return { id, action, trust, status };
}

/** Only JSON-RPC in 0.3 says of each object what kind it is. */
const hasKinds = ({ binding, isLegacy }: Ask): boolean => isLegacy && binding === "jsonrpc";

function noticeFields(ask: Ask, partsKey: string, decision: Decision): JsonObject {
  const part = { ...(hasKinds(ask) && { kind: "text" }), text: noticeOf(decision) };
  return { [partsKey]: [part], metadata: { taintline: tagOf(decision) } };
}

/** What a decision changes in an item: a notice in place of all that it said, or a tag. */
export function itemEdits(ask: Ask, { path, value }: Item, decision: Decision | undefined): Edit[] {
  if (decision && stops(decision.action)) {
    const labels = Object.entries(value).filter(([key, child]) => isLabel(key, child));
    const notice = { ...Object.fromEntries(labels), ...noticeFields(ask, partsKeyOf(value) ?? "parts", decision) };
    return [{ path, source: JSON.stringify(notice) }];
  }
  if (decision && decision.action !== "allow")
    return [{ path: [...path, "metadata"], value: { ...objectOf(value.metadata), taintline: tagOf(decision) } }];
  return hasTag(value) ? [{ path: [...path, "metadata", "taintline"], value: undefined }] : [];
}

/** The answer to a message that was not delivered: an ordinary message, so that the conversation can go on. */
export function refusalReply(ask: Ask, contextId: string | undefined, decision: Decision): JsonObject {
  const partsKey = ask.isLegacy && ask.binding === "rest" ? "content" : "parts";
  const message = {
    messageId: randomUUID(),
    ...(contextId && { contextId }),
    ...noticeFields(ask, partsKey, decision),
  };
  const result: JsonObject = hasKinds(ask)
    ? { kind: "message", role: "agent", ...message }
    : { message: { role: "ROLE_AGENT", ...message } };
  return ask.binding === "rest" ? result : { jsonrpc: "2.0", id: ask.id ?? null, result };
}

const KNOWN_ERRORS = new Map<string, readonly [code: number, reason: string]>([
  ["push_not_supported", [-32003, "PUSH_NOTIFICATION_NOT_SUPPORTED"]],
  ["unsupported_operation", [-32004, "UNSUPPORTED_OPERATION"]],
  ["bad_upstream_answer", [-32006, "INVALID_AGENT_RESPONSE"]],
]);

export function errorBody({ binding, isLegacy, id = null }: Ask, fault: Fault): JsonObject {
  const { status, message, decision } = fault;
  const known = KNOWN_ERRORS.get(fault.code);
  const [code, reason] = known ?? [status === 400 ? -32600 : -32000, fault.code.toUpperCase()];
  const info = {
    "@type": "type.googleapis.com/google.rpc.ErrorInfo",
    reason,
    domain: known ? "a2a-protocol.org" : "taintline",
    ...(decision && { metadata: { id: decision.id, action: decision.action } }),
  };
  if (binding === "jsonrpc") return { jsonrpc: "2.0", id, error: { code, message, data: isLegacy ? info : [info] } };
  return isLegacy ? { code, message, data: info } : { error: { code: status, message, details: [info] } };
}

export function errorFrame(ask: Ask, fault: Fault): Frame {
  const value = errorBody(ask, fault);
  const data = JSON.stringify(value);
  return new Frame(`event: error\ndata: ${data}\n\n`, "error", data, value);
}
