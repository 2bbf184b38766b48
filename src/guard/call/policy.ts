import type { CallFacts } from "../../core/call-facts.js";
import { ORIGINS, stops } from "../../core/decision.js";
import type { Call } from "../../core/gateway.js";
import { isObject, type Json, type JsonObject } from "../../core/json.js";
import { capabilitiesOf, type Extraction } from "../../facts/extract.js";
import { isListed, sameDestination } from "../../facts/recipients.js";
import { type Concern, plainName } from "../../history/concern.js";
import type { History } from "../../history/history.js";
import { structureOf } from "../../history/structure.js";
import type { RuleInput } from "../../policy/rules.js";
import type { Runtime, Scope } from "../runtime.js";

/** Stands for the destination of a call that has none, so that such a call can be always allowed too. */
export const NO_DESTINATION = "(none)";

export interface PolicyAnswer {
  /** The name of a rule that allows the call, and of the gravest that refuses it. */
  readonly allowing?: string;
  readonly refusing?: string;
  readonly concerns: readonly Concern[];
}

const argsOf = (given: Json): JsonObject => (isObject(given) ? given : { input: given });

/** Without those that were kept from the agent. */
function resultsIn(history: History): JsonObject[] {
  return history.entries.flatMap(({ step, decision }) => {
    if (step.kind !== "tool_result" || (decision && stops(decision.action))) return [];
    const call = history.callFor(step)?.step;
    // Without an id, the latest call may not be the one that an old result answers.
    const args = call && step.callId ? argsOf(call.content) : {};
    return { tool: step.tool ?? call?.tool ?? "", args, result: structureOf(step) };
  });
}

/** An argument with several values takes the least trusted origin among them. */
export function argumentOrigins({ acts }: CallFacts): JsonObject {
  const distrust = (origin: (typeof ORIGINS)[number]): number => (origin === "model" ? 1.5 : ORIGINS.indexOf(origin));
  const values = acts.flatMap(({ values }) => values).sort((a, b) => distrust(a.origin) - distrust(b.origin));
  return Object.fromEntries(values.map(({ path, origin }) => [String(path[0] ?? "input"), origin]));
}

function ruleInput(runtime: Runtime, scope: Scope, history: History, call: Call, extraction: Extraction): RuleInput {
  return {
    call: {
      tool: call.tool,
      args: argsOf(call.arguments),
      capabilities: capabilitiesOf(extraction.facts),
      destinations: extraction.destinations,
    },
    origins: argumentOrigins(extraction.facts),
    results: resultsIn(history),
    session: {
      name: scope.session,
      agent: scope.agent ?? "",
      endUser: scope.endUser ?? "",
      profile: runtime.policy.config.profile,
      task: history.task ?? "",
      tools: history.calls.map(({ step }) => step.tool ?? ""),
      untrusted: history.readings.length > 0,
      injected: history.readings.some(({ voice }) => voice === "cut"),
    },
  };
}

export function applyRules(
  runtime: Runtime,
  scope: Scope,
  history: History,
  call: Call,
  extraction: Extraction,
): PolicyAnswer {
  const { config, rules } = runtime.policy;
  const results = config.rules.length > 0 ? rules(ruleInput(runtime, scope, history, call, extraction)) : [];
  const concerns = results.flatMap(({ name, action }): Concern[] => {
    if (action === "allow") return [];
    const reason = `The operator's rule ${plainName(name)} ${action === "error" ? "could not be evaluated" : `${action}s it`}`;
    return [
      {
        category: "policy",
        score: action === "block" ? 1 : 0.7,
        reason,
        weight: action === "block" ? "forbidden" : "firm",
      },
    ];
  });
  const named = (...actions: string[]): string | undefined =>
    results.find(({ action }) => actions.includes(action))?.name;
  return { allowing: named("allow"), refusing: named("block") ?? named("hold", "error"), concerns };
}

/** Whether every destination is on the tool's allow-list or was always-allowed. */
export async function hasAllowance(
  runtime: Runtime,
  scope: Scope,
  tool: string,
  destinations: readonly string[],
): Promise<boolean> {
  const listed = runtime.policy.tool(tool)?.allow ?? [];
  const stored = await runtime.store.listAllowances(scope.tenant, tool);
  return (destinations.length > 0 ? destinations : [NO_DESTINATION]).every(
    (destination) =>
      isListed(destination, listed) || stored.some((each) => sameDestination(each.destination, destination)),
  );
}
