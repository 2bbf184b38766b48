import type { Allowance } from "../../core/store.js";
import { table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator-client.js";
import { printList } from "../operator-list.js";
import { print, printJson } from "../terminal.js";

function lines(allowances: readonly Allowance[]): string[] {
  const rows = allowances.map((each) => [
    each.id,
    each.tool,
    each.destination,
    each.by,
    new Date(each.createdAt).toISOString(),
  ]);
  return table([["id", "tool", "destination", "by", "since"], ...rows]);
}

export function listAllowances(options: OperatorOptions): Promise<void> {
  return printList(options, { name: "allowances", whenEmpty: "No allowances.", lines });
}

export async function revokeAllowance(id: string, options: OperatorOptions): Promise<void> {
  await askGateway<undefined>(options, "DELETE", `allowances/${encodeURIComponent(id)}`);
  await (options.json ? printJson({ id, revoked: true }) : print(`Revoked ${id}.`));
}
