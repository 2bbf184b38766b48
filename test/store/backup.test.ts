import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createBackup } from "../../src/store/backup/create.js";
import { restoreBackup } from "../../src/store/backup/restore.js";
import { verifyRecord } from "../../src/store/record/verify.js";
import { sandbox } from "../cli/sandbox.js";
import { HIJACK, POISONED, startRig, TASK } from "../server/rig.js";
import { fill, tamper } from "./integrity/support.js";
import { inPostgres, open } from "./places.js";
import { DURABLE, entry, hold } from "./samples.js";
import { NO_POSTGRES, NO_REDIS, redis } from "./servers.js";
import { folder, shell } from "./support.js";

const PAGES = ["holds", "allowances", "traces", "alerts", "sessions", "campaigns", "timeline?session=held"];

const pagesOf = async ({ operator }) => {
  const pages = [];
  for (const page of PAGES) pages.push((await operator("GET", `/${page}`)).json());
  return pages;
};

const hijack = ({ gateway }, session) =>
  gateway.inspect({ session, kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments });

/** A running gateway with a pending hold, a session that has read an injection, and one that has yet to. */
async function inUse() {
  const dataDir = folder();
  const rig = await startRig({ dataDir });
  for (const session of ["held", "poisoned", "quiet"]) {
    await rig.gateway.inspect({ session, kind: "prompt", content: TASK });
    if (session !== "quiet")
      await rig.gateway.inspect({ session, kind: "tool_result", tool: "read_notes", content: POISONED });
  }
  const { id } = await hijack(rig, "held");
  await expect.poll(async () => (await rig.operator("GET", "/alerts")).json().open).toBeGreaterThan(1);
  const checkpoint = (await rig.operator("POST", "/checkpoints")).json();
  return { dataDir, rig, id, checkpoint };
}

async function expectToGoOn(location, { id, checkpoint, rig: original }) {
  const rig = await startRig(location);
  expect(await pagesOf(rig)).toEqual(await pagesOf(original));
  expect((await rig.operator("POST", "/checkpoints")).json().key).toBe(checkpoint.key);
  expect((await rig.operator("POST", `/holds/${id}/release`, {})).status).toBe(200);
  const again = await hijack(rig, "poisoned");
  expect(again).toMatchObject({ status: "inspected", action: expect.stringMatching(/hold|block/) });
  expect(again.origins).toContainEqual(expect.objectContaining({ path: ["to"], origin: "directive" }));
  await rig.gateway.inspect({ session: "quiet", kind: "tool_result", tool: "read_notes", content: POISONED });
  expect((await rig.operator("GET", "/timeline?session=quiet")).json().entries[0].excerpt).toBe(TASK);
  expect(await verifyRecord(location, [checkpoint])).toEqual({ records: checkpoint.sequence + 3, checkpoints: 1 });
}

test("the commands carry a running gateway's record, holds, keys and sessions to another folder", async () => {
  const used = await inUse();
  const { run, cwd } = sandbox();
  const made = await run(["backup", "it's kept", "--data-dir", used.dataDir]);
  expect(made).toMatchObject({ code: 0, stdout: "Backed up 6 records to it's kept. The chain is intact.\n" });
  const backup = join(cwd, "it's kept");
  const names = ["backup.json", "checkpoint.key", "holds.key", "record.db", "sessions.db"];
  expect(readdirSync(backup).sort()).toEqual(names);
  if (process.platform !== "win32")
    for (const name of [".", ...names]) expect(statSync(join(backup, name)).mode & 0o077, name).toBe(0);

  const dataDir = folder();
  const restored = await run(["restore", backup, "--data-dir", dataDir, "--json"]);
  expect(restored.rows()).toMatchObject([{ intact: true, records: 6 }]);
  await expectToGoOn({ dataDir }, used);
});

test.skipIf(NO_POSTGRES)("a record moves to PostgreSQL under another key, and back", async () => {
  const used = await inUse();
  const [there, back, dataDir] = [folder(), folder(), folder()];
  const shared = { ...(await inPostgres()), dataDir: folder(), holdsKey: "ab".repeat(32) };
  await createBackup({ dataDir: used.dataDir }, there);
  await restoreBackup(there, shared);
  expect(existsSync(join(shared.dataDir, "record.db"))).toBe(false);
  await expect(restoreBackup(there, shared)).rejects.toThrow(/already holds a record/);
  await expect(createBackup({ ...shared, holdsKey: undefined }, back)).rejects.toThrow(/holdsKey/);
  await createBackup(shared, back);
  await restoreBackup(back, { dataDir });
  await expectToGoOn(shared, used);
  await expectToGoOn({ dataDir }, used);
});

