import { InputError } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import { STDIN } from "../input/read.js";
import { complain, tell } from "../terminal.js";
import { type Inspected, locatorOf, type Scanned } from "./scanned.js";

export interface ServerFlags {
  readonly mcp?: boolean;
  readonly startServers?: boolean;
  readonly serverTimeout?: number;
}

/** A longer timer would overflow, and fire at once. */
const LONGEST_TIMEOUT_SECONDS = 86_400;

/** Follows each file that is an MCP configuration with its servers. A folder's files never count as `named`. */
export async function* withServers(
  results: AsyncIterable<Scanned>,
  gateway: Gateway,
  named: readonly string[],
  flags: ServerFlags,
): AsyncGenerator<Scanned> {
  const isAsked = Boolean(flags.mcp || flags.startServers);
  const candidates = new Set(
    isAsked && named.length === 0 ? [STDIN] : named.filter((file) => isAsked || file !== STDIN),
  );
  let audited = 0;
  for await (const result of results) {
    yield result;
    if ("error" in result || result.file === undefined || !candidates.has(result.file)) continue;
    if (!flags.mcp && !/"(?:mcpServers|servers)"/.test(result.text)) continue;
    const audit = await import("../../setup/audit/index.js");
    if (!flags.mcp && !audit.isMcpConfiguration(result.text)) continue;
    if (!isAsked) {
      // The file's text was all that was asked about, so its servers leave the results and the exit code alone.
      tell(
        `${result.id}: an MCP configuration. Its servers were not started, so their tools were not checked: add --start-servers`,
      );
      continue;
    }
    audited++;
    for await (const row of serversOf(result, result.file, gateway, flags)) {
      if ("error" in row) complain(`${row.id}: ${row.error}`);
      yield row;
    }
  }
  if (!isAsked || audited > 0) return;
  const error = "No server was checked: name an MCP configuration file itself";
  complain(error);
  yield { id: null, error };
}

async function* serversOf(
  { id, text }: Inspected,
  file: string,
  gateway: Gateway,
  flags: ServerFlags,
): AsyncGenerator<Scanned> {
  const { auditConfiguration } = await import("../../setup/audit/index.js");
  const timeoutMs = flags.serverTimeout && Math.min(flags.serverTimeout, LONGEST_TIMEOUT_SECONDS) * 1000;
  const rows = auditConfiguration(gateway, text, { file: String(id), startServers: flags.startServers, timeoutMs });
  const locate = locatorOf(text);
  try {
    for await (const { offset, ...row } of rows) yield { ...row, file, at: locate(offset), text: "" };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { id: `${id}#servers`, file, error: error.message };
  }
}
