import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { sharedDataDir } from "../shared/announcement.js";
import { programArguments } from "../shared/launch.js";
import type { Entry } from "./servers.js";

/** How a client starts this installation. */
export interface Launch {
  /** Node, then its arguments up to the program's file. Paths are absolute: an app started from the dock has no PATH. */
  readonly program: readonly [string, ...string[]];
  readonly dataDir?: string;
  readonly config?: string;
}

/** Links that outlast an upgrade of Node, which their targets do not. */
const LASTING_NODES = [
  "/opt/homebrew/bin/node",
  "/usr/local/bin/node",
  "/home/linuxbrew/.linuxbrew/bin/node",
  "/run/current-system/sw/bin/node",
];

export interface LaunchFlags {
  readonly dataDir?: string;
  readonly config?: string;
}

/** Settings that come from this shell's variables are written out, since a client does not have them. */
export function launchFor(flags: LaunchFlags): Launch {
  const hasOwnFolder = flags.dataDir !== undefined || Boolean(process.env.TAINTLINE_DATA_DIR?.trim());
  const config = flags.config ?? (process.env.TAINTLINE_CONFIG || undefined);
  const node = LASTING_NODES.find((link) => existsSync(link) && realpathSync(link) === process.execPath);
  return {
    program: [node ?? process.execPath, ...programArguments()],
    dataDir: hasOwnFolder ? sharedDataDir(flags.dataDir) : undefined,
    config: config && resolve(config),
  };
}

export function settingFlags({ dataDir, config }: Launch): [flag: string, value: string][] {
  const flags: [string, string | undefined][] = [
    ["--data-dir", dataDir],
    ["--config", config],
  ];
  return flags.flatMap(([flag, value]) => (value === undefined ? [] : [[flag, value]]));
}

const MAIN = /[\\/](?:dist[\\/]cli[\\/]main\.js|src[\\/]cli[\\/]main\.ts)$/;
const BY_NAME = /(?:^|[\\/])taintline(?:\.cmd|\.exe|@[\w.^~-]+)?$/i;
/** More words than any launcher or wrapper has of its own. */
const MAX_OWN_WORDS = 256;

/** An entry that starts Taintline. Indexes refer to its `args`. */
export interface Invocation {
  readonly subcommand: "mcp" | "mcp-server";
  readonly at: number;
  /** The end of the subcommand's flags: the `--` before a wrapped command, or the end of the list. */
  readonly flagsEnd: number;
  /** False for `taintline` or `npx taintline`, which someone wrote by hand and which no move can break. */
  readonly byPath: boolean;
}

export function invocationOf({ command, args = [] }: Entry): Invocation | undefined {
  const at = args.findIndex((word) => word === "mcp" || word === "mcp-server");
  if (command === undefined || at < 0) return undefined;
  const program = args[at - 1] ?? command;
  const dashes = args.indexOf("--", at);
  const flagsEnd = dashes < 0 ? args.length : dashes;
  const subcommand = args[at] as Invocation["subcommand"];
  const flags = args.slice(at + 1, flagsEnd);
  const byPath = at > 0 && MAIN.test(program);
  // Other programs have a dist/cli/main.js too.
  const isOurs =
    BY_NAME.test(program) || (byPath && (/taintline/i.test(program) || valuesOf(flags, "--name").length > 0));
  const wraps = flagsEnd + 1 < args.length || (dashes < 0 && valuesOf(flags, "--url").length > 0);
  if (!isOurs || flagsEnd > MAX_OWN_WORDS || (subcommand === "mcp" && !wraps)) return undefined;
  return { subcommand, at, flagsEnd, byPath };
}

export function valuesOf(flags: readonly string[], flag: string): string[] {
  return flags.flatMap((word, index) => {
    if (word.startsWith(`${flag}=`)) return word.slice(flag.length + 1);
    return flags[index - 1] === flag ? word : [];
  });
}
