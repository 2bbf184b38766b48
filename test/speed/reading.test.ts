import { PassThrough, Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import type { Outcome } from "../../src/core/store.js";
import { parseBody, readAll } from "../../src/server/http/body.js";
import { openDatabase } from "../../src/store/database/connect.js";
import { pooledRandomBytes } from "../../src/store/keys/random.js";
import { Outcomes } from "../../src/store/outcomes.js";

test("requests of one moment share a read of the store, and each gets only its own outcomes", async () => {
  const { database } = await openDatabase({});
  const outcomeOf = (id: string) => ({ decision: { id, findings: [] }, cuts: [], marker: "" }) as unknown as Outcome;
  const writes = ["a/1", "a/2", "b/1"].map((id) => ({ tenant: id[0] ?? "", key: id.slice(2), outcome: outcomeOf(id) }));
  await database.write((queries) => new Outcomes(database).insert(queries, writes), { durable: false });

  const read = vi.spyOn(database, "read");
  const outcomes = new Outcomes(database);
  const found = await Promise.all([
    outcomes.get("a", ["1"]),
    outcomes.get("a", ["2", "3"]),
    outcomes.get("b", ["1", "2"]),
  ]);
  expect(found.map((each) => [...each.values()].map(({ decision }) => decision.id))).toEqual([
    ["a/1"],
    ["a/2"],
    ["b/1"],
  ]);
  expect(read).toHaveBeenCalledTimes(2);
  await database.close();
});

test("a body's text is the same whenever it is asked for", async () => {
  const text = '{ "a":"é😀" }';
  const bytes = Buffer.from(`\ufeff${text}`);
  const whole = await readAll(Readable.from([bytes.subarray(0, 11), bytes.subarray(11)]));
  const document = await parseBody(whole, undefined);
  expect([document.value, document.text]).toEqual([{ a: "é😀" }, text]);
});

test("a body that breaks off, or is refused, is an error and ends its stream", async () => {
  const [cut, refused] = [new PassThrough(), new PassThrough()];
  const readings = Promise.allSettled([readAll(cut), readAll(refused, () => expect.unreachable("no room"))]);
  cut.write("{");
  cut.destroy();
  refused.write("{");
  expect((await readings).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(refused.destroyed).toBe(true);
});

test("pooled random bytes are never handed out twice", () => {
  const drawn = Array.from({ length: 1000 }, () => pooledRandomBytes(12)).map((bytes) => bytes.toString("hex"));
  expect(new Set(drawn.filter((hex) => hex.length === 24)).size).toBe(1000);
});
