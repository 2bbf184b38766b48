import { expect, it } from "vitest";
import { Scheduler } from "../../src/detect/model/scheduler.js";

function work(name, count, log = []) {
  let taken = 0;
  async function* steps() {
    while (taken < count) {
      taken++;
      log.push(name);
      yield;
    }
  }
  return { size: count * 500, steps: steps(), result: () => taken };
}

it("serves the highest priority first and equals in turn", async () => {
  const [scheduler, log] = [new Scheduler(), []];
  const jobs = Object.entries({ old: 1, a: 5, b: 5, urgent: Infinity });
  await Promise.all(jobs.map(([name, priority]) => scheduler.run(work(name, 2, log), priority, 60_000)));
  expect(log).toEqual(["urgent", "urgent", "a", "b", "a", "b", "old", "old"]);
});

it("lets a short job pass a long one of higher priority", async () => {
  const [scheduler, log] = [new Scheduler(), []];
  await Promise.all([
    scheduler.run(work("long", 200, log), 9, 60_000),
    scheduler.run(work("short", 1, log), 0, 60_000),
  ]);
  expect(log.indexOf("short")).toBe(0);
});

it("makes a short job wait for one step at most, however many long ones are under way", async () => {
  const [scheduler, log] = [new Scheduler(), []];
  const long = Array.from({ length: 20 }, () => scheduler.run(work("long", 50, log), 9, 60_000));
  while (log.length < 30) await new Promise(setImmediate);
  const before = log.length;
  await Promise.all([scheduler.run(work("short", 3, log), 0, 60_000), ...long]);
  expect(log.lastIndexOf("short") - before).toBeLessThanOrEqual(3);
});

it("gives the result so far when the budget runs out", async () => {
  expect(await new Scheduler().run(work("endless", Infinity), 0, 20)).toBeLessThan(Infinity);
});

it("fails only the job that throws", async () => {
  const scheduler = new Scheduler();
  const broken = { size: 1, steps: { next: () => Promise.reject(new Error("broken")) }, result: () => 0 };
  const outcomes = await Promise.allSettled([
    scheduler.run(broken, 1, 60_000),
    scheduler.run(work("fine", 3), 0, 60_000),
  ]);
  expect(outcomes).toMatchObject([{ reason: { message: "broken" } }, { value: 3 }]);
});
