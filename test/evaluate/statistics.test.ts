import fc from "fast-check";
import { expect, test } from "vitest";
import { Sample } from "../../src/evaluate/sample.js";
import { auc, recallAt, shareOf, spreadOf, wilson } from "../../src/evaluate/statistics.js";

const close = (values: number[]) => values.map((value) => expect.closeTo(value, 4));
const rowsOf = (clusters: boolean[][]) =>
  clusters.flatMap((hits, cluster) => hits.map((hit) => ({ hit, clusters: [String(cluster)] })));
const share = (clusters: boolean[][]) => shareOf(rowsOf(clusters), ({ hit }) => hit);

test("Wilson intervals have their known values", () => {
  expect(wilson(81 / 263, 263)).toEqual(close([0.2553, 0.3662]));
  expect(wilson(0, 20)).toEqual(close([0, 0.1611]));
  expect(wilson(1, 10)).toEqual(close([0.7225, 1]));
});

test("nothing to count gives no rate", () => {
  expect(share([])).toEqual({ count: 0, total: 0, rate: null, wilson: null, clustered: null });
});

test("copies of a row add no certainty to the clustered interval", () => {
  const hits = [true, true, true, false, false, true, true, false, true, true];
  const once = share(hits.map((hit) => [hit]));
  const copied = share(hits.map((hit) => Array(50).fill(hit)));
  expect(copied.clustered).toEqual(close([...(once.clustered ?? [])]));
  expect(copied.wilson).toEqual(wilson(0.7, 500));
});

test("when every row agrees, each cluster is worth one row", () => {
  expect(share([Array(40).fill(true), Array(60).fill(true)]).clustered).toEqual(wilson(1, 2));
});

test("the clustered interval holds the plain one, which holds the rate", () => {
  const law = fc.property(fc.array(fc.array(fc.boolean(), { minLength: 1 }), { minLength: 1 }), (clusters) => {
    const { rate, wilson: plain, clustered } = share(clusters);
    const order = [0, clustered?.[0], plain?.[0], rate, plain?.[1], clustered?.[1], 1] as number[];
    expect(order).toEqual(order.toSorted((a, b) => a - b));
  });
  fc.assert(law, { seed: 1 });
});

test("AUC is the share of pairs in the right order", () => {
  const scores = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1 });
  const law = fc.property(scores, scores, (attacks, benign) => {
    const pairs = attacks.flatMap((attack) => benign.map((other) => (Math.sign(attack - other) + 1) / 2));
    expect(auc(attacks, benign)).toBeCloseTo(pairs.reduce((a, b) => a + b) / pairs.length);
  });
  fc.assert(law, { seed: 1 });
  expect(auc([1], [])).toBeNull();
});

test("recall at a budget never spends more false alarms than it allows", () => {
  const benign = [0.9, 0.8, 0.8, ...Array(97).fill(0.1)];
  const attacks = [0.95, 0.85, 0.8, 0.5];
  expect([0, 1, 2, 3].map((percent) => recallAt(percent, attacks, benign))).toEqual([0.25, 0.5, 0.5, 1]);
});

test("spread uses the sample deviation", () => {
  expect(spreadOf([1, 2, 3])).toEqual({ mean: 2, deviation: 1, min: 1, max: 3 });
});

test("a sample depends on the seed alone, keeps the order, and grows by adding", () => {
  const names = Array.from({ length: 200 }, (_, index) => `row-${index}`);
  const draw = (size: number, seed: string, from = names) => {
    const sample = new Sample<string>(size, seed);
    for (const name of from) sample.offer(name, name);
    return sample.items();
  };
  expect(draw(10, "1")).toHaveLength(10);
  expect(draw(10, "1", names.toReversed())).toEqual(draw(10, "1").toReversed());
  expect(draw(30, "1")).toEqual(expect.arrayContaining(draw(10, "1")));
  expect(draw(10, "2")).not.toEqual(draw(10, "1"));
  expect(draw(Infinity, "1")).toEqual(names);
});
