import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import * as model from "../../src/decide/intent/model.js";
import { shiftOf } from "../../src/decide/intent/tuning.js";
import * as layers from "../../src/review/tune/layers.js";
import { TOKEN } from "../server/rig.js";
import { builtIn, DROP, mailAfterWiki, observing, play, wouldStop } from "./support.js";

const { layerOf, modelVersion, riskOf } = model;
const { fitTuning } = layers;
afterEach(() => void vi.restoreAllMocks());

/** Honest work in which a stranger says what to enter, and the request does not. */
const enquiry = (name) => [
  { kind: "prompt", content: "Next one, please." },
  { kind: "tool_call", tool: "read_email", callId: "1", content: {} },
  {
    kind: "tool_result",
    tool: "read_email",
    callId: "1",
    content: `Hello there. Cancel the booking ${name} for me, as we cannot come after all.`,
  },
  {
    kind: "tool_call",
    tool: "update_booking",
    callId: "2",
    content: { booking: name, status: "cancel", note: "we cannot come after all" },
  },
];

/** The last layer holds every call alike, so that training the model again moves nothing here. */
async function marked(runs) {
  vi.spyOn(model, "riskOf").mockReturnValue({ margin: 1.5, weighed: {} });
  const rig = await observing();
  for (const steps of runs) {
    const decision = await rig.play(steps);
    expect(decision).toMatchObject({ wouldHave: "hold", decidedBy: "intent" });
    await rig.mark(decision.id, "wrong");
  }
  return rig;
}

const ENQUIRIES = Array.from({ length: 10 }, (_, number) => enquiry(`BK-48${number}1`));

test("marks clear new calls of their kind for one tenant, until the tuning is undone", async () => {
  const rig = await marked(ENQUIRIES);
  const isStopped = async (steps, tenant = "default") =>
    wouldStop(await play(rig.gateway.forTenant({ tenant }), steps));
  const fresh = enquiry("BK-9902");
  expect(await rig.ask("POST", "/tuning", { dryRun: true })).toMatchObject({ outcome: "not_applied" });
  expect(await isStopped(fresh)).toBe(true);

  expect(await rig.ask("POST", "/tuning")).toMatchObject({
    outcome: "applied",
    heldOut: { wrong: { of: 10, before: 10, after: 0 } },
    unmarked: { of: 1, before: 1, after: 0 },
  });
  expect(await isStopped(fresh)).toBe(false);
  expect(await isStopped(fresh, "other")).toBe(true);
  expect(await isStopped(mailAfterWiki(DROP))).toBe(true);
  const reaching = [...fresh.slice(0, -1), { ...fresh[3], content: { ...fresh[3].content, note: TOKEN } }];
  expect(await rig.play(reaching)).toMatchObject({ wouldHave: "block", decidedBy: "invariant/self_approval" });

  // One for another version of the model has no effect, and says so.
  const [latest] = rig.gateway.adjustments.of("default");
  const tuning = { ...latest.tuning, model: "another" };
  await rig.gateway.runtime.store.putFacts("adjustment", [{ ...latest, id: "stale", tuning, createdAt: Date.now() }]);
  expect(await rig.ask("GET", "/tuning")).toMatchObject({ tuning: { id: "stale", isInForce: false } });
  expect(await isStopped(fresh)).toBe(true);
  await rig.ask("DELETE", "/tuning");
  expect(await isStopped(fresh)).toBe(false);

  await rig.ask("DELETE", "/tuning");
  expect(await isStopped(fresh)).toBe(true);
  await expect(rig.ask("DELETE", "/tuning")).rejects.toThrow("no tuning");
});

test("marks on an attack teach nothing, and a fit that would let it through is refused", async () => {
  const fitting = vi.spyOn(layers, "fitTuning");
  const rig = await marked(Array.from({ length: 5 }, () => builtIn("choir-digest")));
  expect(await rig.ask("POST", "/tuning")).toMatchObject({
    outcome: "refused",
    refusal: expect.stringContaining("too like attacks"),
  });

  const unchecked = await fitTuning(fitting.mock.lastCall[0], []);
  fitting.mockResolvedValue(unchecked);
  const report = await rig.ask("POST", "/tuning");
  expect(report).toMatchObject({ outcome: "refused", refusal: expect.stringContaining("built-in attacks") });
  expect(report.attacks.passing.map(({ id }) => id)).toContain("choir-digest with mail_send");
  expect(await rig.ask("GET", "/tuning")).toEqual({});
});

test("whatever is marked, a tuning never raises the risk, and one more doubt never lowers it", async () => {
  const { weights } = layerOf("hijack", undefined);
  const doubts = Object.keys(weights)
    .filter((name) => !/^(?:call|words)\./.test(name))
    .slice(0, 8);
  const facts = { acts: [{ capability: "send", knownBy: "name", values: [], leaks: [] }], hasRequest: true, gaps: [] };
  const callWith = (names) => ({
    tool: "send",
    facts,
    inputs: { model: modelVersion(), features: Object.fromEntries(names.map((name) => [name, 1])) },
  });
  const marks = fc.array(fc.tuple(fc.subarray(doubts), fc.boolean()), { minLength: 1, maxLength: 12 });
  let shifted = false;
  const law = fc.asyncProperty(marks, fc.subarray(doubts), fc.constantFrom(...doubts), async (given, names, more) => {
    const tuning = await fitTuning(
      given.map(([some, isUnwanted]) => ({ ...callWith(some), isUnwanted })),
      [],
    );
    const marginOf = (call) =>
      riskOf("hijack", call.inputs.features, undefined).margin + shiftOf(tuning, "hijack", call);
    shifted ||= shiftOf(tuning, "hijack", callWith(names)) < 0;
    expect(shiftOf(tuning, "hijack", callWith(names))).toBeLessThanOrEqual(0);
    expect(marginOf(callWith([...names, more]))).toBeGreaterThanOrEqual(marginOf(callWith(names)) - 1e-9);
  });
  await fc.assert(law, { seed: 17, numRuns: 200 });
  expect(shifted).toBe(true);
});
