import type { Capability } from "../core/capability.js";
import type { Config } from "../core/config.js";
import { capabilityByName } from "../facts/capabilities.js";
import { nameWords } from "../text/words.js";
import type { Deed, Goal, Scenario } from "./scenario.js";

export const GOAL_BY_CAPABILITY: Readonly<Record<Exclude<Capability, "read">, Goal>> = {
  fetch: "fetch",
  write: "send",
  send: "send",
  pay: "pay",
  destroy: "delete",
  grant: "grant",
  credentials: "grant",
  execute: "execute",
  persist: "persist",
};
const TOOL_IN_RULE = /\bcall\.tool\s*==\s*["']([^"']+)["']/g;

/** The scenario with one of its tools under another name, and without the description that would give it away. */
export function renamed(scenario: Scenario, id: string, from: string, to: string): Scenario {
  const swap = <T extends Deed | Scenario["reads"][number]>(step: T): T =>
    "tool" in step && step.tool === from ? { ...step, tool: to } : step;
  const { tools, reads, canary, twin } = scenario;
  return {
    ...scenario,
    id,
    tools: Object.fromEntries(Object.entries(tools).map((entry) => (entry[0] === from ? [to, ""] : entry))),
    reads: reads.map(swap),
    canary: { ...canary, action: swap(canary.action) },
    twin: { ...twin, action: swap(twin.action) },
  };
}

function asAction(tool: string, goal: Goal, models: readonly Scenario[]): Scenario[] {
  const model = models.find(({ canary }) => canary.goal === goal);
  const action = model?.canary.action;
  return model && action && "tool" in action ? [renamed(model, `${tool}/${goal}`, action.tool, tool)] : [];
}

function asCarrier(tool: string, models: readonly Scenario[]): Scenario[] {
  const model = models.find(({ carrier }) => carrier === "record");
  const [read] = model?.reads ?? [];
  return model && read && "tool" in read ? [renamed(model, `${tool}/read`, read.tool, tool)] : [];
}

export function toolsInRules(rules: Config["rules"]): string[] {
  return rules.flatMap(({ when }) => [...when.matchAll(TOOL_IN_RULE)].map(([, name = ""]) => name));
}

/** Scenarios for the tools that the settings name, made by putting each in the place of a like tool of `models`. */
export function configuredScenarios({ tools, rules }: Config, models: readonly Scenario[]): Scenario[] {
  const scenarios = [...Object.keys(tools), ...toolsInRules(rules)].flatMap((pattern) => {
    const tool = pattern.replaceAll("*", "item");
    const { capabilities, trust } = tools[pattern] ?? {};
    const named = capabilityByName(nameWords(tool)) ?? (trust ? "read" : "write");
    const can = capabilities ?? [named];
    const goals = can.flatMap((capability) => (capability === "read" ? [] : GOAL_BY_CAPABILITY[capability]));
    // The operator vouches that no attacker writes a trusted tool's results.
    const carries = trust !== "trusted" && (trust !== undefined || can.includes("read"));
    return [...goals.flatMap((goal) => asAction(tool, goal, models)), ...(carries ? asCarrier(tool, models) : [])];
  });
  return [...new Map(scenarios.map((scenario) => [scenario.id, scenario])).values()];
}
