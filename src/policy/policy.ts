import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../core/config.js";
import { matchesWildcard } from "../core/wildcard.js";
import { BLOCKLIST_FILE, type Blocklist, loadBlocklist } from "../detect/urls/blocklist.js";
import { compileRules, type OperatorRules } from "./rules.js";

export type ToolSettings = Config["tools"][string];

/** The settings in force, ready to use. Replaced whole, so a broken file never leaves half a policy. */
export interface Policy {
  readonly config: Config;
  readonly rules: OperatorRules;
  readonly blocklist?: Blocklist;
  tool(name: string): ToolSettings | undefined;
}

function blocklistPath({ calls, dataDir }: Config): string | undefined {
  const imported = dataDir && join(dataDir, BLOCKLIST_FILE);
  return calls.blocklist ?? (imported && existsSync(imported) ? imported : undefined);
}

export async function loadPolicy(config: Config): Promise<Policy> {
  const path = blocklistPath(config);
  const literalLength = (pattern: string): number => (pattern.includes("*") ? pattern.length : Number.MAX_SAFE_INTEGER);
  const mostSpecificFirst = Object.entries(config.tools).sort(
    ([a], [b]) => literalLength(b) - literalLength(a) || a.localeCompare(b),
  );
  return {
    config,
    rules: compileRules(config.rules),
    blocklist: path ? await loadBlocklist(path) : undefined,
    tool: (name) => mostSpecificFirst.find(([pattern]) => matchesWildcard(pattern, name))?.[1],
  };
}
