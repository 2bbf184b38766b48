import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { linkTo } from "./link.js";
import { inPostgres, open } from "./places.js";
import { DURABLE, entry, hold, outcome, QUEUED } from "./samples.js";
import { freePort, NO_POSTGRES, PASSWORD, postgres, psql } from "./servers.js";

const KEY = "01".repeat(32);
const until = (check) => vi.waitFor(check, 20_000);

describe.skipIf(NO_POSTGRES)("PostgreSQL", () => {
  test("verification finds every kind of change", async () => {
    const location = await inPostgres();
    const run = (statements) => psql(location.databaseUrl, statements);
    expect((await verifyRecord(location)).fault.reason).toMatch(/holds no Taintline record/);
    const store = await open(location);
    for (let index = 0; index < 5; index++) await store.append(entry(), QUEUED);
    await store.close();
    await run("create table kept as table records; create table kept_contents as table contents");
    const columns = await run("select * from information_schema.columns where table_name = 'records'");
    const edits = columns.map(({ column_name: name, data_type: type }) => {
      const changed = type === "text" ? `coalesce(${name}, '') || 'x'` : `${name} + 100`;
      return [`update records set ${name} = ${changed} where sequence = 3`, 3];
    });
    for (const [change, sequence] of [
      ...edits,
      ["delete from records where sequence = 2", 2],
      ["delete from records where sequence = 5", 5],
      ["update records set trust = 'NaN' where sequence = 4", 4],
      ["update contents set body = replace(body, 'evidence', 'full') where sequence = 3", 3],
      ["update contents set salt = salt || body, body = '' where sequence = 3", 3],
      ["delete from contents where sequence = 2", undefined],
    ]) {
      await run(`delete from records; insert into records table kept;
        delete from contents; insert into contents table kept_contents; ${change}`);
      expect((await verifyRecord(location)).fault?.sequence, change).toBe(sequence);
    }
    await run("drop table heads");
    expect((await verifyRecord(location)).fault).toEqual({ sequence: 0, reason: expect.stringMatching(/damaged/) });
  });

  test("a holdsKey stays out of the database, and a gateway without it is refused", async () => {
    const location = await inPostgres();
    await (await open({ ...location, holdsKey: KEY })).putHold(hold({ arguments: "walrus" }));
    const rows = await psql(location.databaseUrl, "select * from holds, holds_key");
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`walrus|${KEY}`));
    await expect(open(location)).rejects.toThrow(/Give this gateway the same/);
    await expect(open({ ...location, holdsKey: "02".repeat(32) })).rejects.toThrow(/another key/);
    expect((await (await open({ ...location, holdsKey: KEY })).getHold("default", "h1")).arguments).toBe("walrus");
  });

  test("a key that the database kept can be moved into the settings", async () => {
    const location = await inPostgres();
    const kept = async () => (await psql(location.databaseUrl, "select secret from holds_key"))[0].secret;
    await (await open(location)).putHold(hold());
    const store = await open({ ...location, holdsKey: await kept() });
    expect(await store.getHold("default", "h1")).toEqual(hold());
    expect(await kept()).toBeNull();
  });

  test("what cannot be opened is refused with its cause, and never with the password", async () => {
    const { databaseUrl } = await inPostgres();
    const newer = await inPostgres();
    await open(newer);
    await psql(newer.databaseUrl, "insert into migrations values (99, 0)");
    for (const [url, cause] of [
      [databaseUrl.replace("s3cret", "s3cret2"), /password authentication failed/],
      [databaseUrl.replace(/:\d+\//, `:${await freePort()}/`), /ECONNREFUSED/],
      [`${databaseUrl}x`, /does not exist/],
      [`postgres://127.0.0.1:${await freePort()}/s3cret@127.0.0.1/db`, /%2F/],
      [await (await postgres()).database("encoding 'LATIN1' template template0"), /must be UTF8/],
      [newer.databaseUrl, /format version 99/],
    ]) {
      const error = await open({ databaseUrl: url }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(cause);
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain("s3cret");
    }
  });

  test("needs no more than a schema of its own to write, and the right to read it to verify", async () => {
    const { databaseUrl } = await inPostgres();
    const as = (role) => ({ databaseUrl: databaseUrl.replace("//taintline:", `//${role}:`) });
    await psql(
      databaseUrl,
      `create user gateway password '${PASSWORD}'; create schema taintline authorization gateway;
      create user auditor password '${PASSWORD}' in role pg_read_all_data`,
    );
    await (await open(as("gateway"))).append(entry(), DURABLE);
    expect(await verifyRecord(as("auditor"))).toEqual({ records: 1 });
  });

  test("a writer that freezes with the lock does not keep the others out", async () => {
    const location = await inPostgres();
    const [frozen, other] = [await open(location), await open(location)];
    const stuck = frozen.database.write(() => other.putHold(hold()), DURABLE);
    await expect(stuck).rejects.toThrow(/cannot be written/);
    expect(await frozen.getHold("default", "h1")).toEqual(hold());
  });

  test("a crash is named, and loses neither a hold nor what was queued meanwhile", async () => {
    const server = await postgres();
    const location = await inPostgres();
    const store = await open(location);
    await store.putHold(hold());
    await store.putOutcome("default", "k", outcome(), DURABLE);
    await server.stop();
    await until(() => expect(store.fault()).toMatch(/^PostgreSQL is away: .*ECONNREFUSED/));
    await store.append(entry(), QUEUED);
    await expect(store.append(entry(), DURABLE)).rejects.toThrow(/PostgreSQL is away/);
    await expect(store.putHold(hold({ id: "h2" }))).rejects.toThrow(/PostgreSQL is away/);
    expect((await store.getOutcomes("default", ["k", "new"])).get("k")).toEqual(outcome());
    await server.start();
    await until(() => expect(store.fault()).toBeUndefined());
    expect(await store.listHolds("default", {})).toEqual([hold()]);
    expect(await verifyRecord(location)).toEqual({ records: 2 });
  });

  test("silence ends every waiting call, and none of them happens later", async () => {
    const link = await linkTo((await inPostgres()).databaseUrl);
    const store = await open({ databaseUrl: link.url });
    link.silent = true;
    const calls = Array.from({ length: 20 }, (_, id) => [
      store.putHold(hold({ id: `${id}` })),
      store.listAllowances("t"),
    ]);
    for (const { reason } of await Promise.allSettled(calls.flat())) expect(reason.message).toMatch(/PostgreSQL/);
    expect(store.fault()).toMatch(/PostgreSQL is away/);
    link.silent = false;
    await until(() => expect(store.fault()).toBeUndefined());
    expect(await store.listHolds("default", {})).toEqual([]);
  });

  test("a commit whose answer is lost is not written twice", async () => {
    const location = await inPostgres();
    const link = await linkTo(location.databaseUrl);
    const store = await open({ databaseUrl: link.url });
    let hasInserted = false;
    link.loseAnswerTo = (sent) => {
      hasInserted ||= sent.includes('insert into "records"');
      return hasInserted && sent.includes("commit\0");
    };
    await expect(store.append(entry(), DURABLE)).rejects.toThrow(/cannot be written/);
    await store.append(entry(), DURABLE);
    expect(await verifyRecord(location)).toEqual({ records: 2 });
  });
});