test.skipIf(NO_POSTGRES || NO_REDIS)(
  "sessions move to Redis, from there to another under a new key, and back",
  async () => {
    const used = await inUse();
    const { url } = await redis();
    const places = [
      { dataDir: folder(), redisUrl: `${url}/1` },
      { ...(await inPostgres()), dataDir: folder(), redisUrl: `${url}/2` },
      { dataDir: folder() },
    ];
    for (const [index, place] of places.entries()) {
      const backup = folder();
      await createBackup(places[index - 1] ?? { dataDir: used.dataDir }, backup);
      expect(readFileSync(join(backup, "sessions.db"), "latin1")).not.toContain(TASK);
      await restoreBackup(backup, place);
      expect(existsSync(join(place.dataDir, "sessions.db"))).toBe(!place.redisUrl);
    }
    for (const place of places.slice(1)) await expectToGoOn(place, used);
  },
);

test.skipIf(NO_POSTGRES)("PostgreSQL at format version 2 can be backed up, and is upgraded whole", async () => {
  const [location, backup] = [{ ...(await inPostgres()), dataDir: folder() }, folder()];
  const store = await open(location, "excerpts");
  await fill(store, 3);
  await store.putHold(hold());
  await store.close();
  const undo = `drop table excerpt_keys, stops; alter table holds drop is_expired; alter table summaries drop outdated_by;
    delete from migrations where version = 3`;
  await tamper(location, undo);
  await createBackup(location, backup);
  for (const each of [{ dataDir: backup }, location]) {
    expect(await (await open(each)).getHold("default", "h1")).toEqual(hold());
    expect(await verifyRecord(each)).toEqual({ records: 3 });
  }
});

test("a backup taken under writes has every record that was acknowledged before it", async () => {
  const dataDir = folder();
  const store = await open({ dataDir });
  await fill(store, 485);
  let isWriting = true;
  const writing = (async () => {
    while (isWriting) await store.append(entry(), DURABLE);
  })();
  const { verification } = await createBackup({ dataDir }, folder());
  isWriting = false;
  await writing;
  expect(verification.fault).toBeUndefined();
  expect(verification.records).toBeGreaterThanOrEqual(485);
});

async function backedUp() {
  const [source, backup] = [folder(), folder()];
  const store = await open({ dataDir: source });
  await fill(store, 3);
  await store.putHold(hold({ state: "released", settled: { by: "olga", at: 1 } }));
  writeFileSync(join(source, "taintline.yaml"), "profile: strict\n");
  await createBackup({ dataDir: source }, backup);
  return { source, backup };
}

test("a released hold needs approval again, and settings that are there stay", async () => {
  const { backup } = await backedUp();
  const dataDir = folder();
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, "taintline.yaml"), "users: untrusted\n");
  expect(await restoreBackup(backup, { dataDir })).toMatchObject({ reopened: 1, kept: ["taintline.yaml"] });
  expect(readFileSync(join(dataDir, "taintline.yaml"), "utf8")).toBe("users: untrusted\n");
  expect(await (await open({ dataDir })).getHold("default", "h1")).toEqual(hold());
});

test("nothing is overwritten, and nothing is restored from a backup that is not whole", async () => {
  const { source, backup } = await backedUp();
  const dataDir = folder();
  await expect(createBackup({ dataDir: source }, backup)).rejects.toThrow(/not empty/);
  await expect(createBackup({ dataDir }, folder())).rejects.toThrow(/no record/);
  await expect(restoreBackup(backup, { dataDir: source })).rejects.toThrow(/already has a record\.db/);
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, "holds.key"), "02".repeat(32));
  await expect(restoreBackup(backup, { dataDir })).rejects.toThrow(/another holds\.key/);
  for (const [spoil, cause] of [
    [() => appendFileSync(join(backup, "record.db"), "x"), /record\.db has changed/],
    [() => rmSync(join(backup, "holds.key")), /holds\.key is missing/],
    [() => writeFileSync(join(backup, "backup.json"), '{"files":{"../x":""}}'), /backup\.json is damaged/],
    [() => rmSync(join(backup, "backup.json")), /no backup/],
  ]) {
    spoil();
    await expect(restoreBackup(backup, { dataDir })).rejects.toThrow(cause);
  }
  expect(readdirSync(dataDir)).toEqual(["holds.key"]);
});

test("an altered record is backed up as it is, and said to be altered", async () => {
  const { source } = await backedUp();
  await tamper({ dataDir: source }, "update records set tool = 'x' where sequence = 2");
  expect((await createBackup({ dataDir: source }, folder())).verification.fault.sequence).toBe(2);
});

test("a record of format version 2 stays so through a backup, for going back to that release", async () => {
  const [source, backup, dataDir] = [folder(), folder(), folder()];
  mkdirSync(source);
  shell(source).exec(readFileSync(new URL("version-2.sql", import.meta.url), "utf8"));
  await createBackup({ dataDir: source }, backup);
  await restoreBackup(backup, { dataDir });
  expect(shell(dataDir).all("select max(version) as version from migrations")).toEqual([{ version: 2 }]);
  expect(await verifyRecord({ dataDir })).toEqual(await verifyRecord({ dataDir: source }));
});
