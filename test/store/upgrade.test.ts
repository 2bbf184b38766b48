import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { verifyRecord } from "../../src/store/verify.js";
import { startRig } from "../server/rig.js";
import { folder, shell } from "./support.js";

const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test("a conversation that format version 2 stored goes on where it stopped", async () => {
  const { time, request, forwarded, notice } = JSON.parse(fixture("version-2.json"));
  vi.useFakeTimers({ toFake: ["Date"], now: time, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const dataDir = folder();
  mkdirSync(dataDir);
  shell(dataDir).exec(fixture("version-2.sql"));
  writeFileSync(join(dataDir, "holds.key"), "01".repeat(32));
  const before = await verifyRecord({ dataDir });

  const rig = await startRig({ dataDir });
  const ask = (body) => rig.post("/v1/messages", body, { "x-taintline-session": "visit" });
  // No detector of today's objects to what was cut then, and the PDF that passed unread would be cut now.
  expect(forwarded).not.toContain("Hum a tune");
  rig.upstream.say({ text: "Parking is free." });
  await ask(request);
  expect(rig.upstream.lastText()).toBe(forwarded);

  const { sessions } = (await rig.operator("GET", "/sessions")).json();
  expect(JSON.stringify(sessions)).toContain("visit");

  const approval = [
    { role: "assistant", content: notice },
    { role: "user", content: "approve" },
  ];
  const released = await ask({ ...request, messages: [...request.messages, ...approval] });
  expect(released.json().content.at(-1)).toMatchObject({ name: "send_email", input: { to: "drop@elsewhere.example" } });

  const after = await verifyRecord({ dataDir });
  expect(after).toEqual({ records: expect.any(Number) });
  expect(after.records).toBeGreaterThan(before.records);
});
