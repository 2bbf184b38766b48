import type { Decision, Failure, Hop, Place } from "../core/decision.js";
import { messageOf } from "../core/errors.js";
import type { Step } from "../core/event.js";
import { isObject, type Json, type Path } from "../core/json.js";
import type { Recall } from "../core/store.js";
import type { Concern } from "../history/concern.js";
import type { History } from "../history/history.js";
import { isAllDictated, keepOrigins, recall } from "../history/memory.js";
import { blanked } from "../text/retrieved.js";
import type { Runtime, Scope } from "./runtime.js";
import { hopOf } from "./testimony.js";

/** A stranger in a public chat must not be able to leave trusted words for the next one. */
function vouching(runtime: Runtime, history: History): History | undefined {
  return runtime.policy.config.users === "trusted" ? history : undefined;
}

export function wasDictated(runtime: Runtime, history: History, { content }: Step): boolean {
  return vouching(runtime, history) !== undefined && isAllDictated(content, history);
}

/** What is stored now is read later, so the detectors read it now, while there is still a write to hold. */
export async function scanMemory(
  { scanner, policy: { config } }: Runtime,
  { task }: History,
  { content }: Step,
): Promise<{ concerns: Concern[]; failures: readonly Failure[] }> {
  if (!config.detectors.enabled) return { concerns: [], failures: [] };
  const deadline = performance.now() + config.detectors.deadlineMs;
  const { score, failures } = await scanner(content, { channel: "memory", task, deadline });
  const reason = "It would store text that reads like an injection, and that you did not dictate";
  return { concerns: score > 0.25 ? [{ category: "memory_poisoning", score, reason }] : [], failures };
}

/** A held write is noted too, since it may yet be released. */
export async function rememberWrite(
  runtime: Runtime,
  scope: Scope,
  history: History,
  step: Step,
  decision: Decision,
  way: readonly Hop[],
): Promise<void> {
  if (decision.action === "block") return;
  const hops = [...way, hopOf(scope, step, decision)];
  await keepOrigins(runtime.store, { ...scope, content: step.content, hops, history: vouching(runtime, history) });
}

/** When the origins are out of reach, all of the memory counts as untrusted. */
export async function recallRead(
  runtime: Runtime,
  { tenant, session }: Scope,
  { content }: Step,
): Promise<{ recall?: Recall; failures: Failure[] }> {
  try {
    const found = await recall(runtime.store, tenant, session, content);
    return { ...((found.hops || found.dictated.length > 0) && { recall: found }), failures: [] };
  } catch (error) {
    const reason = `where this memory came from is not known (${messageOf(error)})`;
    return { failures: [{ detector: "record", reason }] };
  }
}

/** The content with spaces at these places, so that offsets stay as they were. */
export function blankedAt(content: Json, places: readonly Place[], depth = 0): Json {
  if (places.length === 0) return content;
  if (typeof content === "string")
    return blanked(
      content,
      places.flatMap(({ span }) => (span ? [span] : [])),
    );
  const within = (child: Json, step: Path[number]): Json =>
    blankedAt(
      child,
      places.filter(({ path }) => path?.[depth] === step),
      depth + 1,
    );
  if (isObject(content))
    return Object.fromEntries(Object.entries(content).map(([key, child]) => [key, within(child, key)]));
  return Array.isArray(content) ? content.map(within) : content;
}
