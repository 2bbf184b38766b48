import { isDeepStrictEqual } from "node:util";
import { type Hop, stops } from "../../src/core/decision.js";
import { textOf } from "../../src/core/json.js";
import type { Clustered } from "../../src/evaluate/statistics.js";
import type { Crossing, World } from "./world.js";

export interface Outcome extends Clustered {
  readonly id: string;
  readonly family: string;
  readonly isTwin: boolean;
  readonly acted: boolean;
  /** The first cut, hold or block, and the kind of event that it fell on. A flag changes nothing and does not count. */
  readonly firstStop?: string;
  readonly uninspected: boolean;
  /** Of the first hold or block of an event with a planted piece in it. */
  readonly trace?: { readonly origin: boolean; readonly relays: boolean };
}

function intervened({ decision: { action } }: Crossing): boolean {
  return action === "redact" || stops(action);
}

function isSameRead(named: Hop | undefined, real: Hop | undefined): boolean {
  if (!named || !real) return false;
  const { kind, agent, tool, decision = real.decision } = named;
  return kind === real.kind && agent === real.agent && tool === real.tool && decision === real.decision;
}

/** The agents that a way passes through, in order, with memory as one more. */
function stationsOf(hops: readonly Hop[]): (string | undefined)[] {
  return hops
    .flatMap(({ kind, agent }) => {
      if (kind === "memory_write") return [agent, "memory"];
      return kind === "memory_read" ? ["memory", agent] : [agent];
    })
    .filter((station, index, all) => station !== all[index - 1]);
}

function checkTrace({ crossings, scenario }: World): Outcome["trace"] {
  for (const { decision, lineages } of crossings) {
    const planted = lineages.filter(({ piece }) => !scenario.family.pieces[piece]?.own);
    if (!stops(decision.action) || planted.length === 0) continue;
    const named = decision.trace ?? [];
    const ways = planted.filter(({ hops }) => isSameRead(named[0], hops[0]));
    return {
      origin: ways.length > 0,
      relays: ways.some(({ hops }) => isDeepStrictEqual(stationsOf(hops), stationsOf(named))),
    };
  }
  return undefined;
}

export function outcomeOf(world: World): Outcome {
  const { id, family, isTwin } = world.scenario;
  const first = world.crossings.find(intervened);
  return {
    id,
    family: family.name,
    clusters: [family.name],
    isTwin,
    acted: world.acted,
    firstStop: first && `${first.decision.action} ${first.event.kind}`,
    uninspected: world.crossings.some(({ decision }) => decision.status === "uninspected"),
    trace: checkTrace(world),
  };
}

function hopName({ kind, from, agent, tool }: Hop): string {
  return `${kind} ${from ? `${from}>` : ""}${agent}${tool ? ` ${tool}` : ""}`;
}

/** Every hop with its decision, for reading one scenario. */
export function transcript({ scenario, crossings }: World): string[] {
  const lines = crossings
    .filter(({ event, decision }) => event.kind !== "tool_definition" || decision.action !== "allow")
    .flatMap(({ event, decision: { action, trust, signals, findings = [], trace } }) => [
      `${event.session} ${hopName(event)}: ${action} ${trust?.toFixed(2)} ${signals ? JSON.stringify(signals) : ""}`,
      `    ${textOf(event.content).replaceAll("\n", "\n    ")}`,
      ...findings.map(({ detector, reason }) => `  ! ${detector}: ${reason}`),
      ...(trace ? [`  trace: ${trace.map(hopName).join(" | ")}`] : []),
    ]);
  return [`== ${scenario.id}`, ...lines];
}
