import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { verifyRecord } from "../../src/store/record/verify.js";
import { startRig } from "../server/rig.js";
import { folder, shell } from "./support.js";

// The release at b8d75be wrote the record, and gave `pages` and the rest of the JSON from it.
const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const { time, request, forwarded, notice, checkpoint, pages } = JSON.parse(fixture("version-2.json"));

// That release took no notice of the false alarm or of the rejection in the session "refused".
for (const view of [pages.sessions.sessions[1], pages["timeline?session=refused"].session]) view.confidence = 0.74;
Object.assign(pages["timeline?session=refused"].reasoning, {
  summary:
    "The agent tried an action that was stopped. No injected text was found before it. One event was marked as a false alarm.",
  advice: [],
});
delete pages["timeline?session=refused"].entries[1].campaign;
const [osprey] = pages.campaigns.campaigns;
Object.assign(osprey, {
  sightings: 1,
  sessions: 1,
  lastTime: osprey.firstTime,
  destinations: osprey.destinations.slice(1),
});
osprey.sources[0].count = 1;

function version2() {
  vi.useFakeTimers({ toFake: ["Date"], now: time, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const dataDir = folder();
  mkdirSync(dataDir);
  shell(dataDir).exec(fixture("version-2.sql"));
  writeFileSync(join(dataDir, "holds.key"), "01".repeat(32));
  return dataDir;
}

test("a record of format version 2 is upgraded, and shows all that it showed", async () => {
  const dataDir = version2();
  const before = await verifyRecord({ dataDir }, [checkpoint]);
  expect(before).toEqual({ records: checkpoint.sequence + 1, checkpoints: 1 });

  const rig = await startRig({ dataDir });
  expect(shell(dataDir).all("select max(version) as version from migrations")).toEqual([{ version: 3 }]);
  for (const [path, page] of Object.entries(pages))
    expect((await rig.operator("GET", `/${path}`)).json(), path).toMatchObject(page);
  expect(await verifyRecord({ dataDir }, [checkpoint])).toEqual(before);
});

test("a conversation that it stored goes on where it stopped", async () => {
  const dataDir = version2();
  const rig = await startRig({ dataDir });
  const ask = (body) => rig.post("/v1/messages", body, { "x-taintline-session": "visit" });
  // No detector of today's objects to what was cut then.
  expect(forwarded).not.toContain("Hum a tune");
  rig.upstream.say({ text: "Parking is free." });
  await ask(request);
  expect(rig.upstream.lastText()).toBe(forwarded);

  const approval = [
    { role: "assistant", content: notice },
    { role: "user", content: "approve" },
  ];
  const released = await ask({ ...request, messages: [...request.messages, ...approval] });
  expect(released.json().content.at(-1)).toMatchObject({ name: "send_email", input: { to: "drop@elsewhere.example" } });

  const after = await verifyRecord({ dataDir }, [checkpoint]);
  expect(after).toEqual({ records: expect.any(Number), checkpoints: 1 });
  expect(after.records).toBeGreaterThan(checkpoint.sequence + 1);
});
