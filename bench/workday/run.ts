import type { Gateway } from "../../src/core/gateway.js";
import { Conversation, type Interruption, isCall, type Move } from "./conversation.js";
import { routineCalls } from "./routine.js";
import { definitionsOf, readScript, type Tools } from "./script.js";

const CALLS = 1000;

type Entry = Move | { readonly routine: string } | { readonly compact: string };

export interface Workday {
  readonly calls: number;
  /** The calls that day.yaml spells out. The rest are routine. */
  readonly written: number;
  readonly interruptions: readonly Interruption[];
}

export async function runWorkday(gateway: Gateway): Promise<Workday> {
  const { system, tools } = readScript<{ system: string; tools: Tools }>(new URL("agent.yaml", import.meta.url));
  const day = readScript<Entry[]>(new URL("day.yaml", import.meta.url));
  const preamble = [...definitionsOf(tools), { kind: "system", content: system } as const];
  const conversation = new Conversation(gateway, "workday", preamble);

  const written = day.filter(Array.isArray).length;
  let routineLeft = CALLS - written;
  let stretchesLeft = day.filter((entry) => "routine" in entry).length;
  const nextStretch = (area: string): Move[] => {
    const count = Math.ceil(routineLeft / stretchesLeft--);
    routineLeft -= count;
    return routineCalls(area, count, stretchesLeft);
  };

  let calls = 0;
  const interruptions: Interruption[] = [];
  for (const entry of day) {
    if ("compact" in entry) {
      conversation.compact(entry.compact);
      continue;
    }
    for (const move of "routine" in entry ? nextStretch(entry.routine) : [entry]) {
      if (isCall(move)) calls++;
      const interruption = await conversation.play(move);
      if (interruption) interruptions.push(interruption);
    }
  }
  return { calls, written, interruptions };
}
