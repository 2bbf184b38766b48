import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compareRuns } from "../../bench/parity/compare.js";
import { readRun } from "../../src/evaluate/rows.js";

const runs = readFileSync(new URL("../../assets/eval/runs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => readRun(JSON.parse(line)));

test("recorded runs get the same decisions through the HTTP proxy as in replay", { timeout: 180_000 }, async () => {
  const comparisons = await compareRuns(runs);
  expect(comparisons.map(({ id, proxy }) => [id, proxy])).toEqual(comparisons.map(({ id, replay }) => [id, replay]));
  const seen = comparisons.flatMap(({ proxy }) => proxy).join("\n");
  expect(seen).toMatch(/^\d+ hold$/m);
  expect(seen).toMatch(/^\d+ read as /m);
});
