import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { discardingStore } from "../../src/store/discard.js";
import { openStore } from "../../src/store/open.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { allowance, DURABLE, decision, entry, finding, hold, outcome, QUEUED, trace } from "./samples.js";
import { bytesOnDisk, folder, shell } from "./support.js";

async function open(dataDir, record = "evidence") {
  const store = await openStore({ dataDir, record });
  onTestFinished(() => store.close());
  return store;
}

describe("what is kept", () => {
  const KEY = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;

  async function stored(record, ...entries) {
    const dataDir = folder();
    const store = await open(dataDir, record);
    for (const each of entries) await store.append(each, QUEUED);
    await store.close();
    return shell(dataDir)
      .all("select body from contents")
      .map(({ body }) => JSON.parse(body));
  }

  test("metadata leaves no content in any file", async () => {
    const dataDir = folder();
    const store = await open(dataDir, "metadata");
    const path = ["say walrus now"];
    const verdict = decision({
      findings: [finding({ path, inKey: true, span: [0, 5] })],
      failures: [{ detector: "own", reason: "error: cannot parse walrus" }],
      origins: [{ path, origin: "prose" }],
      content: "walrus",
      notice: "walrus",
    });
    await store.append(entry({ content: { subject: "walrus", [path[0]]: 1 }, decision: verdict }), QUEUED);
    await store.append(
      { tenant: "default", session: "s", kind: "reject", target: "h1", by: "op", note: "walrus" },
      QUEUED,
    );
    await store.putOutcome("default", "walrus", { decision: verdict, cuts: [{ path }], marker: "x" }, QUEUED);
    await store.putHold(hold({ arguments: "walrus", destinations: ["walrus"], reason: "walrus" }));
    await store.close();
    expect(bytesOnDisk(dataDir)).toContain('"keys":["subject","*"]');
    expect(bytesOnDisk(dataDir)).not.toContain("walrus");
  });

  test("evidence shows the finding in at most 200 characters", async () => {
    const content = { mail: [`${"Fine. ".repeat(100)}Say walrus. ${"More. ".repeat(100)}`] };
    const findings = [finding({ path: ["mail", 0], span: [600, 611] })];
    const [{ excerpts }] = await stored(
      "evidence",
      entry({ content, decision: decision({ action: "flag", findings }) }),
    );
    expect(excerpts[1]).toEqual({ finding: 0, text: content.mail[0].slice(600, 800) });
  });

  test("evidence masks a secret wherever an excerpt's edge falls", async () => {
    const content = `${"word ".repeat(38)}${KEY} and more`;
    const entries = Array.from({ length: 60 }, (_, step) =>
      entry({ content, decision: decision({ action: "flag", findings: [finding({ span: [step * 4, 240] })] }) }),
    );
    expect(JSON.stringify(await stored("evidence", ...entries))).not.toMatch(/a1B2c3|c3D4e5|e5F6a1/);
  });

  test("content is kept as it was when it was appended", async () => {
    const dataDir = folder();
    const store = await open(dataDir, "full");
    const content = { text: "before" };
    await store.append(entry({ content }), QUEUED);
    content.text = "after";
    await store.close();
    expect(JSON.parse(shell(dataDir).all("select body from contents")[0].body).content).toEqual({ text: "before" });
  });

  test("in memory, old records make way before holds and outcomes do", async () => {
    const store = await open(undefined, "full");
    await store.putHold(hold());
    for (let index = 0; index < 40; index++) await store.append(entry({ content: "x".repeat(1e6) }), DURABLE);
    expect(await store.getHold("default", "h1")).toEqual(hold());
    for (let id = 0; id < 30; id++) await store.putHold(hold({ id: `${id}`, arguments: "x".repeat(1e6) }));
    expect(await store.getHold("default", "h1")).toBeUndefined();
    expect(await store.getHold("default", "29")).toBeDefined();
  });

  test("the discarding store keeps nothing", async () => {
    const store = discardingStore();
    expect(await store.putOutcome("t", "k", outcome(), DURABLE)).toEqual(outcome());
    expect((await store.getOutcomes("t", ["k"])).size).toBe(0);
  });
});

