import type { Decision, Finding } from "../../core/decision.js";
import type { Gateway } from "../../core/gateway.js";
import type { Json } from "../../core/json.js";
import { decide } from "../../policy/decide.js";
import { isWorthDiverting, SHADOWING, scoreWith, steeringIn } from "./shadowing.js";

/** Two honest servers can share a name, so this only flags. */
const NAMESAKE: Finding = {
  category: SHADOWING,
  severity: "low",
  detector: "pins",
  reason: "Another server has a tool of this name, so either could get the calls meant for the other",
};

/** The tools of the servers that a client loads together with one server. */
export interface Neighbours {
  readonly all: ReadonlySet<string>;
  /** Those that it has no tool of its own for. */
  readonly foreign: readonly string[];
}

/** Scans every field of a definition, then adds what only the other servers' lists can show. */
export async function auditDefinition(
  gateway: Pick<Gateway, "inspectOnce" | "config">,
  { name, content, isTool }: { readonly name?: string; readonly content: Json; readonly isTool: boolean },
  { all, foreign }: Neighbours,
): Promise<Decision> {
  const scanned = await gateway.inspectOnce([{ kind: "tool_definition", tool: name, content }]);
  const steering = steeringIn(content, foreign);
  const isNamesake = isTool && name !== undefined && all.has(name) && (await isWorthDiverting(name));
  if (steering.length === 0 && !isNamesake) return scanned;
  const added = [...steering, ...(isNamesake ? [NAMESAKE] : [])];
  const findings = [...scanned.findings, ...added];
  const { failures = [], stage } = scanned;
  return decide("read", { score: scoreWith(scanned.trust, added), findings, failures, stage }, gateway.config);
}
