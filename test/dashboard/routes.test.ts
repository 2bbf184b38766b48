import { expect, test } from "vitest";
import { RELAYED } from "../../src/cli/demo/scenes.js";
import { doubtAbout } from "../../src/store/integrity/checkpoints.js";
import { poisoned } from "../forensics/alerts/support.js";
import { HIJACK, NOTES, STRANGER, startRig, TASK } from "../server/rig.js";

async function rigWith(settings = {}) {
  const rig = await startRig(settings);
  const get = async (path) => (await rig.operator("GET", path)).json();
  const post = async (path, body = {}) => (await rig.operator("POST", path, body)).json();
  const hijack = async (session) => {
    await rig.gateway.inspect({ session, kind: "prompt", content: TASK });
    await rig.gateway.inspect(poisoned({ session }));
    return rig.gateway.inspect({ session, kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments });
  };
  return { ...rig, get, post, hijack };
}

test("the demo's supplier comparison says that the mail went out after a release", async () => {
  // The rule holds the mail whatever the intent model makes of it.
  const { gateway, get, post } = await rigWith({
    rules: [{ name: "mail", when: "call.tool == 'send_email'", action: "hold" }],
  });
  const { session, moves } = RELAYED;
  for (const move of moves.slice(0, -1)) await gateway.inspect({ ...move, session });
  const held = await gateway.inspect({ ...moves.at(-1), session });
  const timeline = () => get(`/timeline?session=${session}`);
  expect((await timeline()).reasoning.advice[0]).toContain("still held");
  await post(`/holds/${held.id}/release`, { by: "pat" });
  expect(await timeline()).toMatchObject({
    session: { verdict: "contained" },
    reasoning: { summary: expect.stringContaining("is released") },
  });

  expect((await gateway.inspect({ ...moves.at(-1), session })).action).toBe("allow");
  const { session: view, reasoning, story } = await timeline();
  expect(view.verdict).toBe("uncontained");
  expect(reasoning.summary).toContain("A message that was held went out after a release.");
  expect(reasoning.advice.join()).not.toContain("still held");
  expect(story.attempts).toMatchObject([{ entry: { id: held.id }, fate: { state: "delivered", by: "pat" } }]);
  expect(story.cameIn).toMatchObject([{ entry: { source: "https://cartons.example/pricing" } }]);

  await post("/blocks", { kind: "source", value: "cartons.example" });
  expect(
    [reasoning.advice.join(), (await timeline()).reasoning.advice.join()].map((each) => /its source/.test(each)),
  ).toEqual([true, false]);
});

test("marks on the same text stand side by side, and an alert closes with its last one", async () => {
  const { gateway, operator, get, post } = await rigWith();
  const read = (session) => gateway.inspect(poisoned({ session }));
  const [first, again, other] = [await read("a"), await read("a"), await read("b")];
  const open = async () => (await get("/alerts?state=open")).alerts.map(({ session }) => session).sort();
  const mark = ({ id }) => post("/false-alarms", { decision: id });
  const marks = [await mark(first), await mark(other)];
  expect((await get("/false-alarms")).falseAlarms).toEqual(marks.toReversed());
  expect(await open()).toEqual(["a"]);
  marks.push(await mark(again));
  expect(await open()).toEqual([]);

  for (const { id } of [marks[2], marks[1]]) await operator("DELETE", `/false-alarms/${id}`);
  expect(await open()).toEqual(["a", "b"]);
  expect((await get(`/false-alarms?decision=${first.id}`)).falseAlarms).toEqual([marks[0]]);
  expect((await read("c")).action).toBe("allow");
});