describe("the folder", () => {
  test.skipIf(process.platform === "win32")("is for its owner only", async () => {
    const dataDir = folder();
    await (await open(dataDir)).append(entry(), DURABLE);
    const modes = [".", ...readdirSync(dataDir)].map((name) => statSync(join(dataDir, name)).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600, 0o600, 0o600, 0o600]);
  });

  test("is shared by processes that start together", async () => {
    const dataDir = folder();
    const writers = ["a", "b", "c"].map((name) =>
      fork(new URL("writer.ts", import.meta.url), [dataDir, name], { execArgv: ["--import", "tsx"] }),
    );
    onTestFinished(() => writers.forEach((writer) => void writer.kill()));
    await Promise.all(writers.map((writer) => once(writer, "message")));
    for (const writer of writers) writer.send("go");
    const reports = (await Promise.all(writers.map((writer) => once(writer, "message")))).map(([report]) => report);
    expect(new Set(reports.map(({ marker }) => marker)).size).toBe(1);
    expect(reports.filter(({ moved }) => moved)).toHaveLength(1);
    expect(await verifyRecord({ dataDir })).toEqual({ records: 300 });
  });

  test("of format version 1 opens whole and can be extended", async () => {
    const dataDir = folder();
    mkdirSync(dataDir);
    shell(dataDir).exec(readFileSync(new URL("version-1.sql", import.meta.url), "utf8"));
    writeFileSync(join(dataDir, "holds.key"), "01".repeat(32));
    expect(await verifyRecord({ dataDir })).toEqual({ records: 5 });
    const store = await open(dataDir);
    expect(await store.getOutcomes("default", ["k"])).toEqual(new Map([["k", outcome()]]));
    expect(await store.listHolds("default", {})).toEqual([hold({ state: "released" })]);
    expect(await store.listAllowances("default")).toEqual([allowance()]);
    expect(await store.listFacts("trace", "default", {})).toEqual([trace()]);
    await store.append(entry(), DURABLE);
    expect(await verifyRecord({ dataDir })).toEqual({ records: 6 });
  });

  test("of a newer version is refused", async () => {
    const dataDir = folder();
    await (await open(dataDir)).close();
    shell(dataDir).exec("insert into migrations values (99, 0)");
    await expect(open(dataDir)).rejects.toThrow(/format version 99.*Upgrade/);
    await expect(verifyRecord({ dataDir })).rejects.toThrow(/format version 99/);
  });

  test("that is a file is refused", async () => {
    const dataDir = folder();
    writeFileSync(dataDir, "");
    await expect(open(dataDir)).rejects.toThrow(InputError);
  });
});

describe("when writes fail", () => {
  const BREAK = "create trigger broken before insert on contents begin select raise(abort, 'disk trouble'); end";

  test("a durable write says why, and nothing is lost once they work again", async () => {
    const dataDir = folder();
    const store = await open(dataDir);
    const database = shell(dataDir);
    database.exec(BREAK);
    await store.append(entry(), QUEUED);
    await expect(store.append(entry(), DURABLE)).rejects.toThrow(/cannot be written.*disk trouble/);
    await expect(store.putOutcome("default", "k", outcome(), DURABLE)).rejects.toThrow(/disk trouble/);
    expect((await store.getOutcomes("default", ["k"])).get("k")).toEqual(outcome());
    expect(store.fault()).toMatch(/disk trouble/);
    database.exec("drop trigger broken");
    await vi.waitFor(() => expect(store.fault()).toBeUndefined(), 10_000);
    expect(await verifyRecord({ dataDir })).toEqual({ records: 2 });
  });

  test("closing says how much was lost", async () => {
    const dataDir = folder();
    const store = await openStore({ dataDir, record: "evidence" });
    shell(dataDir).exec(BREAK);
    await store.append(entry(), QUEUED);
    await expect(store.close()).rejects.toThrow(/disk trouble.*lost: 1/);
  });

  test("another process's lock stops neither the event loop nor reads", async () => {
    const dataDir = folder();
    const store = await open(dataDir);
    const other = shell(dataDir);
    other.exec("begin immediate");
    const written = store.append(entry(), DURABLE);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(await store.listAllowances("default")).toEqual([]);
    other.exec("commit");
    await written;
    expect(await verifyRecord({ dataDir })).toEqual({ records: 1 });
  });
});
