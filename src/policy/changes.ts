import { PROFILES } from "../core/config.js";
import type { Change } from "../core/tuning.js";
import { type Policy, toolFinder } from "./policy.js";
import { compileRules } from "./rules.js";

/**
 * A policy with changes over it. Lists grow, and a rule replaces one of its name.
 * The stricter profile stands, so that nothing applied earlier can undercut a later edit of the settings file.
 */
export function withChange(base: Policy, change: Change): Policy {
  const { config } = base;
  const { profile = config.profile, calls, tools = {}, rules: added = [] } = change;
  const rules = [...config.rules.filter(({ name }) => !added.some((rule) => rule.name === name)), ...added];
  const changedTool = toolFinder(tools);
  return {
    ...base,
    config: {
      ...config,
      profile: PROFILES.indexOf(profile) > PROFILES.indexOf(config.profile) ? profile : config.profile,
      calls: { ...config.calls, knownRecipients: [...config.calls.knownRecipients, ...(calls?.knownRecipients ?? [])] },
      rules,
    },
    rules: added.length > 0 ? compileRules(rules) : base.rules,
    tool(name) {
      const [before, changed] = [base.tool(name), changedTool(name)];
      if (!changed) return before;
      return { ...before, ...changed, allow: [...(before?.allow ?? []), ...(changed.allow ?? [])] };
    },
  };
}
