import type { CallFacts } from "../../core/call-facts.js";
import type { Config } from "../../core/config.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { memoised } from "../../core/memoised.js";
import { capabilitiesOf } from "../../facts/extract.js";
import { argumentOrigins } from "../../guard/call/policy.js";
import { compileCondition, type RuleInput } from "../../policy/rules.js";
import type { RecordedCall } from "./calls.js";

type Rule = Config["rules"][number];

const conditionOf = memoised(({ when }: Rule) => compileCondition(when));

/** Masked, and kept only of calls that were not plainly allowed. */
function argsOf(text = ""): JsonObject | undefined {
  try {
    const args: unknown = JSON.parse(text);
    return isObject(args) ? args : undefined;
  } catch {
    return undefined;
  }
}

/** What the record does not keep is left out, so that a rule which needs it fails. */
function inputOf(
  call: RecordedCall,
  facts: CallFacts,
  destinations: readonly string[] | undefined,
  profile: string,
): RuleInput {
  const { tool = "", session, agent = "", endUser = "", request, kept } = call;
  const args = argsOf(call.arguments);
  const hasEvidence = kept !== "metadata" && kept !== "erased";
  return {
    call: { tool, capabilities: capabilitiesOf(facts), ...(destinations && { destinations }), ...(args && { args }) },
    origins: argumentOrigins(facts),
    session: { name: session, agent, profile, ...(hasEvidence && { endUser }), ...(request && { task: request }) },
    results: undefined,
  };
}

/** The actions of the rules that match a recorded call. `unknown` stands for a rule that its record cannot answer. */
export function ruleActions(
  rules: readonly Rule[],
  ...call: Parameters<typeof inputOf>
): (Rule["action"] | "unknown")[] {
  if (rules.length === 0) return [];
  const input = inputOf(...call);
  return rules.flatMap((rule) => {
    try {
      const result = conditionOf(rule)(input);
      return typeof result !== "boolean" ? "unknown" : result ? rule.action : [];
    } catch {
      return "unknown";
    }
  });
}
