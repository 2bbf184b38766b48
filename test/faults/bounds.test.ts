import { expect, test } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { Capacity, ROOM_BYTES } from "../../src/server/http/capacity.js";
import { WriteQueue } from "../../src/store/queue.js";

test("a tenant whose bodies fill the room leaves some to the others", () => {
  const capacity = new Capacity({ config: configSchema.parse({}) });
  const flood = () => {
    for (let taken = 0; taken < ROOM_BYTES; taken += 200_000) capacity.take(200_000, "loud");
  };
  expect(flood).toThrow(/fill the memory/);
  expect(() => capacity.take(1_000_000, "quiet")).not.toThrow();
  capacity.giveBack(ROOM_BYTES / 2, "loud");
  expect(() => capacity.take(200_000, "loud")).not.toThrow();
});

test("a flush ends though the queue never empties", async () => {
  let written = 0;
  let isBusy = true;
  const queue: WriteQueue<{ size: number }> = new WriteQueue(async (items) => {
    written += items.length;
    if (isBusy) await queue.push({ size: 0 }, { durable: false });
  });
  await queue.push({ size: 0 }, { durable: false });
  await queue.flush();
  expect(written).toBeGreaterThan(0);
  isBusy = false;
  await queue.close();
});
