import { InputError } from "../../core/errors.js";
import { isObject, type Json, type JsonObject } from "../../core/json.js";
import { objectOf, without } from "../document.js";
import { Fault } from "../fault.js";

export type Binding = "jsonrpc" | "rest";
export type Operation = "send" | "stream" | "task" | "list" | "card" | "push" | "unknown";

/** What a client asks of an agent, and in which of the protocol's forms. */
export interface Ask {
  readonly binding: Binding;
  /** Version 0.3. */
  readonly isLegacy: boolean;
  readonly operation: Operation;
  /** The JSON-RPC id. */
  readonly id?: Json;
}

const METHODS: readonly (readonly [RegExp, Operation])[] = [
  [/^(SendMessage|message\/send)$/, "send"],
  [/^(SendStreamingMessage|message\/stream)$/, "stream"],
  [/^(GetTask|CancelTask|SubscribeToTask|tasks\/(get|cancel|resubscribe))$/, "task"],
  [/^(ListTasks|tasks\/list)$/, "list"],
  [/^(GetExtendedAgentCard|agent\/getAuthenticatedExtendedCard)$/, "card"],
  [/pushNotification/i, "push"],
];

/** The optional first segment is `v1` in 0.3, and the agent's own tenant in 1.0. */
const PATHS: readonly (readonly [RegExp, Operation])[] = [
  [/\/pushNotificationConfigs(\/|$)/i, "push"],
  [/^POST (\/[^/]+)?\/message:send$/, "send"],
  [/^POST (\/[^/]+)?\/message:stream$/, "stream"],
  [/^GET (\/[^/]+)?\/tasks$/i, "list"],
  [/^GET (\/[^/]+)?\/(extendedAgentCard|card)$/, "card"],
  [/^GET (\/[^/]+)?\/tasks\/[^/]+$|^POST (\/[^/]+)?\/tasks\/[^/]+:(cancel|subscribe)$/, "task"],
];

function lookUp(table: typeof METHODS, name: string): Operation {
  return table.find(([pattern]) => pattern.test(name))?.[1] ?? "unknown";
}

export function jsonRpcAsk({ method, id = null }: JsonObject): Ask {
  if (typeof method !== "string") throw new InputError("A JSON-RPC request needs a method");
  return { binding: "jsonrpc", isLegacy: method.includes("/"), operation: lookUp(METHODS, method), id };
}

export function restAsk(method: string, path: string): Ask {
  return { binding: "rest", isLegacy: path.startsWith("/v1/"), operation: lookUp(PATHS, `${method} ${path}`) };
}

/** Some parsers ignore case, and the protocol has two spellings of each name. */
function configuresPush(params: JsonObject): boolean {
  return Object.entries(params)
    .flatMap(([key, value]) => (/^configuration$/iu.test(key) ? Object.entries(objectOf(value)) : []))
    .some(([key, value]) => /push_?notification/iu.test(key) && isObject(value) && Object.keys(value).length > 0);
}

/** Throws for a request that could get round the gates. */
export function refuseDetours({ binding, operation }: Ask, body: JsonObject): void {
  if (binding === "jsonrpc" && Object.keys(without(body, "jsonrpc", "id", "method", "params")).length > 0)
    throw new InputError("A JSON-RPC request has only jsonrpc, id, method and params");
  if (operation === "push" || configuresPush(binding === "jsonrpc" ? objectOf(body.params) : body)) {
    throw new Fault(
      400,
      "push_not_supported",
      "Taintline does not forward push notification settings, because the agent's answers would get past its gates. Stream or poll the task instead.",
    );
  }
  if (operation === "unknown") {
    const message = "Taintline forwards only the operations of A2A 1.0 and 0.3, since it could not inspect others";
    throw new Fault(400, "unsupported_operation", message);
  }
}
