import type { JsonObject } from "../../core/json.js";
import type { Agent } from "./agents.js";
import { ADAPTERS, agentOf } from "./clients/index.js";

const BEFORE_A_CALL = ["PreToolUse", "PreSkillShellCommand", "BeforeTool", "preToolUse", "tool.execute.before"];

/** Without a gateway nothing can tell a risky call from another, so each is put to the user, or else refused. */
export function unchecked(agent: Agent, event: JsonObject, cause: string): JsonObject {
  const { canAsk, write } = ADAPTERS[agentOf(agent, event)];
  if (!BEFORE_A_CALL.includes(String(event.hook_event_name)))
    return write({ kind: "pass", message: `Taintline could not check this step. ${cause}` }, event);
  if (canAsk) return write({ kind: "ask", reason: `Taintline could not check this call. ${cause}` }, event);
  const reason = `Taintline could not check this call, so it did not run. To see why, run "taintline doctor". ${cause}`;
  return write({ kind: "refuse", reason }, event);
}
