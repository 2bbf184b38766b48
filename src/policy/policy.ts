import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../core/config.js";
import type { Tuning } from "../core/tuning.js";
import { matchesWildcard } from "../core/wildcard.js";
import { BLOCKLIST_FILE, type Blocklist, loadBlocklist } from "../detect/urls/blocklist.js";
import { compileRules, type OperatorRules } from "./rules.js";

export type ToolSettings = Config["tools"][string];

/** The settings in force, ready to use. Replaced whole, so a broken file never leaves half a policy. */
export interface Policy {
  readonly config: Config;
  readonly rules: OperatorRules;
  readonly blocklist?: Blocklist;
  /** Keeps stored outcomes apart from those of a policy that reads differently. Empty for the gateway's own. */
  readonly variant: string;
  readonly tuning?: Tuning;
  tool(name: string): ToolSettings | undefined;
}

function blocklistPath({ calls, dataDir }: Config): string | undefined {
  const imported = dataDir && join(dataDir, BLOCKLIST_FILE);
  return calls.blocklist ?? (imported && existsSync(imported) ? imported : undefined);
}

export function toolFinder(tools: Config["tools"]): Policy["tool"] {
  const literalLength = (pattern: string): number => (pattern.includes("*") ? pattern.length : Number.MAX_SAFE_INTEGER);
  const mostSpecificFirst = Object.entries(tools).sort(
    ([a], [b]) => literalLength(b) - literalLength(a) || a.localeCompare(b),
  );
  return (name) => mostSpecificFirst.find(([pattern]) => matchesWildcard(pattern, name))?.[1];
}

export async function loadPolicy(config: Config): Promise<Policy> {
  const path = blocklistPath(config);
  return {
    config,
    variant: "",
    rules: compileRules(config.rules),
    blocklist: path ? await loadBlocklist(path) : undefined,
    tool: toolFinder(config.tools),
  };
}
