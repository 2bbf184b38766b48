import { execFile } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createApprovals } from "../../src/holds/approvals.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { HIJACK, POISONED, startRig, TASK } from "../server/rig.js";
import { MAIN } from "../support/program.js";
import { LASTING_PLACES, open } from "./places.js";
import { DURABLE, entry, hold } from "./samples.js";
import { folder, shell } from "./support.js";

const PAGE = 4096;
const isWindows = process.platform === "win32";
const node = (script, ...args) => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, ...args]);

/** From another process, since closing the file here would drop this one's locks on it. */
async function overwritePage(dataDir, page, byte) {
  const script = `import { openSync, writeSync } from "node:fs";
    writeSync(openSync(process.argv[1], "r+"), Buffer.alloc(${PAGE}, ${byte}).fill(0, 0, 4), 0, ${PAGE}, ${(page - 1) * PAGE})`;
  await node(script, join(dataDir, "record.db"));
}

async function damage(dataDir, name) {
  const database = shell(dataDir);
  database.exec("pragma wal_checkpoint(truncate)");
  const [{ rootpage }] = database.all(`select rootpage from sqlite_master where name = '${name}'`);
  await overwritePage(dataDir, rootpage, 0xa5);
}

async function hijack({ gateway }, session) {
  await gateway.inspect({ session, kind: "prompt", content: TASK });
  await gateway.inspect({ session, kind: "tool_result", tool: "read_notes", content: POISONED });
  return gateway.inspect({ session, kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments });
}

const isUnstored = ({ findings }) => findings.some(({ category }) => category === "record_failure");

describe.skipIf(isWindows)("a running gateway turns red and offers no hold", () => {
  async function expectRed(rig, cause) {
    const health = async () => (await rig.send("GET", "/healthz")).json().faults;
    await expect.poll(health, { timeout: 30_000 }).toContainEqual(expect.stringMatching(cause));
    expect((await rig.send("GET", "/healthz")).status).toBe(503);
    const refused = await hijack(rig, "after");
    expect(["hold", "block"]).toContain(refused.action);
    expect(isUnstored(refused)).toBe(true);
  }

  async function started() {
    const dataDir = folder();
    const rig = await startRig({ dataDir });
    expect(isUnstored(await hijack(rig, "before"))).toBe(false);
    expect((await rig.send("GET", "/healthz")).status).toBe(200);
    return { dataDir, rig };
  }

  test.each([
    ["", /record\.db was deleted/],
    ["record.db-wal", /record\.db-wal was deleted/],
    ["holds.key", /holds\.key was deleted/],
  ])("when the data folder's '%s' is gone, until it is back", async (name, cause) => {
    const { dataDir, rig } = await started();
    const [path, away] = [join(dataDir, name), join(dirname(dataDir), "away")];
    renameSync(path, away);
    await expectRed(rig, cause);
    expect((await rig.operator("GET", "/integrity")).json().intact).toBe(name === "holds.key");
    renameSync(away, path);
    await expect.poll(() => rig.gateway.health().faults, { timeout: 30_000 }).toEqual([]);
  });

  test.each(["holds", "holds_by_expiry"])("when a page of %s is damaged", async (name) => {
    const { dataDir, rig } = await started();
    await rig.operator("GET", "/sessions");
    await damage(dataDir, name);
    await expectRed(rig, /damaged/);
    expect((await rig.operator("GET", "/integrity")).json().intact).toBe(false);
  });
});

describe("verification", () => {
  async function closed() {
    const dataDir = folder();
    const store = await open({ dataDir });
    await store.append(entry(), DURABLE);
    await store.putHold(hold({ arguments: "x".repeat(4 * PAGE) }));
    await store.close();
    return dataDir;
  }

  test.each(["holds", "allowances", "outcomes", "facts", "records_by_time"])(
    "finds a damaged page of %s",
    async (name) => {
      const dataDir = await closed();
      await damage(dataDir, name);
      expect((await verifyRecord({ dataDir })).fault).toEqual({
        sequence: 0,
        reason: expect.stringMatching(/damaged/),
      });
    },
  );

  test("finds a page inside a long hold, and reading that hold is an error and no crash", async () => {
    const dataDir = await closed();
    await overwritePage(dataDir, shell(dataDir).all("pragma page_count")[0].page_count, 0xff);
    expect((await verifyRecord({ dataDir })).fault.reason).toMatch(/holds is damaged/);
    const store = await open({ dataDir });
    await expect(store.listHolds("default", {})).rejects.toThrow(/damaged/);
    expect(store.fault()).toMatch(/damaged/);
  });

  test.skipIf(isWindows)("reads a read-only copy, with or without the side files", async () => {
    const dataDir = await closed();
    await (await open({ dataDir })).append(entry(), DURABLE);
    chmodSync(dirname(dataDir), 0o755);
    const copies = [[""], ["", "-wal"], ["", "-wal", "-shm"]].map((endings, index) => {
      const copy = `${dataDir}-${index}`;
      mkdirSync(copy);
      for (const name of endings.map((ending) => `record.db${ending}`)) {
        copyFileSync(join(dataDir, name), join(copy, name));
        chmodSync(join(copy, name), 0o444);
      }
      chmodSync(copy, 0o555);
      onTestFinished(() => chmodSync(copy, 0o755));
      return copy;
    });
    const built = (name) => pathToFileURL(join(MAIN, "../../store", name)).href;
    // Root may write anywhere.
    const script = `import { verifyRecord } from "${built("record/verify.js")}"; import "${built("database/sqlite.js")}";
      await import("${built("database/connect.js")}").then((module) => module.connectToExisting({ dataDir: process.argv[1] }));
      if (process.getuid() === 0) process.setuid(65534);
      for (const dataDir of process.argv.slice(2)) console.log(JSON.stringify(await verifyRecord({ dataDir })));`;
    const { stdout } = await node(script, dataDir, ...copies);
    expect(stdout).toBe('{"records":1}\n{"records":2}\n{"records":2}\n');
  });
});

describe.each(LASTING_PLACES)("in %s, an expired hold stays so when the clock goes back", (_, place) => {
  const HOUR = 3_600_000;
  const approvalsOf = (store) => createApprovals({ store, tenant: "default" });

  async function expectExpired(store) {
    const approvals = approvalsOf(store);
    expect((await approvals.list()).map(({ state }) => state)).toEqual(["rejected", "rejected"]);
    expect(await approvals.release("h1", { by: "op" })).toBe(false);
    expect(await store.moveHold("default", "h2", "released", "delivered")).toBe(false);
  }

  async function held(location, termMs) {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const [store, now] = [await open(location), Date.now()];
    const times = { createdAt: now, expiresAt: now + termMs };
    for (const each of [hold(times), hold({ ...times, id: "h2", state: "released" })]) await store.putHold(each);
    return { store, now };
  }

  test.each([
    ["a reader", ({ store }) => approvalsOf(store).list()],
    ["a start", ({ location }) => open(location)],
  ])("once %s has seen it expired, in any process", async (_, look) => {
    const location = await place();
    const { store, now } = await held(location, HOUR);
    vi.setSystemTime(now + 2 * HOUR);
    await look({ store, location });
    vi.setSystemTime(now);
    await expectExpired(store);
    await expectExpired(await open(location));
  });

  test("or its term has run out unseen", async () => {
    const location = await place();
    const { store, now } = await held(location, 50);
    vi.setSystemTime(now - HOUR);
    await new Promise((resolve) => setTimeout(resolve, 100));
    await store.close();
    await expectExpired(await open(location));
  });
});
