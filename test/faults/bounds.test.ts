import { describe, expect, test } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { withBacklog } from "../../src/detect/backlog.js";
import { Capacity, MAX_SCANNING } from "../../src/server/capacity.js";
import { WriteQueue } from "../../src/store/queue.js";

describe("the model's line", () => {
  function rig(deadlineMs: number) {
    const answers: (() => void)[] = [];
    const detect = () => new Promise((resolve) => answers.push(() => resolve({ score: 0, findings: [] })));
    const models = withBacklog({ first: { name: "model", detect } } as never);
    const config = configSchema.parse({ detectors: { deadlineMs } });
    const scan = (deadline: number) => void models.first?.detect("text", { deadline } as never);
    for (let request = 1; request < MAX_SCANNING; request++) scan(request);
    return { answers, scan, capacity: new Capacity({ config, scanning: models.backlog } as never) };
  }
  const { signal } = new AbortController();

  test("counts one request's texts once, and answers 429 to those who wait too long", async () => {
    const { scan, capacity } = rig(20);
    for (let text = 0; text < 100; text++) scan(1);
    expect(capacity.takeTurn(signal)).toBeUndefined();
    scan(MAX_SCANNING);
    await expect(capacity.takeTurn(signal)).rejects.toMatchObject({ status: 429 });
  });

  test("moves in order, and without those who have left", async () => {
    const { answers, scan, capacity } = rig(60_000);
    scan(MAX_SCANNING);
    const leaving = new AbortController();
    const order: string[] = [];
    const waits = Object.entries({ gone: leaving.signal, first: signal, second: signal }).map(([name, each]) =>
      capacity.takeTurn(each)?.then(() => order.push(name)),
    );
    leaving.abort();
    answers[0]?.();
    await Promise.allSettled(waits);
    expect(order).toEqual(["first", "second"]);
  });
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
