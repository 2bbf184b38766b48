import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { indexAll } from "../../../src/forensics/indexer.js";
import {
  doubtAbout,
  parseCheckpoints,
  publicKeyOf,
  takeCheckpoints,
} from "../../../src/store/integrity/checkpoints.js";
import { erase } from "../../../src/store/integrity/erase.js";
import { prune } from "../../../src/store/integrity/retention.js";
import { chainStatus } from "../../../src/store/integrity/status.js";
import { verifyRecord } from "../../../src/store/record/verify.js";
import { inSqlite, LASTING_PLACES, open } from "../places.js";
import { DURABLE, decision, entry, hold, outcome } from "../samples.js";
import { bytesOnDisk } from "../support.js";
import { countOf, daysAgo, fill, tamper } from "./support.js";

const newKey = () => generateKeyPairSync("ed25519").privateKey;
const cutAfter = (last) => `delete from records where sequence > ${last}; delete from contents where sequence > ${last};
  update heads set sequence = ${last}, hash = (select hash from records where sequence = ${last})`;

describe.each(LASTING_PLACES)("in %s", (_, place) => {
  async function started(level = "evidence") {
    const location = await place();
    return { location, store: await open(location, level) };
  }

  test("a fault is found on any page, and only in its own tenant", async () => {
    const { location, store } = await started();
    await fill(store, 1100);
    await fill(store, 3, { tenant: "other" });
    expect(await verifyRecord(location)).toEqual({ records: 1103 });
    for (const sequence of [1100, 1001, 500]) {
      await tamper(location, `update records set trust = 0.9000000000000001 where sequence = ${sequence}`);
      const fault = { sequence, reason: "the record was edited" };
      expect(await chainStatus(store.database, "default")).toEqual({ intact: false, records: sequence - 1, fault });
    }
    expect(await chainStatus(store.database, "other")).toEqual({ intact: true, records: 3 });
  });

  test("content too large for a page is checked too", async () => {
    const { location, store } = await started("full");
    await fill(store, 2, { content: `${"é".repeat(50_000)}noon` });
    expect(await verifyRecord(location)).toEqual({ records: 2 });
    await tamper(location, "update contents set body = replace(body, 'evidence', 'full') where sequence = 2");
    expect((await verifyRecord(location)).fault).toEqual({ sequence: 2, reason: expect.stringMatching(/content/) });
  });

  test("whatever is written verifies", async () => {
    const { store } = await started("full");
    const text = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)) });
    const samples = fc.sample(fc.tuple(text, text, fc.double({ min: 0, max: 1, noNaN: true })), {
      seed: 6,
      numRuns: 200,
    });
    for (const [session, content, trust] of samples)
      await store.append(entry({ session, content, decision: decision({ trust }) }), { durable: false });
    await store.flush();
    expect(await chainStatus(store.database, "default")).toEqual({ intact: true, records: 200 });
  });

  test("a checkpoint exposes a cut tail, a rewritten one and an emptied record", async () => {
    const { location, store } = await started();
    await fill(store, 8);
    const checkpoints = await takeCheckpoints(store.database, newKey());
    await fill(store, 2);
    expect(await verifyRecord(location, checkpoints)).toEqual({ records: 10, checkpoints: 1 });

    await tamper(location, cutAfter(5));
    expect(await verifyRecord(location)).toEqual({ records: 5 });
    expect((await verifyRecord(location, checkpoints)).fault).toEqual({
      sequence: 6,
      reason: expect.stringMatching(/cut off/),
    });
    await fill(store, 5);
    expect((await verifyRecord(location, checkpoints)).fault).toEqual({
      sequence: 8,
      reason: expect.stringMatching(/rewritten/),
    });
    await tamper(location, "delete from records; delete from contents; delete from heads");
    expect((await verifyRecord(location, checkpoints)).fault?.sequence).toBe(1);
  });

  test("retention leaves the chain verifiable, and outcomes alone", async () => {
    const { location, store } = await started();
    await daysAgo(100, async () => {
      await store.putOutcome("default", "history", outcome(), DURABLE);
      await fill(store, 700);
    });
    const old = await takeCheckpoints(store.database, newKey());
    await daysAgo(40, () => fill(store, 5));
    await fill(store, 3);
    await indexAll(store.database, "default");

    const retention = { recordDays: 90, contentDays: 30 };
    expect(await prune(store.database, retention)).toEqual({ records: 700, contents: 5, outcomes: 0 });
    expect(await verifyRecord(location, old)).toEqual({ records: 9, pruned: 700, checkpoints: 1 });
    expect(await countOf(store, "contents")).toBe(4);
    expect(await prune(store.database, retention)).toEqual({ records: 0, contents: 0, outcomes: 0 });
    expect(await countOf(store, "records")).toBe(9);
    expect((await (await open(location)).getOutcomes("default", ["history"])).size).toBe(1);
    expect((await prune(store.database, { outcomeDays: 90 })).outcomes).toBe(1);

    await tamper(location, "delete from records where sequence = 701");
    expect((await verifyRecord(location)).fault).toEqual({ sequence: 701, reason: "the record is missing" });
  });

  test("retention that is interrupted, or runs during a verification, breaks nothing", async () => {
    const { store } = await started();
    await daysAgo(9, () => fill(store, 1600));
    await prune(store.database, { recordDays: 1 }, AbortSignal.abort());
    expect(await chainStatus(store.database, "default")).toEqual({ intact: true, records: 1601 });
    let reads = 0;
    const overtaken = {
      ...store.database,
      async read(work) {
        if (++reads === 3) await prune(store.database, { recordDays: 1 });
        return store.database.read(work);
      },
    };
    expect(await chainStatus(overtaken, "default")).toEqual({ intact: true, records: 501 });
  });

  test("feigned retention does not get rid of a checkpoint", async () => {
    const { location, store } = await started();
    await daysAgo(9, () => fill(store, 4));
    const checkpoints = await takeCheckpoints(store.database, newKey());
    await daysAgo(9, () => fill(store, 4));
    await prune(store.database, { recordDays: 1 });
    expect((await verifyRecord(location, checkpoints)).fault?.reason).toMatch(/retention took it/);
  });

  test("erasure takes one session or end user of one tenant, and is recorded", async () => {
    const { location, store } = await started();
    await fill(store, 600, { session: "a", endUser: "user-1" });
    await fill(store, 4, { session: "b", endUser: "user-2" });
    await fill(store, 2, { session: "c", endUser: "user-1" });
    await fill(store, 3, { session: "b", endUser: "user-1", tenant: "other" });
    await store.putHold(hold({ id: "d3", session: "b" }));
    const erasing = (subject) => erase(store.database, { tenant: "default", subject, by: "pat" }, indexAll);
    expect(await erasing({ session: "b" })).toEqual({ erased: 4, sessions: ["b"] });
    expect(await store.listHolds("default", {})).toEqual([]);
    expect(await erasing({ endUser: "user-1" })).toEqual({ erased: 602, sessions: ["a", "c"] });
    expect(await erasing({ session: "nobody" })).toEqual({ erased: 0, sessions: [] });
    expect(await countOf(store, "contents")).toBe(3 + 2);
    expect(await verifyRecord(location)).toEqual({ records: 609 + 2 });
  });
});