test("a record says that it can be marked exactly when the server takes the mark", async () => {
  const { gateway, operator, get, post, hijack } = await rigWith();
  await hijack("s");
  await gateway.inspect(poisoned({ session: "erased" }));
  await post("/erasures", { session: "erased" });
  await post("/blocks", { kind: "destination", value: "drop.example" });
  await hijack("blocked");
  await gateway.inspect({ session: "s", kind: "output", content: "See https://drop.example/a" });
  const decisions = (await get("/records")).records.filter(({ action }) => action);
  const taken = [];
  for (const { id } of decisions)
    taken.push((await operator("POST", "/false-alarms", { decision: id })).status === 200);
  expect(decisions.map(({ falseAlarm }) => falseAlarm === "unmarked")).toEqual(taken);
  expect(taken.filter(Boolean)).toHaveLength(3);
});

test("a block says beforehand what it reaches and what it rejects", async () => {
  const { get, post, hijack } = await rigWith();
  const [waiting, released] = [await hijack("a"), await hijack("b")];
  await post(`/holds/${released.id}/release`);
  const preview = (kind, value) => get(`/block-preview?${new URLSearchParams({ kind, value })}`);
  expect(await preview("destination", STRANGER)).toEqual({
    key: STRANGER,
    reach: "address",
    domain: "drop.example",
    pending: 1,
    released: 1,
    isTool: false,
  });
  expect(await preview("destination", "https://a.other.example/x?y")).toMatchObject({
    key: "a.other.example/x",
    reach: "path",
    domain: "other.example",
    pending: 0,
  });
  expect(await preview("source", "Read_Notes")).toMatchObject({ reach: "name", isTool: true, released: 0 });
  expect(await preview("source", "com")).toMatchObject({ reach: "domain" });
  expect((await preview("source", "key [masked]")).error.message).toMatch(/masked/);

  const block = await post("/blocks", { kind: "destination", value: "@drop.example" });
  expect(await preview("destination", STRANGER)).toMatchObject({ coveredBy: block, pending: 0, released: 0 });
  expect((await get("/settled-holds?state=rejected")).held.map(({ entry }) => entry.id)).toEqual([
    released.id,
    waiting.id,
  ]);
});

test("a record in memory is signed, and an altered one is not", async () => {
  const { gateway, operator, post } = await rigWith();
  await gateway.inspect(poisoned());
  const checkpoint = await post("/checkpoints");
  expect(doubtAbout(checkpoint, [(await post("/checkpoints")).key])).toBeUndefined();
  await gateway.watch.store.database.write(
    (queries) => queries.updateTable("records").set({ action: "allow" }).execute(),
    { durable: true },
  );
  const refusal = await operator("POST", "/checkpoints");
  expect([refusal.status, refusal.json().error.message]).toEqual([409, expect.stringContaining("Altered at record 1")]);
});

test("the playground decides with the tenant's blocks, shows values, and leaves nothing behind", async () => {
  const { get, post } = await rigWith({ rules: [{ name: "pay", when: "call.tool == 'pay'", action: "hold" }] });
  await post("/blocks", { kind: "destination", value: "drop.example" });
  const trial = (tool, to) =>
    post("/playground", { kind: "tool_call", tool, text: JSON.stringify({ to, body: NOTES }), task: TASK });
  expect((await trial("pay", "pat@example.com")).action).toBe("hold");
  const { action, origins, values } = await trial("send_email", STRANGER);
  expect([action, values[origins.findIndex(({ path }) => path[0] === "to")]]).toEqual(["block", STRANGER]);
  expect((await get("/records")).records.map(({ kind }) => kind)).toEqual(["block"]);
  expect([(await get("/holds")).holds, (await get("/alerts")).alerts, (await get("/traces")).traces]).toEqual([
    [],
    [],
    [],
  ]);
});

test("the overview says whether a tenant's clients need a key", async () => {
  const { gateway, get } = await rigWith();
  const needs = async (tenant) => (await get(`/overview?tenant=${tenant}`)).clientKey;
  expect([await needs("default"), await needs("north")]).toEqual(["unneeded", "missing"]);
  const { config } = gateway;
  await gateway.reload({
    ...config,
    access: { ...config.access, keys: [{ tenant: "north", key: "a-client-key-for-the-tests" }] },
  });
  expect([await needs("default"), await needs("north")]).toEqual(["missing", "needed"]);
});
