import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { withBacklog } from "../../src/detect/backlog.js";
import { embeddedSessions } from "../../src/history/sessions/embedded.js";
import { Keeper } from "../../src/history/sessions/keeper.js";
import { Capacity, MAX_SCANNING } from "../../src/server/capacity.js";
import { WriteQueue } from "../../src/store/queue.js";
import { openShelf } from "../../src/store/shelf.js";
import { NEW_THREAD, ResponsesMemory } from "../../src/wire/responses/memory.js";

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

describe("an idle session", () => {
  const key = { tenant: "default", session: "s" };
  const DAY_MS = 86_400_000;
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] }));
  afterEach(() => void vi.useRealTimers());

  test("goes to the shelf, and comes back whole with its cursors good", async () => {
    const shelf = openShelf();
    const put = vi.spyOn(shelf, "put");
    const store = embeddedSessions(undefined, shelf);
    const { cursor } = await store.exchange(key, undefined, ["a"], DAY_MS);
    await store.exchange(key, cursor, ["\0\ud800"], DAY_MS);
    vi.advanceTimersByTime(61_000);
    expect(put).toHaveBeenCalledOnce();
    expect((await store.exchange(key, cursor, ["c"], DAY_MS)).records).toEqual(["\0\ud800"]);
    vi.advanceTimersByTime(61_000);
    expect(await store.compact(key, cursor, ["kept"])).toBe(true);
    expect((await store.exchange(key, undefined, [], DAY_MS)).records).toEqual(["kept", "\0\ud800", "c"]);
    vi.advanceTimersByTime(61_000);
    await store.delete(key);
    for (const { value } of put.mock.results) expect(() => shelf.get(value)).toThrow();
    await store.close();
  });

  test("keeps its Responses history there too, until that is replaced", () => {
    const shelf = openShelf();
    const [put, drop] = [vi.spyOn(shelf, "put"), vi.spyOn(shelf, "drop")];
    const recall = new ResponsesMemory(new Keeper(shelf)).within("key");
    const thread = { ...NEW_THREAD, steps: [{ kind: "prompt", content: "Hello" }] } as const;
    for (const id of ["read", "replaced"]) recall.keepThread(id, thread);
    vi.advanceTimersByTime(61_000);
    expect(recall.thread("read")).toEqual(thread);
    recall.keepThread("replaced", NEW_THREAD);
    expect([put.mock.calls.length, drop.mock.calls.length]).toEqual([2, 2]);
  });

  test("stays in memory when the disk is full, and is not taken for empty when it cannot be read", async () => {
    const shelf = openShelf();
    const fail = () => {
      throw new Error("disk trouble");
    };
    const put = vi.spyOn(shelf, "put").mockImplementation(fail);
    vi.spyOn(shelf, "get").mockImplementation(fail);
    const store = embeddedSessions(undefined, shelf);
    await store.exchange(key, undefined, ["a"], DAY_MS);
    vi.advanceTimersByTime(61_000);
    expect((await store.exchange(key, undefined, [], DAY_MS)).records).toEqual(["a"]);
    put.mockRestore();
    vi.advanceTimersByTime(61_000);
    await expect(store.exchange(key, undefined, [], DAY_MS)).rejects.toThrow("disk trouble");
    await store.close();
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
