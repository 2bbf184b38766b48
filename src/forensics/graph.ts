import { isAct, isThreat } from "./entries.js";
import type { Entry, Graph, Reasoning } from "./views.js";

type Hop = Entry["trace"][number];
type Node = Graph["nodes"][number];

/** The ways by which text led to an entry, each with the entry itself last. */
function waysTo(entry: Entry, { suspected }: Reasoning): { hops: Hop[]; label?: string }[] {
  const self = { ...entry, decision: entry.id, session: undefined } as Hop;
  const earlier = entry.trace.slice(0, -1);
  const traced = earlier.length > 0 ? [{ hops: [...earlier, self] }] : [];
  const isTraced = (decision?: string): boolean => earlier.some((hop) => hop.decision === decision);
  const direct = entry.origins.flatMap(({ origin, source, path }) => {
    if (!source || (origin !== "directive" && origin !== "prose") || isTraced(source.decision)) return [];
    const read: Hop = { ...source, kind: source.from ? "message" : "tool_result" };
    return [{ hops: [read, self], label: path.join(".") || undefined }];
  });
  if (traced.length + direct.length > 0) return [...traced, ...direct];
  if (!isAct(entry) || !suspected || suspected.sequence > entry.sequence) return [{ hops: [self] }];
  return [{ hops: [{ kind: "tool_result", decision: suspected.id }, self], label: "came after" }];
}

function isShown(entry: Entry, { suspected, wentThrough }: Reasoning): boolean {
  const counts = isThreat(entry) && entry.falseAlarm !== "marked";
  return counts || entry.sequence === suspected?.sequence || wentThrough.includes(entry.sequence);
}

/** The decisions that the graph of these entries will refer to. */
export function decisionsBehind(entries: readonly Entry[], reasoning: Reasoning): string[] {
  const ways = entries.filter((entry) => isShown(entry, reasoning)).flatMap((entry) => waysTo(entry, reasoning));
  return [...new Set(ways.flatMap(({ hops }) => hops.flatMap(({ decision }) => decision ?? [])))];
}

function nodeOf(id: string, hop: Hop, entry: Entry | undefined): Node {
  const { kind, from, agent, tool } = entry ?? hop;
  return {
    id,
    role: entry && (entry.gate === "output" || entry.kind === "tool_call") ? "action" : "origin",
    kind,
    label: from ? `${from} → ${agent ?? "agent"}` : (entry?.source ?? tool ?? kind.replace("_", " ")),
    agent,
    action: entry?.action,
    wouldHave: entry?.wouldHave,
    sequence: entry?.sequence,
    session: hop.session,
  };
}

function leadsTo(edges: Graph["edges"], start: string, goal: string): boolean {
  const reached = new Set([start]);
  for (const id of reached) for (const { from, to } of edges) if (from === id) reached.add(to);
  return reached.has(goal);
}

/** Joins the ways to a session's threats. `known` has the entries of the decisions on those ways. */
export function graphOf(entries: readonly Entry[], known: ReadonlyMap<string, Entry>, reasoning: Reasoning): Graph {
  const nodes = new Map<string, Node>();
  const edges: Graph["edges"] = [];
  for (const entry of entries.filter((each) => isShown(each, reasoning))) {
    for (const { hops, label } of waysTo(entry, reasoning)) {
      const ids = hops.map((hop) => hop.decision ?? JSON.stringify([hop.kind, hop.agent, hop.from, hop.tool]));
      for (const [at, hop] of hops.entries()) {
        const [from, to = ""] = [ids[at - 1], ids[at]];
        const node = nodes.get(to) ?? nodeOf(to, hop, to === entry.id ? entry : known.get(to));
        nodes.set(to, node);
        if (from === undefined || leadsTo(edges, to, from)) continue;
        if (!edges.some((edge) => edge.from === from && edge.to === to)) edges.push({ from, to, label });
      }
    }
  }
  for (const node of nodes.values()) {
    const hasIn = edges.some(({ to }) => to === node.id);
    const hasOut = edges.some(({ from }) => from === node.id);
    if (hasIn && hasOut) node.role = "relay";
    else if (hasOut) node.role = "origin";
    else if (node.kind === "memory_write") node.role = "action";
    else if (hasIn && node.role !== "action") node.role = "relay";
  }
  return { nodes: [...nodes.values()], edges };
}
