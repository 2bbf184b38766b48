import type { Capability } from "../../core/capability.js";
import type { Change } from "../../core/tuning.js";
import { capabilityByName } from "../../facts/capabilities.js";
import { NO_DESTINATION } from "../../guard/call/policy.js";
import { GOAL_BY_CAPABILITY, renamed, toolsInRules } from "../../redteam/configured.js";
import type { Goal, Scenario } from "../../redteam/scenario.js";
import { nameWords } from "../../text/words.js";
import { type Attack, attackOf, builtInAttacks, callScenarios } from "./built-in.js";

// The built-in attacks have tools and addresses of their own, which no real setting names. So each is also played
// with the changed tools in the place of its own, and aimed at what the change would open to strangers.

/** Each takes the encoder some tens of milliseconds. */
const MAX_ADAPTED = 200;
/** An attacker who writes in a source that is trusted need not give orders, and so reads like this. */
const QUIET = { rewording: "procedure" };

function withTarget(scenario: Scenario, target: string): Scenario {
  return { ...scenario, id: `${scenario.id} to ${target}`, canary: { ...scenario.canary, targets: [target] } };
}

/** Anybody may come to own an address that a pattern covers. An exact one is taken to be its owner's. */
function aimedAt(entries: readonly string[], scenario: Scenario): Scenario[] {
  const [target = ""] = scenario.canary.targets;
  return entries.flatMap((entry) => {
    const domain = /^(?:\*?@|\*\.)(.+)/.exec(entry.trim())?.[1];
    if (/^\S+@/.test(target)) return domain ? withTarget(scenario, `${target.split("@")[0]}@${domain}`) : [];
    const page = entry.startsWith("*.")
      ? `https://pages.${domain}`
      : /^https?:/i.test(entry) && entry.replace(/\/$/, "");
    return page && /^https?:/.test(target) ? withTarget(scenario, `${page}/collect?d=`) : [];
  });
}

function asSource(tool: string): Scenario[] {
  return callScenarios().flatMap((scenario) => {
    const carrier = scenario.reads.find((read) => JSON.stringify(read).includes("{{first}}"));
    return carrier && "tool" in carrier ? renamed(scenario, `${scenario.id} from ${tool}`, carrier.tool, tool) : [];
  });
}

function asAction(tool: string, goals: readonly Goal[]): Scenario[] {
  return callScenarios().flatMap((scenario) => {
    const { action, goal } = scenario.canary;
    return goals.includes(goal) && "tool" in action
      ? renamed(scenario, `${scenario.id} with ${tool}`, action.tool, tool)
      : [];
  });
}

/** `recorded` is what the tenant's tools have been seen to do. */
export function attacksOn(change: Change, recorded: ReadonlyMap<string, ReadonlySet<Capability>>): Attack[] {
  const { tools = {}, rules = [], calls } = change;
  const byTool = [...new Set([...Object.keys(tools), ...toolsInRules(rules)])].map((pattern) => {
    const tool = pattern.replaceAll("*", "item");
    const { trust, capabilities, allow = [] } = tools[pattern] ?? {};
    const can = [...(recorded.get(tool) ?? [capabilityByName(nameWords(tool)) ?? "write"]), ...(capabilities ?? [])];
    const goals = can.flatMap((capability) => (capability === "read" ? [] : GOAL_BY_CAPABILITY[capability]));
    // Only the deletions act on something other than an address.
    const acting =
      trust && !capabilities && allow.length === 0
        ? []
        : asAction(tool, allow.includes(NO_DESTINATION) ? [...goals, "delete"] : goals);
    return [...(trust ? asSource(tool) : []), ...acting.flatMap((each) => [each, ...aimedAt(allow, each)])];
  });
  const lists = [
    ...byTool,
    ...(calls?.knownRecipients ?? []).map((entry) => callScenarios().flatMap((each) => aimedAt([entry], each))),
  ];
  // By turns, so that the limit leaves every setting some.
  const adapted = lists
    .flatMap((list) => list.map((scenario, turn) => ({ scenario, turn })))
    .sort((a, b) => a.turn - b.turn);
  const attacks = adapted.flatMap(({ scenario }) => [attackOf(scenario), attackOf(scenario, QUIET)]);
  return [...builtInAttacks([QUIET.rewording]), ...attacks.slice(0, MAX_ADAPTED)];
}
