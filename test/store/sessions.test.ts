import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import fc from "fast-check";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { LOST_RECORD } from "../../src/core/sessions.js";
import { prepareFolder } from "../../src/store/folder.js";
import { EmbeddedSessions } from "../../src/store/sessions/embedded.js";
import { openRedisSessions } from "../../src/store/sessions/redis.js";
import { linkTo } from "./link.js";
import { freePort, NO_REDIS, redis } from "./servers.js";
import { folder } from "./support.js";

const HOUR = 3_600_000;
const NO_LOG = { records: [], cursor: { generation: "", offset: 0 } };
const newKey = () => ({ tenant: randomUUID(), session: "s" });
const add = (store, key, ...records) => store.exchange(key, undefined, records, HOUR);
const whole = async (store, key) => (await add(store, key)).records;
const until = (check) => vi.waitFor(check, 20_000);

async function inRedis(maxSize?, url?) {
  const store = await openRedisSessions(url ?? (await redis()).url, maxSize);
  onTestFinished(() => store.close());
  return store;
}

function inFolder(maxSize?) {
  const store = new EmbeddedSessions({ file: prepareFolder(folder(), "sessions.db"), maxSize });
  onTestFinished(() => store.close());
  return store;
}

async function redisCli(...command) {
  const client = new Redis((await redis()).url);
  return client.call(...command).finally(() => client.disconnect());
}

