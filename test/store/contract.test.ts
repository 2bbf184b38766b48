import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fromColumn, toColumn } from "../../src/store/database/tables.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { LASTING_PLACES, open, PLACES } from "./places.js";
import { allowance, DURABLE, decision, entry, hold, outcome, QUEUED, trace } from "./samples.js";

const rowsOf = (store, table) => store.database.read((queries) => queries.selectFrom(table).selectAll().execute());

describe.each(PLACES)("a store in %s", (_, place) => {
  test("shows a queued outcome at once, keeps the first, and keeps tenants apart", async () => {
    const store = await open(await place());
    await store.putOutcome("a", "k", outcome("first"), QUEUED);
    expect(await store.getOutcomes("a", ["k", "other"])).toEqual(new Map([["k", outcome("first")]]));
    expect(await store.putOutcome("a", "k", outcome("second"), DURABLE)).toEqual(outcome("first"));
    expect((await store.getOutcomes("b", ["k"])).size).toBe(0);
  });

  test("lists holds newest first and moves each once", async () => {
    const store = await open(await place());
    for (const more of [{ id: "b" }, { id: "a" }, { id: "c", session: "other" }, { id: "a", tenant: "t" }]) {
      await store.putHold(hold(more));
    }
    const moves = await Promise.all([1, 2].map(() => store.moveHold("default", "a", "pending", "released")));
    expect(moves.sort()).toEqual([false, true]);
    const ids = async (filter) => (await store.listHolds("default", filter)).map(({ id }) => id).join("");
    expect(await ids({})).toBe("cab");
    expect(await ids({ state: "pending", session: "s" })).toBe("b");
    expect(await ids({ limit: 1 })).toBe("c");
    expect(await store.getHold("t", "a")).toEqual(hold({ id: "a", tenant: "t" }));
  });

  test("keeps allowances until they are deleted", async () => {
    const store = await open(await place());
    await store.putAllowance(allowance());
    expect(await store.listAllowances("default", "send_mail")).toEqual([allowance()]);
    expect(await store.listAllowances("default", "pay")).toEqual([]);
    expect(await store.deleteAllowance("other", "a1")).toBe(false);
    expect(await store.deleteAllowance("default", "a1")).toBe(true);
    expect(await store.listAllowances("default")).toEqual([]);
  });

  test("keeps the first fact of each id, lists newest first, and keeps tenants and kinds apart", async () => {
    const store = await open(await place());
    await store.putFacts("trace", [trace({ id: "b" }), trace({ id: "b", action: "block" }), trace({ id: "a" })]);
    await store.putFacts("trace", [trace({ id: "b", action: "block" }), trace({ id: "c", session: "other" })]);
    await store.putFacts("trace", []);
    const ids = async (filter) => (await store.listFacts("trace", "default", filter)).map(({ id }) => id).join("");
    expect([await ids({}), await ids({ session: "s" }), await ids({ limit: 1 })]).toEqual(["cab", "ab", "c"]);
    expect(await store.getFacts("trace", "default", ["b", "z"])).toEqual([trace({ id: "b" })]);
    expect(await store.getFacts("trace", "default", [])).toEqual([]);
    expect(await store.getFacts("trace", "other", ["b"])).toEqual([]);
    expect(await store.getFacts("memory", "default", ["b"])).toEqual([]);
    expect(await store.deleteFact("trace", "other", "b")).toBe(false);
    expect(await store.deleteFact("trace", "default", "b")).toBe(true);
    expect(await ids({})).toBe("ca");
  });

  test("takes thousands of facts at once", async () => {
    const store = await open(await place());
    const ids = Array.from({ length: 2500 }, (_, id) => `${id}`);
    await store.putFacts(
      "trace",
      ids.map((id) => trace({ id })),
    );
    expect(await store.getFacts("trace", "default", ids.slice(-1000))).toHaveLength(1000);
  });

  test("treats an expired fact as absent, and deletes what has expired", async () => {
    const store = await open(await place());
    await store.putHold(hold({ id: "old", expiresAt: 1 }));
    await store.putHold(hold());
    await store.putFacts("trace", [trace(), trace({ id: "f2" })]);
    await store.database.write((queries) => queries.updateTable("facts").set({ expires_at: 1 }).execute(), DURABLE);
    expect(await store.getFacts("trace", "default", ["f1"])).toEqual([]);
    expect(await store.listFacts("trace", "default", {})).toEqual([]);
    expect(await store.deleteFact("trace", "default", "f1")).toBe(false);
    await store.putFacts("trace", [trace({ action: "block" })]);
    expect(await store.getFacts("trace", "default", ["f1"])).toEqual([trace({ action: "block" })]);
    await vi.waitFor(async () => expect(await store.listHolds("default", {})).toEqual([hold()]), 10_000);
    expect(await rowsOf(store, "facts")).toHaveLength(1);
  });

  test("records a decision's numbers, signals and trace exactly", async () => {
    const store = await open(await place());
    const stateful = { signals: { drift: 0.4 }, trace: trace().hops };
    await store.append(entry({ decision: decision({ trust: 0.1 + 0.2, ...stateful }) }), QUEUED);
    await store.flush();
    const [row] = await rowsOf(store, "records");
    expect(row).toMatchObject({ sequence: 1, trust: 0.1 + 0.2, duration_ms: 1.5, time: expect.any(Number) });
    expect(JSON.parse(row.detail)).toMatchObject(stateful);
  });

  test("takes names of any length, and tells them apart", async () => {
    const store = await open(await place());
    const long = createHash("shake256", { outputLength: 8000 }).digest("base64");
    for (const name of [`${long}a`, `${long}b`]) {
      await store.append(entry({ tenant: name, session: name }), DURABLE);
      await store.putHold(hold({ tenant: long, id: name, session: name }));
      await store.putFacts("trace", [trace({ tenant: long, id: name, session: name })]);
      await store.putAllowance(allowance({ id: name.slice(-1), tool: name, destination: name }));
      expect((await store.listHolds(long, { session: name })).map(({ id }) => id)).toEqual([name]);
      expect(await store.listFacts("trace", long, { session: name })).toHaveLength(1);
      expect(await store.listAllowances("default", name)).toMatchObject([{ destination: name }]);
      expect(toColumn(fromColumn(toColumn(name)))).toBe(toColumn(name));
    }
  });
});

