import type { Allowance } from "../../core/allowance.js";
import { table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { printList } from "../operator/list.js";
import { absolute } from "../settings/folders.js";
import { print, printJson } from "../terminal.js";

function lines(allowances: readonly Allowance[]): string[] {
  const rows = allowances.map((each) => [
    each.id,
    each.tool,
    each.covers === "files" ? "(quotes attacks)" : each.destination,
    each.scope ? `${each.scope} ${each.place}` : "everywhere",
    each.by,
    new Date(each.createdAt).toISOString(),
  ]);
  return table([["id", "tool", "destination", "where", "by", "since"], ...rows]);
}

export function listAllowances(options: OperatorOptions): Promise<void> {
  return printList(options, { name: "allowances", whenEmpty: "No allowances.", lines });
}

export async function allowFiles(given: string, options: OperatorOptions): Promise<void> {
  const folder = absolute(given, process.cwd());
  const allowance = await askGateway<Allowance>(options, "POST", "allowances/files", { by: "cli", folder });
  const said = `Text in the files of ${allowance.place} is now marked and not cut (${allowance.id}).`;
  await (options.json ? printJson(allowance) : print(said));
}

export async function revokeAllowance(id: string, options: OperatorOptions): Promise<void> {
  await askGateway<undefined>(options, "DELETE", `allowances/${encodeURIComponent(id)}`);
  await (options.json ? printJson({ id, revoked: true }) : print(`Revoked ${id}.`));
}
