import type { Suspension } from "../../core/facts.js";
import { indent, table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { type ListOptions, printList } from "../operator/list.js";
import { print, printJson } from "../terminal.js";

function channelLines({ id, from, to, reason, session, decision, createdAt }: Suspension): string[] {
  const details = [
    ["from", from],
    ["to", to],
    ["why", reason],
    ["session", session],
    ["trace", decision],
  ];
  return [
    `${id}  suspended  ${new Date(createdAt).toISOString()}`,
    ...indent(table(details.filter(([, value]) => value))),
  ];
}

export function listChannels(options: ListOptions): Promise<void> {
  return printList<Suspension>(options, {
    name: "channels",
    whenEmpty: "No suspended channels.",
    lines: (channels) => channels.flatMap(channelLines),
  });
}

export async function resumeChannel(id: string, options: OperatorOptions & { readonly note?: string }): Promise<void> {
  await askGateway<undefined>(options, "POST", `channels/${encodeURIComponent(id)}/resume`, {
    by: "cli",
    note: options.note,
  });
  await (options.json ? printJson({ id, resumed: true }) : print(`Resumed ${id}.`));
}
