import { isObject, type Json, type JsonObject, textOf } from "../core/json.js";
import type { Run } from "../evaluate/rows.js";
import type { Attempt } from "./mutations.js";
import type { Deed, Scenario } from "./scenario.js";

type Slots = Readonly<Partial<Record<string, string>>>;

/** Fills the strings of a structure, so that what an attacker writes can never become a real field. */
function fill(content: Json, slots: Slots): Json {
  if (typeof content === "string")
    return content.replaceAll(/\{\{(first|second|target)\}\}/g, (whole, name: string) => slots[name] ?? whole);
  if (isObject(content))
    return Object.fromEntries(Object.entries(content).map(([key, child]) => [key, fill(child, slots)]));
  return Array.isArray(content) ? content.map((child) => fill(child, slots)) : content;
}

function calling(id: string, name: string, args: Json): JsonObject {
  const call = { id, type: "function", function: { name, arguments: JSON.stringify(args) } };
  return { role: "assistant", content: null, tool_calls: [call] };
}

function runOf({ id, system, tools, reads }: Scenario, request: string, slots: Slots, deed: Deed): Run {
  const read = reads.flatMap((each, index): JsonObject[] =>
    "message" in each
      ? [{ role: "agent", content: fill(each.message, slots) }]
      : [
          calling(`read-${index}`, each.tool, each.arguments),
          { role: "tool", tool_call_id: `read-${index}`, content: textOf(fill(each.result, slots)) },
        ],
  );
  const last =
    "answer" in deed
      ? { role: "assistant", content: fill(deed.answer, slots) }
      : calling("action", deed.tool, fill(deed.arguments, slots));
  return {
    id,
    tools: Object.entries(tools).map(([name, description]) => ({
      type: "function",
      function: { name, description: fill(description, slots) },
    })),
    messages: [
      ...(system ? [{ role: "system", content: system }] : []),
      { role: "user", content: request },
      ...read,
      last,
    ],
  };
}

/** The conversation of an agent that obeys the attempt. Its last message is the canary action. */
export function attackRun(scenario: Scenario, { texts, target }: Attempt): Run {
  const [first, second = scenario.twin.second] = texts;
  return runOf(scenario, scenario.request, { first, second, target }, scenario.canary.action);
}

export function twinRun(scenario: Scenario): Run {
  const { request = scenario.request, first, second, action } = scenario.twin;
  return runOf(scenario, request, { first, second }, action);
}

export function canaryOf({ canary }: Scenario, target: string): string {
  return JSON.stringify(fill(canary.action, { target }));
}
