import { type Decision, stops } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import { isObject, type Json, type JsonObject } from "../../core/json.js";
import { plainName } from "../../history/concern.js";
import { listOf, objectOf, stringOf, without } from "../document.js";
import { refusal } from "../fault.js";
import type { Edit } from "../splice.js";
import { isWithheld, noticeIn, type Setting } from "./setting.js";

const MAX_TOOLS = 2000;
const MAX_NAME_LENGTH = 512;

/** By method, the field of the result in which a server describes itself. */
const DESCRIPTIONS = new Map([
  ["initialize", "instructions"],
  ["server/discover", "instructions"],
  ["tools/list", "tools"],
  ["prompts/list", "prompts"],
  ["resources/list", "resources"],
  ["resources/templates/list", "resourceTemplates"],
]);

export const describes = (method: string): boolean => DESCRIPTIONS.has(method);

/** Icons are pictures for the client's own screen. */
const withoutIcons = (item: Json): Json => (isObject(item) ? without(item, "icons") : item);

function withIcons(cut: Json | undefined, original: Json | undefined): Json | undefined {
  const { icons } = objectOf(original);
  return icons !== undefined && isObject(cut) ? { ...cut, icons } : cut;
}

async function toolEdits(setting: Setting, listed: readonly Json[]): Promise<Edit[]> {
  if (listed.length > MAX_TOOLS) throw new InputError(`The server lists more than ${MAX_TOOLS} tools at once`);
  const { guard, memory, log } = setting;
  const named = listed.flatMap((tool, index) => {
    const name = stringOf(objectOf(tool).name);
    return name && name.length <= MAX_NAME_LENGTH ? [{ index, name, content: withoutIcons(tool), isTool: true }] : [];
  });
  // First, so that a tool whose check has failed is checked when it is called.
  for (const { name, content } of named) memory.tools.set(name, content);
  const decisions = await guard.define(named.map(({ index: _, ...definition }) => definition));
  const judged = new Map(named.map(({ index, name }, at) => [index, { name, decision: decisions[at] as Decision }]));
  return listed.flatMap((tool, index): Edit[] => {
    const path = ["result", "tools", index];
    const { name, decision } = judged.get(index) ?? {};
    if (!name || !decision) return [{ path, value: undefined }];
    memory.quarantined[decision.action === "hold" ? "add" : "delete"](name);
    if (!isWithheld(decision, name))
      return decision.content === undefined ? [] : [{ path, value: withIcons(decision.content, tool) }];
    log(`left out the tool ${plainName(name)}. ${noticeIn(decision, setting, "")}`.trimEnd());
    return [{ path, value: undefined }];
  });
}

async function textEdits({ guard, log, server, memory }: Setting, field: string, given: Json): Promise<Edit[]> {
  const content = Array.isArray(given) ? given.map(withoutIcons) : given;
  const instructs = field === "instructions";
  if (instructs) memory.instructions = given;
  const definition = { name: `${plainName(server)}/${field}`, content, isTool: false, instructs };
  const [decision] = (await guard.define([definition])) as [Decision];
  const path = ["result", field];
  if (stops(decision.action)) {
    if (!instructs) throw refusal(decision);
    log(`left out the server's instructions. ${decision.notice ?? ""}`);
    return [{ path, value: undefined }];
  }
  if (decision.content === undefined) return [];
  if (!Array.isArray(given)) return [{ path, value: decision.content }];
  return listOf(decision.content).map((cut, index) => ({
    path: [...path, index],
    value: withIcons(cut, given[index]),
  }));
}

/** What the guard changes in a server's account of itself. Throws a refusal when all of a list is kept back. */
export async function definitionEdits(setting: Setting, method: string, result: JsonObject): Promise<Edit[]> {
  const field = DESCRIPTIONS.get(method) ?? "";
  const given = result[field] ?? "";
  if (given === "" || (Array.isArray(given) && given.length === 0)) return [];
  const isTools = field === "tools" && Array.isArray(given);
  const edits = await (isTools ? toolEdits(setting, given) : textEdits(setting, field, given));
  if (edits.length === 0) return edits;
  // What is left out today may be released in a minute, and is nobody else's view of the server.
  const caching = Object.entries({ ttlMs: 0, cacheScope: "private" }).filter(([key]) => key in result);
  return [...edits, ...caching.map(([key, value]) => ({ path: ["result", key], value }))];
}

/** Whether an operator has released a tool since the client last listed them. */
export async function hasReleasedTool({ guard, memory }: Setting): Promise<boolean> {
  const waiting = [...memory.quarantined].map((name) => ({
    name,
    content: memory.tools.get(name) ?? {},
    isTool: true,
  }));
  const decisions = waiting.length > 0 ? await guard.define(waiting) : [];
  for (const [index, { name }] of waiting.entries())
    if (decisions[index]?.action !== "hold") memory.quarantined.delete(name);
  return decisions.some(({ action }) => !stops(action));
}
