import type { Allowance } from "../../core/store.js";
import { table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator-client.js";
import { print, printJson, tell } from "../terminal.js";

export async function listAllowances(options: OperatorOptions): Promise<void> {
  const { allowances } = await askGateway<{ allowances: Allowance[] }>(options, "GET", "allowances");
  if (options.json) return print(allowances.map((allowance) => JSON.stringify(allowance)));
  if (allowances.length === 0) return tell("No allowances.");
  const rows = allowances.map(({ id, tool, destination, by, createdAt }) => [
    id,
    tool,
    destination,
    by,
    new Date(createdAt).toISOString(),
  ]);
  await print(table([["id", "tool", "destination", "by", "since"], ...rows]));
}

export async function revokeAllowance(id: string, options: OperatorOptions): Promise<void> {
  await askGateway<undefined>(options, "DELETE", `allowances/${encodeURIComponent(id)}`);
  await (options.json ? printJson({ id, revoked: true }) : print(`Revoked ${id}.`));
}
