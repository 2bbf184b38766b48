import type { Hop } from "../../core/decision.js";
import type { Trace } from "../../core/facts.js";
import { indent, table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { type ListOptions, printList } from "../operator/list.js";
import { print, printJson } from "../terminal.js";

function describeHop({ kind, tool, from, agent, session }: Hop): string {
  const party = agent && `${from ? "to" : "by"} ${agent}`;
  const words = [kind.replace("_", " "), tool, from && `from ${from}`, party, session && `in session ${session}`];
  return words.filter(Boolean).join(" ");
}

function traceLines({ id, action, session, hops, createdAt }: Trace): string[] {
  const roleOf = (index: number): string => (index === hops.length - 1 ? "stopped" : index === 0 ? "origin" : "relay");
  const rows = hops.map((hop, index) => [roleOf(index), describeHop(hop), hop.decision ?? ""]);
  return [`${id}  ${action}  ${new Date(createdAt).toISOString()}  session ${session}`, ...indent(table(rows))];
}

export function listTraces(options: ListOptions): Promise<void> {
  return printList<Trace>(options, {
    name: "traces",
    whenEmpty: "No traces.",
    lines: (traces) => traces.flatMap(traceLines),
  });
}

export async function showTrace(id: string, options: OperatorOptions): Promise<void> {
  const trace = await askGateway<Trace>(options, "GET", `traces/${encodeURIComponent(id)}`);
  await (options.json ? printJson(trace) : print(traceLines(trace)));
}
