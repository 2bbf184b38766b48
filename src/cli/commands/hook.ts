import { announcementsIn, LOCAL, sharedDataDir } from "../../setup/shared/announcement.js";
import { findOrStart, type LocalOptions, senderTo } from "../../setup/shared/find.js";

// This runs for every tool call, so it imports next to nothing. The gateway does the translating.

/** Sooner than Claude Code's limit for the hook, after which it would let the call run. */
const DEADLINE_MS = 50_000;
/** Claude Code stops a call, and shows stderr, on this exit code alone. */
const REFUSED = 2;
/** These only settle open questions, and are worth starting a gateway only if the last one crashed. */
const ENDINGS = ["Stop", "SubagentStop", "SessionEnd"];

interface HookEvent {
  readonly hook_event_name: string;
}

async function readEvent(): Promise<HookEvent | undefined> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  try {
    const event = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
    return typeof event.hook_event_name === "string" ? event : undefined;
  } catch {
    return undefined;
  }
}

async function ask(event: HookEvent, options: LocalOptions): Promise<object> {
  // Only a gateway that leaves in order takes its announcement with it.
  if (ENDINGS.includes(event.hook_event_name) && announcementsIn(sharedDataDir(options.dataDir)).length === 0)
    return {};
  return senderTo(await findOrStart(options))<object>("POST", LOCAL.hook, event);
}

/** Without a gateway nothing can tell a risky call from another, so the user is asked about each. */
function unchecked({ hook_event_name: hookEventName }: HookEvent, cause: string): object {
  if (hookEventName !== "PreToolUse") return { systemMessage: `Taintline could not check this step. ${cause}` };
  const permissionDecisionReason = `Taintline could not check this call. ${cause}`;
  return { hookSpecificOutput: { hookEventName, permissionDecision: "ask", permissionDecisionReason } };
}

export async function hook(options: LocalOptions): Promise<void> {
  const event = await readEvent();
  if (!event) {
    process.stderr.write("taintline: expected a Claude Code hook event on stdin: JSON with hook_event_name\n");
    process.exitCode = REFUSED;
    return;
  }
  const late = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error(`The gateway gave no answer within ${DEADLINE_MS / 1000} s`)), DEADLINE_MS);
  });
  const answer = await Promise.race([ask(event, options), late]).catch((error: Error) =>
    unchecked(event, error.message),
  );
  process.stdout.write(`${JSON.stringify(answer)}\n`, () => process.exit());
}
