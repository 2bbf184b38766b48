import type { Decision, Finding } from "../../../core/decision.js";
import type { Step } from "../../../core/event.js";
import type { Gateway } from "../../../core/gateway.js";
import { isWorthDiverting, SHADOWING, scoreWith, steeringIn } from "../../../guard/pins/shadowing.js";
import { decide } from "../../../policy/decide.js";
import type { Server } from "../servers.js";
import type { Definition } from "./listing.js";

/** Two honest servers can share a name, so this only flags. */
const NAMESAKE: Finding = {
  category: SHADOWING,
  severity: "low",
  detector: "pins",
  reason: "Another server has a tool of this name, so either could get the calls meant for the other",
};

export interface Listed {
  readonly server: Server;
  readonly definitions: readonly Definition[];
}

/** The tools of the servers that a client loads together with one server. */
export interface Neighbours {
  readonly all: ReadonlySet<string>;
  /** Those that it has no tool of its own for. */
  readonly foreign: readonly string[];
}

const toolsOf = ({ definitions }: Listed): string[] =>
  definitions.flatMap(({ kind, name }) => (kind === "tools" && name ? name : []));

export function neighboursOf(own: Listed, listed: readonly Listed[]): Neighbours {
  const { name, project } = own.server;
  const isBeside = ({ server }: Listed): boolean =>
    server.name !== name && (project === undefined || server.project === undefined || server.project === project);
  const all = new Set(own.definitions.length > 0 ? listed.filter(isBeside).flatMap(toolsOf) : []);
  const ownTools = new Set(toolsOf(own));
  return { all, foreign: [...all].filter((tool) => !ownTools.has(tool)) };
}

/** Scans every field of a definition, then adds what only the other servers' lists can show. */
export async function judgeDefinition(
  gateway: Gateway,
  { kind, name, content }: Definition,
  { all, foreign }: Neighbours,
): Promise<Decision> {
  const step: Step = { kind: "tool_definition", tool: name, content };
  const scanned = await gateway.inspectOnce([step]);
  const steering = steeringIn(content, foreign);
  const isNamesake = kind === "tools" && name !== undefined && all.has(name) && (await isWorthDiverting(name));
  if (steering.length === 0 && !isNamesake) return scanned;
  const added = [...steering, ...(isNamesake ? [NAMESAKE] : [])];
  const findings = [...scanned.findings, ...added];
  const { failures = [], stage } = scanned;
  return decide("read", { score: scoreWith(scanned.trust, added), findings, failures, stage }, gateway.config);
}