describe.each(LASTING_PLACES)("a record in %s", (_, place) => {
  test("gives any string back intact after a restart", async () => {
    const unit = fc.constantFrom("\0", "\ud800", "\udc00", "\\", '"', "'", "u0000", "é", "😀", "\n", "a");
    const texts = [...new Set(fc.sample(fc.string({ unit, minLength: 1 }), { seed: 1, numRuns: 25 }))];
    const location = await place();
    const first = await open(location, "full");
    for (const text of texts) {
      await first.append(entry({ tenant: text, session: text, tool: text, content: { [text]: text } }), QUEUED);
      await first.putOutcome(text, text, outcome(text), QUEUED);
      await first.putHold(hold({ tenant: text, id: text, session: text, arguments: text }));
      await first.putAllowance(allowance({ tenant: text, destination: text }));
      await first.putFacts("trace", [trace({ tenant: text, id: text, session: text })]);
    }
    await first.close();

    const second = await open(location);
    const [records, contents] = [await rowsOf(second, "records"), await rowsOf(second, "contents")];
    for (const text of texts) {
      const isIt = ({ tenant }) => fromColumn(tenant) === text;
      expect(fromColumn(records.find(isIt).tool)).toBe(text);
      expect(JSON.parse(contents.find(isIt).body).content).toEqual({ [text]: text });
      expect((await second.getOutcomes(text, [text])).get(text).marker).toBe(text);
      expect((await second.listHolds(text, { session: text }))[0].arguments).toBe(text);
      expect((await second.listAllowances(text))[0].destination).toBe(text);
      expect((await second.getFacts("trace", text, [text]))[0].session).toBe(text);
    }
    expect(await verifyRecord(location)).toEqual({ records: texts.length });
  });

  test("is shared by stores that start together: one chain, and one winner of each race", async () => {
    const location = await place();
    const stores = await Promise.all([1, 2, 3].map(() => open(location)));
    const each = (act) => Promise.all(stores.map(act));
    const winners = async (act) => (await each(act)).filter(Boolean).length;

    const standing = await each((store, index) => store.putOutcome("default", "k", outcome(`${index}`), DURABLE));
    expect(new Set(standing.map(({ marker }) => marker)).size).toBe(1);
    await stores[0].putHold(hold());
    await stores[0].putFacts("trace", [trace()]);
    expect(await each((store) => store.getHold("default", "h1"))).toEqual([hold(), hold(), hold()]);
    expect(await winners((store) => store.moveHold("default", "h1", "pending", "released"))).toBe(1);
    expect(await winners((store) => store.deleteFact("trace", "default", "f1"))).toBe(1);
    await each(async (store) => {
      for (let index = 1; index <= 100; index++) await store.append(entry(), { durable: index % 5 === 0 });
    });
    expect(await verifyRecord(location)).toEqual({ records: 300 });
  });
});
