import type { Channel } from "../../core/detection.js";
import type { Json } from "../../core/json.js";
import { addressesIn } from "../../text/addresses.js";
import { cutsOf, textAt } from "../../text/redact.js";
import type { Runtime } from "../runtime.js";

/**
 * A server's instructions and prompts are there to tell the model what to do, so an order in them is judged as leniently
 * as another agent's. An order that names an address is judged as it would be in a tool's description.
 */
export async function channelForInstructions(
  { scanner, policy }: Runtime,
  content: Json,
  waitUntil: number,
): Promise<Channel> {
  const { enabled, deadlineMs } = policy.config.detectors;
  const channel = "tool_description";
  const {
    score = 0,
    findings = [],
    failures = [],
  } = enabled ? await scanner(content, { channel, deadline: performance.now() + deadlineMs, waitUntil }) : {};
  const namesAddress = cutsOf(content, findings).some((cut) => addressesIn(textAt(content, cut)).length > 0);
  // The second reading is there to spare a text, and must not cut one that the first leaves whole.
  const isSpared = 1 - score >= policy.config.thresholds.flag;
  return isSpared || namesAddress || failures.length > 0 ? channel : "agent_message";
}
