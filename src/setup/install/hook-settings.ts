import { programArguments } from "../shared/launch.js";

/** The events that `taintline hook` acts on. */
export const HOOK_EVENTS = [
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "Stop",
  "SubagentStop",
  "SessionEnd",
] as const;

/** Claude Code goes on without a hook that outlasts this, so the hook gives its own answer sooner. */
const HOOK_TIMEOUT_SECONDS = 120;

export interface HookLaunch {
  /** The program and its arguments, up to `hook`. The default is this Node and this installation. */
  readonly program?: readonly string[];
  readonly dataDir?: string;
  readonly config?: string;
}

export interface HookGroup {
  readonly hooks: readonly { readonly type: "command"; readonly command: string; readonly timeout: number }[];
}

/** Claude Code gives the command to a POSIX shell, on Windows too. */
function quoted(word: string): string {
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The `hooks` object of Claude Code's settings.json. A group without a matcher covers every tool. */
export function hookSettings({ program, dataDir, config }: HookLaunch = {}): Record<string, HookGroup[]> {
  const words = [
    ...(program ?? [process.execPath, ...programArguments()]),
    "hook",
    ...(dataDir === undefined ? [] : ["--data-dir", dataDir]),
    ...(config === undefined ? [] : ["--config", config]),
  ];
  // Only exit code 2 stops a call, and a program that has been moved or deleted would end with another.
  const ending = (event: string): string => (event === "PreToolUse" ? " || exit 2" : "");
  const groupFor = (event: string): HookGroup => ({
    hooks: [
      {
        type: "command",
        command: `${words.map(quoted).join(" ")}${ending(event)} # taintline hook`,
        timeout: HOOK_TIMEOUT_SECONDS,
      },
    ],
  });
  return Object.fromEntries(HOOK_EVENTS.map((event) => [event, [groupFor(event)]]));
}

/** Knows a command from `hookSettings` wherever the program was, and one that a user wrote. */
export function isHookCommand(command: string): boolean {
  return /\btaintline(?:\.cmd)?['"]?\s+hook\b/.test(command);
}
