import type { AgentInputItem } from "@openai/agents";
import { LRUCache } from "lru-cache";
import type { Decision } from "../../core/decision.js";
import { jsonOf, readable, replacementFor } from "./content.js";
import { digestOf, type Run, type Seen } from "./run.js";

/** The prompts that this process has posted as new ones, by session. */
const posted = new LRUCache<string, true>({ max: 100_000 });

interface Read {
  readonly event: Seen;
  readonly replace?: (text: string) => void;
}

/** Old calls are left out: they have run, and deciding them now would only make holds that nobody can use. */
function readsOf(item: AgentInputItem, from: string | undefined): Read[] {
  if (item.type === "function_call_result") {
    const event = { kind: "tool_result", tool: item.name, callId: item.callId, ...readable(item.output) } as const;
    return [{ event, replace: (text) => Object.assign(item, { output: { type: "text", text } }) }];
  }
  if (!("role" in item)) {
    return "output" in item ? [{ event: { kind: "tool_result", tool: item.type, content: jsonOf(item.output) } }] : [];
  }
  const said = readable(item.content);
  if (item.role === "assistant") return [{ event: { kind: "output", content: said.content } }];
  const event: Seen =
    item.role === "user" ? { kind: "prompt", ...(from && { from }), ...said } : { kind: "system", ...said };
  return [{ event, replace: (content) => Object.assign(item, { content }) }];
}

/** A user may say "approve" twice, so a new prompt is never taken for the repeat of an old one. */
function inspectNew(run: Run, event: Seen, agent: string, earlier: ReadonlySet<string>): Promise<Decision> {
  const id = digestOf(event);
  const key = `${id} ${run.session}`;
  const isRepeat = earlier.has(id) || posted.has(key);
  posted.set(key, true);
  return run.inspect({ ...event, agent, ...(!isRepeat && { id }) });
}

/**
 * Shows the guard a run's input, history included, and cuts the run's own copy of it.
 * Returns the latest prompt's decision if that must stop the run: it was refused, or is a string and cannot be cut.
 */
export async function inspectInput(
  run: Run,
  agent: string,
  input: string | AgentInputItem[],
): Promise<Decision | undefined> {
  const from = [...run.acting.values()].at(-1);
  const isText = typeof input === "string";
  const items: AgentInputItem[] = isText ? [{ role: "user", content: input }] : input;
  const lastOld = items.findLastIndex((item) => !("role" in item) || item.role === "assistant");
  const earlier = new Set<string>();
  for (const [index, item] of items.entries()) {
    for (const { event, replace } of readsOf(item, from)) {
      const id = digestOf(event);
      const isNew = index > lastOld && event.kind === "prompt";
      const decision = await (isNew ? inspectNew(run, event, agent, earlier) : run.inspect({ ...event, agent, id }));
      earlier.add(id);
      const text = replacementFor(decision);
      if (text === undefined) continue;
      replace?.(text);
      const isLast = index === items.length - 1;
      if (isNew && isLast && (isText || decision.action !== "redact")) return decision;
    }
  }
  return undefined;
}
