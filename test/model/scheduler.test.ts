import { expect, it, onTestFinished, vi } from "vitest";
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

it("serves a waiting call first, and a tenant's equal jobs one after the other", async () => {
  const [scheduler, log] = [new Scheduler(), []];
  const jobs = Object.entries({ a: "tenant", b: "tenant", call: undefined });
  await Promise.all(jobs.map(([name, tenant]) => scheduler.run(work(name, 2, log), 60_000, tenant)));
  expect(log).toEqual(["call", "call", "a", "a", "b", "b"]);
});

it("shares the time between tenants, however many jobs each has", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const [scheduler, log] = [new Scheduler(), []];
  const flood = Array.from({ length: 1400 }, () => scheduler.run(work("flood", 1, log), 60_000, "loud"));
  await Promise.all([scheduler.run(work("large", 400, log), 60_000, "quiet"), ...flood]);
  expect(log.lastIndexOf("large")).toBeLessThan(2 * 400);
  expect(log.indexOf("flood")).toBeLessThan(100);
});

it("makes a short job wait for one step at most, however many long ones are under way", async () => {
  const [scheduler, log] = [new Scheduler(), []];
  const long = Array.from({ length: 20 }, () => scheduler.run(work("long", 50, log), 60_000, "t"));
  while (log.length < 30) await new Promise(setImmediate);
  const before = log.length;
  await Promise.all([scheduler.run(work("short", 3, log), 60_000, "t"), ...long]);
  expect(log.lastIndexOf("short") - before).toBeLessThanOrEqual(3);
});

it("gives the result so far when the budget runs out", async () => {
  expect(await new Scheduler().run(work("endless", Infinity), 20)).toBeLessThan(Infinity);
});

it("fails only the job that throws", async () => {
  const scheduler = new Scheduler();
  const broken = { size: 1, steps: { next: () => Promise.reject(new Error("broken")) }, result: () => 0 };
  const outcomes = await Promise.allSettled([scheduler.run(broken, 60_000), scheduler.run(work("fine", 3), 60_000)]);
  expect(outcomes).toMatchObject([{ reason: { message: "broken" } }, { value: 3 }]);
});
