import { type Decision, stops } from "../core/decision.js";
import type { Json, JsonObject } from "../core/json.js";
import { listOf, objectOf, stringOf } from "./document.js";
import { noticeOf } from "./fault.js";
import type { Located } from "./request/located.js";
import type { Edit } from "./splice.js";

const TOOL_LISTS = [
  { list: "tools", choice: "tool_choice", options: ["parallel_tool_calls"] },
  { list: "functions", choice: "function_call", options: [] },
];

function chosenTool(choice: Json | undefined): string | undefined {
  const fields = objectOf(choice);
  return stringOf(objectOf(fields.function ?? fields.custom ?? fields).name);
}

/** Providers refuse an empty list of tools, and a choice of one that is not in it. */
function tidyTools(body: JsonObject, dropped: readonly Located[]): Edit[] {
  return TOOL_LISTS.flatMap(({ list, choice, options }) => {
    const gone = dropped.filter(({ path }) => path.length === 2 && path[0] === list);
    if (gone.length === 0) return [];
    const isEmpty = gone.length === listOf(body[list]).length;
    const isChosen = gone.some(({ step }) => step.tool === chosenTool(body[choice]));
    const keys = isEmpty ? [list, choice, ...options] : isChosen ? [choice] : [];
    return keys.map((key) => ({ path: [key], value: undefined }));
  });
}

/** What the decisions of the prompt and read gates change in a request. */
export function redactions(
  body: JsonObject,
  steps: readonly Located[],
  decisions: readonly (Decision | undefined)[],
  tidy = tidyTools,
): Edit[] {
  const isChange = (decision: Decision | undefined): decision is Decision =>
    decision !== undefined && (decision.content !== undefined || stops(decision.action));
  if (!decisions.some(isChange)) return [];
  const dropped: Located[] = [];
  const edits = steps.flatMap((located, index): Edit[] => {
    const decision = decisions[index];
    if (!isChange(decision)) return [];
    const { step, path, rewrite } = located;
    if (step.kind === "tool_definition" && decision.content === undefined) {
      dropped.push(located);
      return path.length > 0 ? [{ path, value: undefined }] : [];
    }
    const value = decision.content ?? noticeOf(decision);
    return rewrite ? rewrite(value) : [{ path, value }];
  });
  return [...edits, ...(dropped.length > 0 ? tidy(body, dropped) : [])];
}
