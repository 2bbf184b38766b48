import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createGuard } from "../../../src/index.js";
import { parseCheckpoints } from "../../../src/store/integrity/checkpoints.js";
import { startSchedule } from "../../../src/store/integrity/schedule.js";
import { verifyRecord } from "../../../src/store/record/verify.js";
import { sandbox } from "../../cli/sandbox.js";
import { startRig } from "../../server/rig.js";
import { open } from "../places.js";
import { folder } from "../support.js";
import { countOf, daysAgo, fill, tamper } from "./support.js";

const detectors = { model: "off", embeddings: false };

test("the audit commands sign, erase, prune and verify", { timeout: 300_000 }, async () => {
  const dataDir = folder();
  const store = await open({ dataDir });
  await daysAgo(9, () => fill(store, 2));
  await fill(store, 3, { session: "kept" });
  const { run, write } = sandbox({ TAINTLINE_DATA_DIR: dataDir, TAINTLINE_RETENTION_RECORD_DAYS: "7" });

  expect((await run(["audit", "erase", "--session", "kept", "--json"])).rows()).toEqual([{ erased: 3 }]);
  expect((await run(["audit", "prune", "--json"])).rows()).toEqual([{ records: 2, contents: 0, outcomes: 0 }]);
  const signed = await run(["audit", "checkpoint"]);
  write("kept.jsonl", signed.stdout);
  expect(await run(["audit", "verify", "--checkpoint", "kept.jsonl"])).toMatchObject({
    code: 0,
    stdout: "Intact: 5 records, 1 checkpoint. Retention has removed 2 more.\n",
  });
  const stranger = await run(["audit", "verify", "--checkpoint", "kept.jsonl", "--public-key", "A".repeat(43)]);
  expect(stranger).toMatchObject({ code: 1, stdout: expect.stringMatching(/another key/) });
  await tamper({ dataDir }, "delete from records where sequence = 7");
  expect((await run(["audit", "verify", "--checkpoint", "kept.jsonl"])).code).toBe(1);
  expect(await run(["audit", "checkpoint"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/not signed/),
  });
});

test("a guard applies retention by itself, and appends a checkpoint when it closes", async () => {
  const dataDir = folder();
  const store = await open({ dataDir });
  await daysAgo(9, () => fill(store, 2));
  const file = join(dataDir, "checkpoints.jsonl");
  const guard = await createGuard({ dataDir, detectors, retention: { contentDays: 7 }, checkpoints: { file } });
  await expect.poll(() => countOf(store, "contents"), { timeout: 10_000 }).toBe(0);
  await guard.inspect({ session: "s", kind: "prompt", content: "Hello" });
  await guard.close();
  const checkpoints = parseCheckpoints(readFileSync(file, "utf8"), file);
  expect(checkpoints.map(({ sequence }) => sequence)).toEqual([2, 3]);
  expect(await verifyRecord({ dataDir }, checkpoints)).toEqual({ records: 3, checkpoints: 2 });
});

test("the schedule signs what a chain has gained, until it finds that altered", async () => {
  const dataDir = folder();
  const store = await open({ dataDir });
  await fill(store, 2);
  const file = join(dataDir, "checkpoints.jsonl");
  const problems = [];
  const schedule = startSchedule(store, { dataDir, retention: {}, checkpoints: { file, everyMs: 20 } }, (line) =>
    problems.push(line),
  );
  const signed = () => parseCheckpoints(readFileSync(file, "utf8"), file).at(-1).sequence;
  await expect.poll(signed, { timeout: 20_000 }).toBe(2);
  await fill(store, 1);
  await expect.poll(signed, { timeout: 20_000 }).toBe(3);
  await tamper({ dataDir }, "update heads set sequence = 4");
  await expect.poll(() => problems[0], { timeout: 20_000 }).toMatch(/was not signed. Altered at record 4/);
  await schedule.stop();
  expect(signed()).toBe(3);
});

test("the routes verify, sign and erase", async () => {
  const dataDir = folder();
  const { gateway, operator } = await startRig({ dataDir });
  expect((await operator("POST", "/checkpoints")).status).toBe(400);
  await gateway.inspect({ session: "s", kind: "prompt", content: "Hello", endUser: "pat@example.com" });
  await gateway.forTenant({ tenant: "other" }).inspect({ session: "s", kind: "prompt", content: "Hello" });
  expect((await operator("POST", "/checkpoints")).json()).toMatchObject({ tenant: "default", sequence: 1 });
  expect((await operator("POST", "/erasures", {})).status).toBe(400);
  expect((await operator("POST", "/erasures", { endUser: "pat@example.com" })).json()).toEqual({ erased: 1 });
  expect((await operator("GET", "/integrity")).json()).toEqual({ intact: true, records: 2 });
  await tamper({ dataDir }, "update records set session = 't' where sequence = 2");
  expect((await operator("GET", "/integrity")).json()).toMatchObject({ intact: false, fault: { sequence: 2 } });
});
