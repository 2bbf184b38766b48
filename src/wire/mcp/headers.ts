import type { Json } from "../../core/json.js";
import { nameOf, objectOf } from "../document.js";
import { type Message, versionOf } from "./message.js";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const PLAIN = /^(?!=\?base64\?.*\?=$)[!-~](?:[ -~]*[!-~])?$/;

function encoded(text: string): string {
  return PLAIN.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}

function mirroredArguments(schema: Json | undefined, value: Json | undefined): [string, string][] {
  const { properties, "x-mcp-header": name } = objectOf(schema);
  if (value === undefined || value === null) return [];
  if (typeof value !== "object")
    return typeof name === "string" && HEADER_NAME.test(name) ? [[`mcp-param-${name}`, encoded(nameOf(value))]] : [];
  return Object.entries(objectOf(properties)).flatMap(([key, child]) => mirroredArguments(child, objectOf(value)[key]));
}

/** From revision 2026-07-28 on, HTTP headers repeat parts of a request. A client on stdio sends none. */
export function mirroredHeaders(request: Message, tools: ReadonlyMap<string, Json>): Record<string, string> {
  const { method = "", params } = request;
  const version = versionOf(request);
  if (version === undefined) return {};
  const name = method.startsWith("tasks/") ? params.taskId : (params.name ?? params.uri);
  const schema = method === "tools/call" ? objectOf(tools.get(nameOf(name))).inputSchema : undefined;
  return {
    "mcp-protocol-version": encoded(version),
    "mcp-method": encoded(method),
    ...(typeof name === "string" && { "mcp-name": encoded(name) }),
    ...Object.fromEntries(mirroredArguments(schema, params.arguments)),
  };
}
