import pLimit from "p-limit";
import type { Decision } from "../../core/decision.js";
import { InputError, messageOf } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import type { Json } from "../../core/json.js";
import { auditDefinition } from "../../guard/pins/audit.js";
import { parseDocument } from "../install/document.js";
import { invocationOf } from "../install/launch.js";
import { usesOldSse } from "../install/obstacles.js";
import { unwrapServers } from "../install/server-plan.js";
import { labelOf, type Server, serversIn } from "../install/servers.js";
import type { Listing } from "./listing.js";
import { neighboursOf } from "./neighbours.js";
import { targetOf, workspaceOf } from "./variables.js";

const DEFAULT_TIMEOUT_MS = 30_000;
const SERVERS_AT_ONCE = 4;
const NOT_STARTED = "its tools were not checked, since only --start-servers starts or calls a server";

export interface AuditOptions {
  readonly file: string;
  readonly startServers?: boolean;
  /** For each server, from its start to the end of its lists. */
  readonly timeoutMs?: number;
}

/** `offset` is where the server stands in the file. A finding's path and span refer to `content`. */
export type Audited = { readonly id: string; readonly offset: number } & (
  | { readonly content: Json; readonly decision: Decision }
  | { readonly error: string }
);

/** By its shape. A broken file counts when it opens as one does, so that it is not passed as harmless text. */
export function isMcpConfiguration(text: string): boolean {
  if (!/^\s*[{/]/.test(text) || !/"(?:mcpServers|servers)"\s*:\s*\{/.test(text)) return false;
  try {
    const servers = serversIn(text, parseDocument(text));
    const runs = (server: Server): boolean => "entry" in server && server.entry.command !== undefined;
    const speaksMcp = (server: Server): boolean =>
      "entry" in server && /^(?:http|sse)$|mcp/i.test(server.entry.type ?? server.entry.url ?? "");
    return servers.some((server) => text.includes('"mcpServers"') || runs(server) || speaksMcp(server));
  } catch {
    return /^\s*\{\s*"mcpServers"/.test(text);
  }
}

async function list(
  server: Server,
  { file, startServers, timeoutMs = DEFAULT_TIMEOUT_MS }: AuditOptions,
): Promise<Listing> {
  if ("fault" in server) return { definitions: [], failure: server.fault };
  if (!startServers) return { definitions: [], failure: NOT_STARTED };
  const { entry, project } = server;
  if (entry.disabled === true) return { definitions: [], failure: "it is disabled, and was not started" };
  // Wrapped twice by hand: the wrapper would hide what it cuts.
  if (invocationOf(entry)?.subcommand === "mcp") return { definitions: [], failure: "it is wrapped more than once" };
  try {
    const target = targetOf(entry, project ?? workspaceOf(file));
    return await (await import("./listing.js")).listServer(target, usesOldSse(entry), timeoutMs);
  } catch (error) {
    return { definitions: [], failure: messageOf(error) };
  }
}

/** A wrapped server is listed without its wrapper. Throws an InputError for a text that is no configuration. */
export async function* auditConfiguration(
  gateway: Gateway,
  text: string,
  options: AuditOptions,
): AsyncGenerator<Audited> {
  const written = serversIn(text, parseDocument(text));
  if (written.length === 0) throw new InputError('it names no MCP server under "mcpServers" or "servers"');
  const bare = unwrapServers(text).text;
  const servers = serversIn(bare, parseDocument(bare));

  const listed = await pLimit(SERVERS_AT_ONCE).map(servers, async (server) => ({
    server,
    ...(await list(server, options)),
  }));
  for (const [index, own] of listed.entries()) {
    const { server, definitions, failure } = own;
    const at = { id: `${options.file}#${labelOf(server)}`, offset: written[index]?.node.offset ?? 0 };
    const neighbours = neighboursOf(own, listed);
    for (const definition of definitions) {
      const id = [at.id, definition.kind, ...(definition.name === undefined ? [] : [definition.name])].join("/");
      yield {
        ...at,
        id,
        content: definition.content,
        decision: await auditDefinition(gateway, { ...definition, isTool: definition.kind === "tools" }, neighbours),
      };
    }
    if (failure) yield { ...at, error: failure };
  }
}
