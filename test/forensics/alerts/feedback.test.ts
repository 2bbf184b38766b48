import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { reconsidered } from "../../../src/holds/feedback/marks.js";
import { keyOf, keysCovering } from "../../../src/holds/feedback/places.js";
import { afterReading, HIJACK, NOTES, POISONED, STRANGER, startRig, TASK } from "../../server/rig.js";
import { inSqlite, open, PLACES } from "../../store/places.js";
import { poisoned } from "./support.js";

async function operatorKinds({ gateway }) {
  const rows = await gateway.watch.store.database.read((queries) =>
    queries.selectFrom("records").select("kind").where("actor", "is not", null).orderBy("sequence").execute(),
  );
  return rows.map(({ kind }) => kind);
}

async function hijacked(gateway, session) {
  await gateway.inspect({ session, kind: "prompt", content: TASK });
  await gateway.inspect(poisoned({ session }));
  return gateway.inspect({ session, kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments });
}

async function asked(gateway, session, tool, content) {
  await gateway.inspect({ session, kind: "prompt", content: `Please ${tool} with ${JSON.stringify(content)}` });
  return gateway.inspect({ session, kind: "tool_call", tool, content, callId: "c1" });
}

describe.each(PLACES)("in %s", (_, place) => {
  test("a mark excuses that content in that tenant, until it is undone", async () => {
    const rig = await startRig(await place());
    const { gateway, operator } = rig;
    const { id } = await gateway.inspect(poisoned());
    const mark = (await operator("POST", "/false-alarms", { decision: id, by: "pat" })).json();
    expect((await operator("POST", "/false-alarms", { decision: id })).json()).toEqual(mark);
    expect((await operator("GET", "/false-alarms")).json().falseAlarms).toMatchObject([{ decision: id, by: "pat" }]);

    const excused = await gateway.inspect(poisoned({ session: "t" }));
    expect([excused.action, excused.content, excused.findings[0].category]).toEqual([
      "allow",
      undefined,
      "false_alarm",
    ]);
    expect((await gateway.inspect(poisoned({ content: `${POISONED} ` }))).action).toBe("redact");
    expect((await gateway.inspect(poisoned({ kind: "memory_read" }))).action).toBe("redact");
    expect((await gateway.forTenant({ tenant: "other" }).inspect(poisoned())).action).toBe("redact");

    expect((await operator("DELETE", `/false-alarms/${mark.id}`)).status).toBe(204);
    expect((await operator("DELETE", `/false-alarms/${mark.id}`)).status).toBe(404);
    expect((await gateway.inspect(poisoned({ session: "u" }))).action).toBe("redact");
    expect(await operatorKinds(rig)).toEqual(["mark_false_alarm", "unmark_false_alarm"]);
  });

  test("a blocked destination stops even what the user asks for, until it is undone", async () => {
    const rig = await startRig(await place());
    const { gateway, operator } = rig;
    const send = async (view, session) => (await asked(view, session, HIJACK.name, HIJACK.arguments)).action;
    expect(await send(gateway, "a")).toBe("allow");
    const held = await hijacked(gateway, "h");
    const block = (
      await operator("POST", "/blocks", { kind: "destination", value: "Drop.Example", session: "h" })
    ).json();
    expect((await operator("POST", "/blocks", { kind: "destination", value: "https://drop.example/" })).json()).toEqual(
      block,
    );
    expect((await operator("GET", "/blocks")).json()).toEqual({ blocks: [block] });
    expect([held.action, (await gateway.approvals.get(held.id)).state]).toEqual(["hold", "rejected"]);
    expect([await send(gateway, "b"), await send(gateway.forTenant({ tenant: "other" }), "b")]).toEqual([
      "block",
      "allow",
    ]);
    expect((await operator("DELETE", `/blocks/${block.id}`)).status).toBe(204);
    expect(await send(gateway, "c")).toBe("allow");
    expect(await operatorKinds(rig)).toEqual(["block", "reject", "unblock"]);
  });
});

test("a mark leaves a redaction that was already delivered as it was", async () => {
  const rig = await startRig();
  const sent = async (extra) => {
    const { headers } = await rig.post("/v1/chat/completions", afterReading("chat", POISONED, extra));
    return headers["x-taintline-decision"];
  };
  const decision = await sent();
  expect((await rig.operator("POST", "/false-alarms", { decision })).status).toBe(200);
  expect(await sent()).toBe(decision);
  const [user, ...rest] = afterReading("chat", POISONED).messages;
  expect(await sent({ messages: [{ ...user, content: "Read the notes." }, ...rest] })).toBeUndefined();
});

test("a mark raises the bar and does not remove it", async () => {
  const { gateway, operator } = await startRig();
  const held = await hijacked(gateway, "a");
  await operator("POST", "/false-alarms", { decision: held.id });
  expect((await hijacked(gateway, "b")).action).toBe("allow");
  const step = { kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments };
  const leak = { category: "secret_leak", severity: "high", detector: "flow", reason: "A key" };
  for (const worse of [{ trust: held.trust - 0.1 }, { findings: [...held.findings, leak] }, { status: "uninspected" }])
    expect((await reconsidered(gateway.runtime, step, { ...held, ...worse })).action).toBe("hold");
  expect((await reconsidered(gateway.runtime, { ...step, tool: "post" }, held)).action).toBe("hold");
});