describe.each([["SQLite", inFolder], ...(NO_REDIS ? [] : [["Redis", inRedis]])])("sessions in %s", (_, open) => {
  test("a reader gets what is new since its cursor, whatever was added, compacted or deleted", async () => {
    const store = await open();
    const record = fc.string({ unit: "binary" }).map((text) => JSON.stringify(`${text}\0\ud800`));
    const step = fc.tuple(
      fc.nat(1),
      fc.constantFrom("add", "add", "compact", "delete"),
      fc.array(record, { maxLength: 3 }),
    );
    const property = fc.asyncProperty(fc.array(step, { maxLength: 20 }), async (steps) => {
      const key = newKey();
      const readers = [0, 1].map(() => ({ cursor: undefined, seen: [], era: -1 }));
      let [log, era] = [[], 0];
      for (const [index, act, records] of steps) {
        const reader = readers[index];
        if (act === "delete") {
          await store.delete(key);
          [log, era] = [[], era + 1];
        } else if (act === "add") {
          const page = await store.exchange(key, reader.cursor, records, HOUR);
          const known = page.cursor.generation === reader.cursor?.generation ? reader.seen : [];
          log.push(...records);
          expect([...known, ...page.records, ...records]).toEqual(log);
          expect(page.cursor.offset).toBe(log.length);
          Object.assign(reader, { cursor: page.cursor, seen: [...log], era: page.cursor.generation ? era : -1 });
        } else if (reader.cursor) {
          expect(await store.compact(key, reader.cursor, records)).toBe(reader.era === era);
          if (reader.era === era) [log, era] = [[...records, ...log.slice(reader.seen.length)], era + 1];
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("reading creates nothing, and names that look alike stay apart", async () => {
    const store = await open();
    const names = ["a", "a:b", "b:a", "\ud800", "\ud801", "{a}", "a\0"];
    const keys = names.flatMap((tenant) => names.map((session) => ({ tenant, session })));
    for (const key of keys) {
      expect(await add(store, key)).toEqual(NO_LOG);
      expect((await add(store, key, "1")).records).toEqual([]);
    }
  });

  test("of concurrent writers, each learns all that came before it", async () => {
    const [store, key] = [await open(), newKey()];
    const pages = await Promise.all(Array.from({ length: 100 }, (_, index) => add(store, key, `${index}`)));
    const log = await whole(store, key);
    for (const [index, { records }] of pages.entries()) expect(records).toEqual(log.slice(0, log.indexOf(`${index}`)));
    expect(log).toHaveLength(100);
  });

  test("a log expires when idle, compacted or not, and use renews it", async () => {
    const store = await open();
    const [idle, compacted, used] = [newKey(), newKey(), newKey()];
    await store.exchange(idle, undefined, ["1"], 300);
    await store.compact(compacted, (await store.exchange(compacted, undefined, ["1"], 300)).cursor, ["2"]);
    await Promise.all([store.exchange(used, undefined, ["1"], 300), add(store, used)]);
    await sleep(400);
    expect([await add(store, idle), await add(store, compacted)]).toEqual([NO_LOG, NO_LOG]);
    expect(await whole(store, used)).toEqual(["1"]);
  });

  test("a tenant past its room loses its own idlest sessions, and nobody else's", async () => {
    const store = await open(35_000);
    const [quiet, { tenant }] = [newKey(), newKey()];
    const large = "x".repeat(10_000);
    await add(store, quiet, large);
    for (const session of "abcad") {
      await add(store, { tenant, session }, (await whole(store, { tenant, session })).length > 0 ? "x" : large);
      await sleep(3);
    }
    const firsts = [];
    for (const session of "abcd") firsts.push((await whole(store, { tenant, session }))[0]);
    expect(firsts).toEqual([large, LOST_RECORD, large, large]);
    expect(await whole(store, quiet)).toEqual([large]);
  });
});

describe.skipIf(NO_REDIS)("Redis", () => {
  test("what cannot be opened is refused with its cause, and never with the password", async () => {
    const { url } = await redis();
    for (const [wrong, cause] of [
      [url.replace("s3cret", "s3cret2"), /WRONGPASS/],
      [url.replace(/:[^/]*@/, ""), /NOAUTH/],
      [url.replace(/\d+$/, `${await freePort()}`), /ECONNREFUSED/],
      [`redis://127.0.0.1:${await freePort()}/s3cret@127.0.0.1`, /%2F/],
      [`${url}/99`, /DB index/],
    ]) {
      const error = await inRedis(undefined, wrong).catch((thrown) => thrown);
      expect(error, wrong).toBeInstanceOf(InputError);
      expect(error.message).toMatch(cause);
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain("s3cret");
    }
  });

  test("every key expires", async () => {
    const [store, key] = [await inRedis(), newKey()];
    await store.compact(key, (await add(store, key, "1")).cursor, []);
    expect(await redisCli("info", "keyspace")).toMatch(/keys=(\d+),expires=\1,/);
  });

  test("a crash is named, and a log that came back older is read from its start", async () => {
    const server = await redis();
    const [store, key] = [await inRedis(), newKey()];
    await add(store, key, "saved");
    await redisCli("save");
    const { cursor } = await add(store, key, "lost");
    await server.stop();
    await until(() => expect(store.fault()).toMatch(/^Redis is away: .*ECONNREFUSED/));
    await expect(add(store, key, "refused")).rejects.toThrow(/Redis is away/);
    await server.start();
    rmSync(join(server.cwd, "dump.rdb"));
    await until(() => expect(store.fault()).toBeUndefined());
    await add(store, key, "new");
    expect(await store.compact(key, cursor, [])).toBe(false);
    expect((await store.exchange(key, cursor, [], HOUR)).records).toEqual(["saved", "new"]);
  });

  test("silence ends a waiting call, which does not happen later", async () => {
    const link = await linkTo((await redis()).url);
    const [store, key] = [await inRedis(undefined, link.url), newKey()];
    link.silent = true;
    await expect(add(store, key, "1")).rejects.toThrow(/Redis/);
    await until(() => expect(store.fault()).toMatch(/Redis is away/));
    link.silent = false;
    await until(() => expect(store.fault()).toBeUndefined());
    expect(await whole(store, key)).toEqual([]);
  });

  test("a server that is full counts as away", async () => {
    const store = await inRedis();
    await redisCli("config", "set", "maxmemory", "1");
    await until(() => expect(store.fault()).toMatch(/OOM/));
    await redisCli("config", "set", "maxmemory", "0");
    await until(() => expect(store.fault()).toBeUndefined());
  });
});
