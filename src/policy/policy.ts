import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../core/config.js";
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

function matchesWildcard(pattern: string, name: string): boolean {
  const [head = "", ...parts] = pattern.split("*");
  const tail = parts.pop();
  if (tail === undefined) return name === pattern;
  let at = name.startsWith(head) ? head.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : name.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && name.slice(at).endsWith(tail);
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