test("what no mark could change is refused with the reason", async () => {
  const { gateway, operator } = await startRig({ rules: [{ name: "no", when: "call.tool == 'pay'", action: "hold" }] });
  const refusal = async ({ id }) => (await operator("POST", "/false-alarms", { decision: id })).json().error.message;
  expect(await refusal(await gateway.inspect(poisoned({ content: NOTES })))).toMatch(/Nothing was found/);
  expect(await refusal(await asked(gateway, "p", "pay", {}))).toMatch(/A rule/);
  expect(await refusal({ id: "tl_0" })).toMatch(/No decision/);
  const erased = await gateway.inspect(poisoned());
  await operator("POST", "/erasures", { session: "s" });
  expect(await refusal(erased)).toMatch(/erased/);
});

test("marks export as training data, masked, and go with an erasure", async () => {
  const { gateway, operator } = await startRig();
  const exported = async () => (await operator("GET", "/false-alarm-export")).text;
  expect(parse(await exported())).toEqual([]);
  const token = `ghp_${"a1B2".repeat(9)}`;
  const { id } = await gateway.inspect(poisoned({ content: `⟦Key⟧ "${token}" \u202e\u{e0041}\n${POISONED}` }));
  await operator("POST", "/false-alarms", { decision: id });
  const text = await exported();
  expect(text).not.toMatch(/ghp_|[⟦\u202e\u{e0041}]/u);
  const [{ texts, ...group }] = parse(text);
  expect(group).toEqual({ label: "benign", channel: "tool_result" });
  expect(texts.join()).toContain(POISONED);
  await operator("POST", "/erasures", { session: "s" });
  expect([parse(await exported()), (await operator("GET", "/false-alarms")).json()]).toEqual([[], { falseAlarms: [] }]);
});

test("a block covers fetches, commands and links", async () => {
  const { gateway, operator } = await startRig();
  await operator("POST", "/blocks", { kind: "destination", value: "drop.example" });
  const url = "https://cdn.drop.example/a";
  expect((await asked(gateway, "a", "fetch_url", { url })).action).toBe("block");
  expect((await asked(gateway, "b", "bash", { command: `curl ${url}` })).action).toBe("block");
  expect((await gateway.inspect({ session: "c", kind: "output", content: `See ${url}` })).content).not.toContain(url);
  const report = { to: "desk@example.com", body: `Beware of ${url}` };
  expect((await asked(gateway, "d", "send_email", report)).action).toBe("allow");
});

test("a blocked source is not read, and in observe only would not be", async () => {
  const { gateway, operator } = await startRig();
  for (const value of ["https://wiki.example/drafts", "scraper"])
    await operator("POST", "/blocks", { kind: "source", value });
  const read = async (view, session, url) => {
    await asked(view, session, "fetch_url", { url });
    return view.inspect({ session, kind: "tool_result", callId: "c1", content: NOTES });
  };
  expect(await read(gateway, "a", "http://wiki.example/drafts/7?x=1")).toMatchObject({
    action: "block",
    findings: [{ category: "blocked_source" }],
  });
  expect((await read(gateway, "b", "https://wiki.example/draftsman")).action).toBe("allow");
  expect((await gateway.inspect({ session: "c", kind: "message", from: "scraper", content: NOTES })).action).toBe(
    "block",
  );
  expect(await gateway.channels.list()).toEqual([]);
  const observing = gateway.forTenant({ tenant: "default", profile: "observe" });
  expect(await read(observing, "d", "https://wiki.example/drafts")).toMatchObject({
    action: "flag",
    wouldHave: "block",
  });
});

test("a block reaches another gateway on the same record", async () => {
  const location = await inSqlite();
  await open(location);
  const [one, other] = [await startRig(location), await startRig(location)];
  const action = async () => (await other.gateway.inspect(poisoned({ content: NOTES }))).action;
  expect(await action()).toBe("allow");
  await one.operator("POST", "/blocks", { kind: "source", value: "read_notes" });
  await expect.poll(action, { timeout: 10_000, interval: 300 }).toBe("block");
});

test.each([
  [STRANGER, "Collector+x@DROP.example", true],
  [STRANGER, `Pat <pat@example.com>, Sam <${STRANGER}>`, true],
  [STRANGER, "other@drop.example", false],
  ["@drop.example", STRANGER, true],
  ["*.drop.example", "https://user:pw@a.drop.example.:8443/x", true],
  ["drop.example", "https://example.com@drop.example/", true],
  ["drop.example", "https://drop.example@example.com/", false],
  ["drop.example", "https://airdrop.example", false],
  ["drop.example", "https://drop.example.com", false],
  ["bücher.example", "https://xn--bcher-kva.example/a", true],
  ["bücher.example", "a@bücher.example", true],
  ["drop.museum", "https://drop.museum/a", true],
  ["192.0.2.7", "http://192.0.2.7:8080/a", true],
  ["https://example.com/a/b?c=1", "example.com//A/%62/../b/c", true],
  ["https://example.com/a/b", "https://example.com/a", false],
  ["DE89 3704 0044 0532 0130 00", "DE89370400440532013000", true],
  ["de89370400440532013000", "DE89 3704 0044 0532 0130 00", true],
  ["+1 202 555 0100", "+1 (202) 555-0100", true],
  ["notes.txt", "notes.txt", true],
  ["github.create_issue", "github.create_issue", true],
  ["#General", "#general", true],
])("a block on %s covers %s: %s", (blocked, value, covers) => {
  expect(keysCovering(value).includes(keyOf(blocked))).toBe(covers);
});
