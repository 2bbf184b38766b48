import type { JsonObject } from "../../../core/json.js";
import type { Agent } from "../../../integrations/hooks/agents.js";
import { commandLine } from "../../command-line.js";
import { programArguments } from "../../shared/launch.js";

/** An agent goes on without a hook that outlasts this, so the hook gives its own answer sooner. */
export const HOOK_TIMEOUT_SECONDS = 120;
export const HOOK_MARK = "# taintline hook";

export type CommandAgent = Exclude<Agent, "opencode">;

/** The events that `taintline hook` acts on: those that announce a call, and the rest. */
const EVENTS: Readonly<Record<CommandAgent, { calls: readonly string[]; others: readonly string[] }>> = {
  "claude-code": {
    calls: ["PreToolUse", "PreSkillShellCommand"],
    others: ["UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "Stop", "SubagentStop", "SessionEnd"],
  },
  codex: { calls: ["PreToolUse"], others: ["UserPromptSubmit", "PostToolUse", "Stop", "SubagentStop"] },
  gemini: { calls: ["BeforeTool"], others: ["BeforeAgent", "AfterTool", "AfterAgent"] },
  cursor: {
    calls: ["preToolUse"],
    others: ["beforeSubmitPrompt", "beforeReadFile", "postToolUse", "postToolUseFailure", "afterAgentResponse"],
  },
};

export interface HookLaunch {
  /** The program and its arguments, up to `hook`. The default is this Node and this installation. */
  readonly program?: readonly string[];
  readonly dataDir?: string;
  readonly config?: string;
}

/** The entry that starts fastest. Hooks that name `main.js` do the same, so they count as installed. */
export const withHookEntry = (text: string): string =>
  text.replace(/(?<=dist[\\/]{1,2}cli[\\/]{1,2})main\.js/, "hook.cjs");

export function hookWords({ program, dataDir, config }: HookLaunch, agent: Agent): string[] {
  return [
    ...(program ?? [process.execPath, ...programArguments()]).map(withHookEntry),
    "hook",
    ...(agent === "claude-code" ? [] : ["--client", agent]),
    ...(dataDir === undefined ? [] : ["--data-dir", dataDir]),
    ...(config === undefined ? [] : ["--config", config]),
  ];
}

/** Claude Code gives the command to a POSIX shell on Windows too, where the others use PowerShell. */
function shellOf(agent: CommandAgent): "posix" | "powershell" {
  return agent !== "claude-code" && process.platform === "win32" ? "powershell" : "posix";
}

/** Each event's command. */
export function hookCommands(launch: HookLaunch, agent: CommandAgent): Map<string, string> {
  const isPosix = shellOf(agent) === "posix";
  const line = (isPosix ? "" : "& ") + commandLine(hookWords(launch, agent), isPosix ? "linux" : "win32");
  // Only exit code 2 stops a call, and a program that has been moved or deleted would end with another.
  const closed = isPosix ? `${line} || exit 2` : `${line}; if (-not $?) { exit 2 }`;
  const { calls, others } = EVENTS[agent];
  return new Map(
    [...calls, ...others].map((event) => [event, `${calls.includes(event) ? closed : line} ${HOOK_MARK}`]),
  );
}

/** One element of an event's list. Without a matcher it covers every tool. */
export function hookEntry(agent: CommandAgent, event: string, command: string): JsonObject {
  if (agent === "cursor")
    return { command, timeout: HOOK_TIMEOUT_SECONDS, ...(EVENTS.cursor.calls.includes(event) && { failClosed: true }) };
  return { hooks: [{ type: "command", command, timeout: HOOK_TIMEOUT_SECONDS * (agent === "gemini" ? 1000 : 1) }] };
}

/** The `hooks` object of an agent's settings. */
export function hookSettings(
  launch: HookLaunch = {},
  agent: CommandAgent = "claude-code",
): Record<string, JsonObject[]> {
  return Object.fromEntries(
    Array.from(hookCommands(launch, agent), ([event, command]) => [event, [hookEntry(agent, event, command)]]),
  );
}

/** Knows a command from `hookCommands` wherever the program was, and one that a user wrote. */
export function isHookCommand(command: string): boolean {
  return /\btaintline(?:\.cmd)?['"]?\s+hook\b/.test(command);
}

/** The settings that an installed command names. Undoes the quoting of `hookCommands`. */
export function flagsIn(command = ""): Omit<HookLaunch, "program"> {
  const valueAfter = (flag: string): string | undefined => {
    const word = new RegExp(` ${flag} ((?:'[^']*'|\\\\'|[^\\s';\\\\])+)`).exec(command)?.[1];
    return command.startsWith("& ")
      ? word?.replace(/^'(.*)'$/, "$1").replaceAll("''", "'")
      : word?.replaceAll(/'([^']*)'|\\(')/g, "$1$2");
  };
  return { dataDir: valueAfter("--data-dir"), config: valueAfter("--config") };
}

/** An entry keeps the settings that it has, unless others are given. */
export function withKept(launch: HookLaunch, kept: HookLaunch): HookLaunch {
  return { program: launch.program, dataDir: launch.dataDir ?? kept.dataDir, config: launch.config ?? kept.config };
}
