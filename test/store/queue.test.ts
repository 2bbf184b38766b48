import { EventEmitter, once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WriteQueue } from "../../src/store/queue.js";
import { QUEUED } from "./samples.js";

test("a full queue makes the caller wait, then takes the item", async () => {
  const written = [];
  const disk = new EventEmitter();
  const ready = once(disk, "ready");
  const queue = new WriteQueue((items) => ready.then(() => written.push(...items)), { capacity: 2 });
  let admitted = 0;
  const pushes = [1, 2, 3].map((size) => queue.push({ size }, QUEUED).then(() => admitted++));
  await nextTurn();
  expect(admitted).toBe(2);
  disk.emit("ready");
  await Promise.all(pushes);
  await queue.close();
  expect(written).toEqual([{ size: 1 }, { size: 2 }, { size: 3 }]);
});

test("however writes fail, an item is written once and in order, or its caller is told", async () => {
  const plan = fc.array(fc.boolean(), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(plan, plan, async (durables, failures) => {
      const written = [];
      const write = async (items) => {
        if (failures.pop()) throw new Error("disk");
        written.push(...items.map(({ size }) => size));
      };
      const queue = new WriteQueue(write, { capacity: 4, batch: 3, retryMs: 1 });
      const results = await Promise.allSettled(durables.map((durable, size) => queue.push({ size }, { durable })));
      failures.length = 0;
      await queue.close();
      expect(written).toEqual([...new Set(written)].sort((a, b) => a - b));
      for (const [size, { reason }] of results.entries()) {
        expect(written.includes(size)).toBe(!reason?.message.includes("queue is full"));
      }
    }),
    { seed: 1 },
  );
});
