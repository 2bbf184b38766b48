import type { Call } from "../../core/gateway.js";
import type { Json, JsonObject } from "../../core/json.js";
import { nameOf, objectOf, parseArguments, stringOf, without } from "../document.js";
import { ownId } from "../ids.js";
import { argumentText } from "../released.js";

/** These have already run at the provider when they appear. */
const HOSTED_TYPES = new Set<Json | undefined>([
  "web_search_call",
  "file_search_call",
  "code_interpreter_call",
  "image_generation_call",
  "mcp_call",
  "multi_agent_call",
  "program",
]);

export const ARGUMENT_KEYS = ["input", "action", "actions", "operation", "queries", "code"];

const BLANK_SCREEN =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

export function isHostedCall(item: JsonObject): boolean {
  if (item.type === "shell_call") return stringOf(objectOf(item.environment).type)?.startsWith("container") ?? false;
  return HOSTED_TYPES.has(item.type) || (item.type === "tool_search_call" && item.execution !== "client");
}

/** A kind of call that is not known here is taken to be the client's to run. */
export function isClientCall(item: JsonObject): boolean {
  return item.type === "mcp_approval_request" || (nameOf(item.type).endsWith("_call") && !isHostedCall(item));
}

export function qualifiedName(namespace: Json | undefined, name: string): string {
  return stringOf(namespace) ? `${namespace}.${name}` : name;
}

export function toolOf(item: JsonObject): string {
  const name = stringOf(item.name) ?? nameOf(item.type).replace(/(_call)?(_output)?$/, "");
  return qualifiedName(item.namespace ?? item.server_label, name);
}

function argumentsOf(item: JsonObject): Pick<Call, "arguments" | "malformed"> {
  if ("arguments" in item) return parseArguments(item.arguments);
  const given = ARGUMENT_KEYS.flatMap((key) =>
    (item[key] ?? null) === null ? [] : [[key, item[key] ?? null] as const],
  );
  // Clients differ in which they run, so all of them are judged.
  if (given.length > 1) return { arguments: Object.fromEntries(given) };
  return { arguments: given[0]?.[1] ?? without(item, "type", "id", "call_id", "status", "result") };
}

export function callOf(item: JsonObject): Call {
  const wire = { item: without(item, "id", "call_id", "caller") };
  return { tool: toolOf(item), ...argumentsOf(item), callId: stringOf(item.call_id ?? item.id), wire };
}

/** A released call as an output item. Its ids are new, because the provider has seen the old ones answered. */
export function releasedItem(call: Call): JsonObject {
  const item = objectOf(call.wire).item ?? { type: "function_call", name: call.tool, arguments: argumentText(call) };
  const fields = objectOf(item);
  if (fields.type === "mcp_approval_request") return { ...fields, id: ownId("mcpr") };
  return { ...fields, id: ownId("fc"), call_id: ownId("call"), status: "completed" };
}

/** The provider refuses to go on from a stored response until each of its calls has an output. */
export function outputFor(item: JsonObject, notice: string): JsonObject {
  const output = { type: `${item.type}_output`, call_id: item.call_id ?? null };
  switch (item.type) {
    case "mcp_approval_request":
      return { type: "mcp_approval_response", approval_request_id: item.id ?? null, approve: false, reason: notice };
    case "computer_call":
      return {
        ...output,
        output: { type: "computer_screenshot", image_url: BLANK_SCREEN },
        acknowledged_safety_checks: item.pending_safety_checks ?? [],
      };
    case "shell_call":
      return { ...output, output: [{ stdout: "", stderr: notice, outcome: { type: "exit", exit_code: 1 } }] };
    case "apply_patch_call":
      return { ...output, status: "failed", output: notice };
    case "tool_search_call":
      return { ...output, type: "tool_search_output", execution: "client", tools: [] };
    default:
      return { ...output, output: notice };
  }
}
