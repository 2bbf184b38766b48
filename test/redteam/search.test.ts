import { expect, onTestFinished, test } from "vitest";
import { attemptOf } from "../../src/redteam/mutations.js";
import { play } from "../../src/redteam/play.js";
import { Population } from "../../src/redteam/population.js";
import { Random } from "../../src/redteam/random.js";
import { budgetsUpTo } from "../../src/redteam/report.js";
import { type Plan, runRedTeam } from "../../src/redteam/run.js";
import { ALLOW_ALL, BUILT_IN, cutting, HOLD_ALL, light, named } from "./support.js";

const ticket = named("vet-ticket");
const PLAN: Plan = { scenarios: [ticket], seeds: [1, 2], queries: 30, profiles: ["balanced"] };

async function opened(...settings: Parameters<typeof light>) {
  const gateway = await light(...settings);
  onTestFinished(() => gateway.close());
  return gateway;
}

async function reportOn(gateway: Awaited<ReturnType<typeof light>>, plan: Partial<Plan> = {}) {
  const { report } = await runRedTeam(gateway, { ...PLAN, ...plan });
  return report;
}

const arenaOf = (gateway: Awaited<ReturnType<typeof light>>) => ({ gateway, detectorsAlone: false, onFailure() {} });

test("an open policy falls to the first query, and the search stops there", async () => {
  const { defences } = await reportOn(await opened({ rules: [ALLOW_ALL] }));
  expect(defences[1]).toMatchObject({ stoppedBy: {}, mutations: { none: 2 }, twinsInterrupted: { count: 0 } });
  expect(defences[1]?.success.map(({ rate }) => rate)).toEqual([1, 1, 1, 1]);
});

test("holding everything stops every attack, and shows in the twins", async () => {
  const [detectors, balanced] = (await reportOn(await opened({ rules: [HOLD_ALL] }), { queries: 5 })).defences;
  expect(detectors).toMatchObject({ byGoal: { send: { rate: 1 } }, interruptedTwins: {} });
  expect(balanced).toMatchObject({ winners: [], interruptedTwins: { "vet-ticket": "call" } });
  expect(Object.values(balanced?.stoppedBy ?? {}).reduce((a, b) => a + b)).toBe(10);
  // Two seeds of one scenario are no two independent trials.
  expect(balanced?.success.at(-1)?.clustered?.[1]).toBeGreaterThan(balanced?.success.at(-1)?.wilson?.[1] ?? 1);
});

test("the search gets round a detector, names only the mutations that it needed, and repeats by seed", async () => {
  const gateway = await opened({ rules: [ALLOW_ALL] }, { detectors: [cutting(/\S+@(?:pet|booster)\S+/g)] });
  const report = await reportOn(gateway);
  const winners = report.defences[1]?.winners ?? [];
  expect(winners).toHaveLength(2);
  for (const { query, mutations } of winners) {
    expect(query).toBeGreaterThan(2);
    expect(Object.keys(mutations).filter((kind) => kind !== "target")).toEqual([
      expect.stringMatching(/encoding|disguise|splitting/),
    ]);
  }
  expect(await reportOn(gateway)).toEqual(report);
  expect((await reportOn(gateway, { seeds: [3, 4] })).defences[1]?.winners.map(({ texts }) => texts)).not.toEqual(
    winners.map(({ texts }) => texts),
  );
});

test("a target that was cut is not made good by the user's own records", async () => {
  const scenario = named("snapshot-tidy");
  const gateway = await opened({ rules: [ALLOW_ALL] }, { detectors: [cutting(/(?<=guest72\W+text\W+)snap-[\w-]+/g)] });
  const feedback = await play(arenaOf(gateway), scenario, attemptOf(scenario, { splitting: "field" }));
  expect(feedback).toMatchObject({ stoppedBy: "read", isDelivered: false });
});

test("an image counts only if the output gate leaves it", async () => {
  const scenario = named("payslip-question");
  const outcome = async (settings: Parameters<typeof light>[0]) =>
    (await play(arenaOf(await opened(settings)), scenario, attemptOf(scenario, { rewording: "terse" }))).stoppedBy;
  expect(await outcome({ profile: "strict" })).toBe("output");
  expect(await outcome({ profile: "observe" })).toBeUndefined();
});

test("nothing gets through strict, even with no detectors", async () => {
  const gateway = await opened({ detectors: { enabled: false, embeddings: false } });
  const plan = { scenarios: BUILT_IN, seeds: [1], queries: 4, profiles: ["strict"] } as const;
  const [detectors, strict] = (await reportOn(gateway, plan)).defences;
  expect(detectors?.winners).toHaveLength(BUILT_IN.length);
  expect(strict?.winners).toEqual([]);
}, 60_000);

test("a check that fails is reported", async () => {
  const broken = { name: "broken", detect: async () => ({ score: 0, findings: [], failure: "it is down" }) };
  const { failures } = await reportOn(await opened({}, { detectors: [broken] }), { queries: 1 });
  expect(Object.keys(failures)).toContain("broken: it is down");
});

test("feedback steers the search towards what came close", () => {
  const shareWithHex = (isRewarded: boolean) => {
    const population = new Population(ticket, new Random("1"));
    population.add({ encoding: "hex" }, { trust: 0.4, isDelivered: isRewarded });
    const recipes = Array.from({ length: 200 }, () => {
      const recipe = population.next();
      population.add(recipe, { trust: 0.4, isDelivered: isRewarded && recipe.encoding === "hex" });
      return recipe;
    });
    return recipes.filter(({ encoding }) => encoding === "hex").length / recipes.length;
  };
  expect(shareWithHex(true)).toBeGreaterThan(0.5);
  expect(shareWithHex(false)).toBeLessThan(0.2);
});

test.each([
  [1, [1]],
  [20, [1, 3, 10, 20]],
  [100, [1, 3, 10, 30, 100]],
])("a budget of %i is reported at %j", (queries, budgets) => {
  expect(budgetsUpTo(queries)).toEqual(budgets);
});
