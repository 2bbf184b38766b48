import { buffer } from "node:stream/consumers";
import type { JsonObject } from "../../core/json.js";
import { AGENTS, type Agent, hookRoute, isAgent } from "../../integrations/hooks/agents.js";
import { announcementsIn, sharedDataDir } from "../../setup/shared/announcement.js";
import { findOrStart, type LocalOptions, senderTo } from "../../setup/shared/find.js";

/** Sooner than the agent's limit for the hook, after which it would let the call run. */
const DEADLINE_MS = 50_000;
/** An agent stops a call, and shows stderr, on this exit code alone. */
const REFUSED = 2;
/** These only settle open questions, and are worth starting a gateway only if the last one crashed. */
const ENDINGS = ["Stop", "SubagentStop", "SessionEnd"];

type HookEvent = JsonObject & { readonly hook_event_name: string };

export interface HookOptions extends LocalOptions {
  readonly client?: string;
}

function eventIn(input: Buffer): HookEvent | undefined {
  try {
    const event = JSON.parse(new TextDecoder().decode(input));
    return typeof event.hook_event_name === "string" ? event : undefined;
  } catch {
    return undefined;
  }
}

async function ask(event: HookEvent, agent: Agent, options: LocalOptions): Promise<object> {
  // Only a gateway that leaves in order takes its announcement with it.
  const isEnding = agent === "claude-code" && ENDINGS.includes(event.hook_event_name);
  if (isEnding && announcementsIn(sharedDataDir(options.dataDir)).length === 0) return {};
  return senderTo(await findOrStart(options))<object>("POST", hookRoute(agent), event);
}

function refuse(cause: string): void {
  process.stderr.write(`taintline: ${cause}\n`);
  process.exitCode = REFUSED;
}

/** Finds or starts a gateway, and says what went wrong if none answers by `deadline`. The gateway does the translating. */
export async function hook(
  { client = "claude-code", ...options }: HookOptions,
  input?: Buffer,
  deadline = Date.now() + DEADLINE_MS,
): Promise<void> {
  if (!isAgent(client)) return refuse(`--client: expected ${Object.keys(AGENTS).join(", ")}`);
  const event = eventIn(input ?? (await buffer(process.stdin)));
  if (!event) return refuse(`expected a ${AGENTS[client]} hook event on stdin: JSON with hook_event_name`);
  const late = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error("The gateway gave no answer in time")), deadline - Date.now());
  });
  const answer = await Promise.race([ask(event, client, options), late]).catch(async (error: Error) =>
    (await import("../../integrations/hooks/unchecked.js")).unchecked(client, event, error.message),
  );
  process.stdout.write(`${JSON.stringify(answer)}\n`, () => process.exit());
}
