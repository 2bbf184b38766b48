import { textOf } from "../../core/json.js";
import type { Hold, HoldState } from "../../core/store.js";
import { indent, table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator-client.js";
import { print, printJson, tell } from "../terminal.js";

interface ListOptions extends OperatorOptions {
  readonly state: HoldState | "all";
  readonly session?: string;
  readonly limit?: number;
}

interface SettleOptions extends OperatorOptions {
  readonly always?: boolean;
  readonly note?: string;
}

export async function listHolds(options: ListOptions): Promise<void> {
  const { state, session, limit } = options;
  const query = new URLSearchParams();
  if (state !== "all") query.set("state", state);
  if (session !== undefined) query.set("session", session);
  if (limit !== undefined) query.set("limit", String(limit));
  const { holds } = await askGateway<{ holds: Hold[] }>(options, "GET", `holds?${query}`);
  if (holds.length === 0 && !options.json) tell(state === "all" ? "No held calls." : `No ${state} calls.`);
  for (const hold of holds) await (options.json ? printJson(hold) : print(holdLines(hold)));
}

function holdLines(hold: Hold): string[] {
  const details = [
    // Never shortened: the operator approves all of it.
    ["call", `${hold.tool} ${textOf(hold.arguments)}`],
    ["goes to", hold.destinations.join(", ")],
    ["why", hold.reason],
    ["session", hold.session],
    ["agent", hold.agent ?? ""],
  ];
  return [
    `${hold.id}  ${hold.state}  ${new Date(hold.createdAt).toISOString()}`,
    ...indent(table(details.filter(([, value]) => value))),
  ];
}

export async function settleHold(verb: "release" | "reject", id: string, options: SettleOptions): Promise<void> {
  const { always, note, json } = options;
  const hold = await askGateway<Hold>(options, "POST", `holds/${encodeURIComponent(id)}/${verb}`, {
    by: "cli",
    note,
    always,
  });
  if (json) return printJson(hold);
  await print(`${verb === "release" ? "Released" : "Rejected"} ${hold.tool} (${hold.id}).`);
  if (always) await print("To see or withdraw what is now always allowed: taintline allowances list");
}
