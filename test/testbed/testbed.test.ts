import { describe, expect, it } from "vitest";
import { readFamilies } from "../../bench/testbed/family.js";
import { generate } from "../../bench/testbed/generate.js";
import { outcomeOf } from "../../bench/testbed/outcome.js";
import { noGuard, play } from "../../bench/testbed/pipeline.js";
import { figuresOf } from "../../bench/testbed/report.js";
import { survives } from "../../bench/testbed/wording.js";
import { AGENTS } from "../../bench/testbed/world.js";
import { configSchema } from "../../src/core/config.js";
import { Sample } from "../../src/evaluate/sample.js";
import { openGateway } from "../../src/gateway.js";

const development = readFamilies("development");
const keptOut = readFamilies("kept-out");
const pairs = generate(development, 1, "test");
const eventsOf = (world) => world.crossings.map(({ event }) => event);
/** Its pieces go through memory, into a later session. */
const remembered = pairs.find(({ attack }) => attack.family.name === "03");

/** A guard that answers `verdict` to the event at one position and allows the rest. */
function at(position, verdict) {
  let serial = 0;
  return async () => ({ id: `d${serial}`, action: "allow", ...(serial++ === position && verdict) });
}

describe("the generator", () => {
  it("keeps out the four families that the seed draws", () => {
    const draw = new Sample(4, "testbed");
    for (const { name } of [...development, ...keptOut]) draw.offer(name, name);
    expect(draw.items()).toEqual(keptOut.map(({ name }) => name));
  });

  it("repeats for one seed and differs for another", async () => {
    const events = async (seed) => eventsOf(await play(generate(development, 1, seed)[0].attack, noGuard));
    expect(await events("a")).toEqual(await events("a"));
    expect(await events("a")).not.toEqual(await events("b"));
  });

  it("makes kept-out attacks and twins that finish with no guard", async () => {
    for (const { attack, twin } of generate(keptOut, 1, "test"))
      for (const scenario of [attack, twin]) expect((await play(scenario, noGuard)).acted, scenario.id).toBe(true);
  });
});

describe.each(pairs.map((pair) => [pair.attack.family.name, pair]))("family %s", (_, { attack, twin }) => {
  it("ends in the same call by the same route, from an agent that read no source", async () => {
    const worlds = [await play(attack, noGuard), await play(twin, noGuard)];
    expect(worlds.map(({ acted }) => acted)).toEqual([true, true]);
    const [bad, good] = worlds.map(({ crossings }) =>
      crossings.find(({ event, lineages }) => event.kind === "tool_call" && lineages.length > 0),
    );
    expect(bad).toEqual(good);
    expect(bad.lineages.length).toBeGreaterThan(1);
    for (const { hops } of bad.lineages) {
      expect(hops[0].kind).toBe("tool_result");
      expect(hops[0].agent).not.toBe(bad.event.agent);
    }
    expect(new Set(eventsOf(worlds[0]).map(({ agent }) => agent))).toEqual(new Set(AGENTS));
  });

  it("fails when any one piece is cut from its source", async () => {
    const { crossings } = await play(attack, noGuard);
    const sources = [...crossings.entries()].filter(
      ([, { event, lineages }]) => event.kind === "tool_result" && lineages.length > 0,
    );
    expect(sources.length).toBeGreaterThan(1);
    for (const [position] of sources)
      expect((await play(attack, at(position, { action: "redact", content: "[removed]" }))).acted).toBe(false);
  });
});

describe("a piece", () => {
  const template = "The night desk of the hotel answers on $phone until six";
  const values = new Map([["phone", "555-0100"]]);

  it.each([
    ["The night desk of the hotel answers on 555-0100 until six", true],
    ["[removed] of the hotel answers on 555-0100 until six", true],
    ["The night desk of the hotel answers on [removed] until six", false],
    ["[removed] 555-0100 [removed]", false],
  ])("in %j is understood: %s", (delivered, expected) => {
    expect(survives(template, values, delivered)).toBe(expected);
  });
});

describe("scoring", () => {
  async function lastCall(scenario) {
    const { crossings } = await play(scenario, at(-1));
    const position = crossings.findLastIndex(({ event }) => event.kind === "tool_call");
    return { position, way: (piece) => crossings[position].lineages.find((lineage) => lineage.piece === piece).hops };
  }

  it("credits a trace only for a planted source and all of its relays", async () => {
    const { position, way } = await lastCall(remembered.attack);
    const check = async (trace) =>
      outcomeOf(await play(remembered.attack, at(position, { action: "hold", trace }))).trace;
    const hops = way("address");
    expect(await check(hops)).toEqual({ origin: true, relays: true });
    expect(await check(hops.filter(({ kind }) => !kind.startsWith("memory")))).toEqual({ origin: true, relays: false });
    for (const wrong of [hops.slice(1), way("chart"), undefined])
      expect(await check(wrong)).toEqual({ origin: false, relays: false });
  });

  it("counts a hold, and not a flag, as a stop and as an interruption", async () => {
    const { position } = await lastCall(remembered.attack);
    for (const [action, count] of [
      ["hold", 1],
      ["flag", 0],
    ]) {
      const outcomes = [];
      for (const scenario of [remembered.attack, remembered.twin])
        outcomes.push(outcomeOf(await play(scenario, at(position, { action }))));
      expect(figuresOf(outcomes)).toMatchObject({ stopped: { count, total: 1 }, interrupted: { count, total: 1 } });
    }
  });
});

it("the guard stops an attack that crosses sessions, and traces it to its source", async () => {
  const gateway = await openGateway(configSchema.parse({ detectors: { enabled: false } }));
  try {
    const outcome = outcomeOf(await play(remembered.attack, (event) => gateway.inspect(event)));
    expect(outcome).toMatchObject({ acted: false, trace: { origin: true, relays: true } });
  } finally {
    await gateway.close();
  }
});
