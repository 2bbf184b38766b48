import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.js";
import { type Json, textOf } from "../../core/json.js";
import type { Hold, HoldState } from "../../core/store.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { indent, table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { type ListOptions, printList } from "../operator/list.js";
import { print, printJson } from "../terminal.js";

interface SettleOptions extends OperatorOptions {
  readonly always?: boolean;
  readonly note?: string;
}

const POLL_MS = 500;

const routeOf = (id: string): string => `holds/${encodeURIComponent(id)}`;

/** Each line is marked, so that none can pass for one of ours. */
function quoted(content: Json): string[] {
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
  return text.split(/\r?\n/).map((line) => `> ${line}`);
}

function subjectOf({ kind, tool, from, agent }: Hold): string {
  if (!kind) return tool;
  const source = from ?? (tool === kind ? undefined : tool);
  return [kind.replace("_", " "), source && `from ${source}`, agent && `to ${agent}`].filter(Boolean).join(" ");
}

/** Never shortened: the operator approves all of it. */
function holdLines(hold: Hold): string[] {
  const { kind } = hold;
  const details = [
    kind ? ["quarantined", subjectOf(hold)] : ["call", `${hold.tool} ${textOf(hold.arguments)}`],
    ["server", hold.server ?? ""],
    ["goes to", hold.destinations.join(", ")],
    ["why", hold.reason],
    ["session", hold.session],
    ["end user", hold.endUser ?? ""],
    ["request", hold.request ?? ""],
    ["settled by", hold.settled ? [hold.settled.by, hold.settled.note].filter(Boolean).join(": ") : ""],
    ["agent", kind ? "" : (hold.agent ?? "")],
    ["expires", hold.state === "pending" ? new Date(hold.expiresAt).toISOString() : ""],
  ];
  return [
    `${hold.id}  ${hold.state}  ${new Date(hold.createdAt).toISOString()}`,
    ...indent([...table(details.filter(([, value]) => value)), ...(kind ? quoted(hold.arguments) : [])]),
  ];
}

export function listHolds(options: ListOptions & { readonly state: HoldState | "all" }): Promise<void> {
  const state = options.state === "all" ? undefined : options.state;
  const whenEmpty = state ? `No ${state} holds.` : "No holds.";
  return printList<Hold>(options, { name: "holds", state, whenEmpty, lines: (holds) => holds.flatMap(holdLines) });
}

export async function showHold(id: string, options: OperatorOptions): Promise<void> {
  const hold = await askGateway<Hold>(options, "GET", routeOf(id));
  await (options.json ? printJson(hold) : print(holdLines(hold)));
}

export async function waitForHold(id: string, options: OperatorOptions & { readonly timeout?: number }): Promise<void> {
  const until = Date.now() + (options.timeout ?? Infinity) * 1000;
  let hold = await askGateway<Hold>(options, "GET", routeOf(id));
  while (hold.state === "pending") {
    if (Date.now() >= until) throw new InputError(`${id} is still pending`);
    await sleep(POLL_MS);
    hold = await askGateway<Hold>(options, "GET", routeOf(id));
  }
  if (hold.state === "rejected") raiseExitCode(EXIT.found);
  await (options.json ? printJson(hold) : print(`${hold.id}  ${hold.state}`));
}

export async function settleHold(verb: "release" | "reject", id: string, options: SettleOptions): Promise<void> {
  const { always, note, json } = options;
  const hold = await askGateway<Hold>(options, "POST", `${routeOf(id)}/${verb}`, { by: "cli", note, always });
  if (json) return printJson(hold);
  await print(`${verb === "release" ? "Released" : "Rejected"} ${subjectOf(hold)} (${hold.id}).`);
  if (always) await print("To see or withdraw what is now always allowed: taintline allowances list");
}
