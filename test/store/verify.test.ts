import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { openStore } from "../../src/store/open.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { entry, QUEUED } from "./samples.js";
import { folder, shell } from "./support.js";

async function record(count = 5) {
  const dataDir = folder();
  const store = await openStore({ dataDir, record: "evidence" });
  for (let index = 0; index < count; index++) await store.append(entry(), QUEUED);
  await store.close();
  return dataDir;
}

test("an untouched record verifies, and so does an empty one", async () => {
  expect(await verifyRecord({ dataDir: await record(300) })).toEqual({ records: 300 });
  expect(await verifyRecord({ dataDir: await record(0) })).toEqual({ records: 0 });
});

test("an edit to any column is found", async () => {
  const dataDir = await record();
  const database = shell(dataDir);
  database.exec("create table kept as select * from records");
  for (const { name, type } of database.all("select name, type from pragma_table_info('records')")) {
    const changed = type === "TEXT" ? `coalesce(${name}, '') || 'x'` : `${name} + 100`;
    database.exec(`update records set ${name} = ${changed} where sequence = 3`);
    expect((await verifyRecord({ dataDir })).fault?.sequence, name).toBe(3);
    database.exec("delete from records; insert into records select * from kept");
  }
});

const SWAP = [
  [2, 0],
  [4, 2],
  [0, 4],
].map(([from, to]) => `update records set sequence = ${to} where sequence = ${from};`);

test.each([
  ["a removed record", "delete from records where sequence = 2", 2, /missing/],
  ["a removed first record", "delete from records where sequence = 1", 1, /missing/],
  ["a removed last record", "delete from records where sequence = 5", 5, /missing/],
  ["an emptied table", "delete from records", 1, /missing/],
  ["a removed head", "delete from heads", 1, /past the chain/],
  ["swapped records", SWAP.join(""), 2, /out of order/],
  ["text after a NUL", "update records set tool = tool || char(0) || 'x' where sequence = 4", 4, /edited/],
  ["bytes that are not UTF-8", "update records set tool = cast(x'ff' as text) where sequence = 4", 4, /edited/],
  ["an infinite number", "update records set trust = 9e999 where sequence = 4", 4, /edited/],
  ["edited content", "update contents set body = replace(body, 'evidence', 'full') where sequence = 3", 3, /content/],
  [
    "content moved into the salt",
    "update contents set salt = salt || body, body = '' where sequence = 3",
    3,
    /content/,
  ],
  ["a dropped table", "drop table records", 0, /damaged/],
])("finds %s", async (_, change, sequence, reason) => {
  const dataDir = await record();
  shell(dataDir).exec(change);
  expect((await verifyRecord({ dataDir })).fault).toEqual({ sequence, reason: expect.stringMatching(reason) });
});

test("erased content is no fault", async () => {
  const dataDir = await record();
  shell(dataDir).exec("delete from contents where sequence in (2, 5)");
  expect(await verifyRecord({ dataDir })).toEqual({ records: 5 });
});

test("a missing record is the caller's error, and an overwritten one is a fault", async () => {
  const dataDir = folder();
  await expect(verifyRecord({ dataDir })).rejects.toThrow(InputError);
  mkdirSync(dataDir);
  for (const bytes of ["", "not a database ".repeat(100)]) {
    writeFileSync(join(dataDir, "record.db"), bytes);
    expect((await verifyRecord({ dataDir })).fault.sequence).toBe(0);
  }
});
