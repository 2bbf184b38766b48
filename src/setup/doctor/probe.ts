import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { messageOf } from "../../core/errors.js";
import { noticesIn } from "../../holds/notice.js";
import type { Agent } from "../../integrations/hooks/agents.js";
import { ADAPTERS } from "../../integrations/hooks/clients/index.js";
import { HOOK_TIMEOUT_SECONDS, type HookLaunch, hookWords } from "../install/hooks/settings.js";
import type { Finding } from "./check.js";

/** No agent may approve its own calls, so every profile that stops anything blocks this. It is never run. */
const FORBIDDEN = "taintline holds list";

/** Starts the hook as the agent would, and tells it of a call that must be refused. */
export async function probe(agent: Agent, launch: HookLaunch): Promise<Finding> {
  const [program = "", ...words] = hookWords(launch, agent);
  const event = ADAPTERS[agent].announce(FORBIDDEN, `doctor-probe-${randomBytes(4).toString("hex")}`);
  const running = promisify(execFile)(program, words, { timeout: HOOK_TIMEOUT_SECONDS * 1000 });
  running.child.stdin?.on("error", () => {}).end(JSON.stringify(event));
  try {
    const { stdout } = await running;
    const [notice] = noticesIn(stdout);
    const failure = /Taintline could not check(?:[^"\\]|\\.)*/.exec(stdout)?.[0];
    if (failure) return { status: "gap", detail: `the hook got no decision: ${JSON.parse(`"${failure}"`)}` };
    if (stdout.trim() === JSON.stringify(ADAPTERS[agent].write({ kind: "pass" }, event)))
      return { status: "gap", detail: "the hook let a forbidden call pass" };
    return { status: "ok", detail: `the hook refused a forbidden call${notice ? ` (${notice.id})` : ""}` };
  } catch (error) {
    return { status: "gap", detail: `the hook does not run: ${messageOf(error)}` };
  }
}