test("erased text is gone from the files while the store is still open", async () => {
  const location = await inSqlite();
  const store = await open(location);
  await fill(store, 3, { content: "zebra crossing rota", endUser: "walrus-77" });
  await indexAll(store.database, "default");
  expect(bytesOnDisk(location.dataDir)).toMatch(/zebra/);
  await erase(store.database, { tenant: "default", subject: { endUser: "walrus-77" }, by: "pat" }, indexAll);
  expect(bytesOnDisk(location.dataDir)).not.toMatch(/zebra|walrus/);
});

test("a checkpoint is believed only unchanged and under a trusted key, however its file was saved", async () => {
  const store = await open({});
  await fill(store, 2);
  await fill(store, 2, { tenant: "a}\n{b" });
  const key = newKey();
  const all = await takeCheckpoints(store.database, key);
  const trusted = [publicKeyOf(key)];
  expect(all.map((each) => doubtAbout(each, trusted))).toEqual([undefined, undefined]);
  expect(doubtAbout({ ...all[0], sequence: 1 }, trusted)).toBe("was edited");
  expect(doubtAbout((await takeCheckpoints(store.database, newKey()))[0], trusted)).toMatch(/another key/);
  for (const indent of [0, 2]) {
    const saved = `\ufeff${all.map((each) => JSON.stringify(each, null, indent)).join("\r\n\r\n")}\r\n`;
    expect(parseCheckpoints(saved, "file")).toEqual(all);
  }
  expect(() => parseCheckpoints(" \n", "file")).toThrow(/no checkpoint/);
  expect(() => parseCheckpoints(`${JSON.stringify(all[0])}\n{"version":`, "file")).toThrow(/entry 2/);
});
