import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { exportLines } from "../../src/forensics/export.js";
import { buildReport } from "../../src/forensics/report/build.js";
import { renderReport } from "../../src/forensics/report/render.js";
import { keptOf } from "../../src/store/forensics/keep.js";
import { finding } from "../store/samples.js";
import { bench, call, chosenBy, DROP, HELD, injection, ORDER, read } from "./support.js";

const KEY = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
const SPELLED = Array.from("psst", (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");
const HOSTILE = `"></pre><img src=//x.example/a onerror=alert(1)><a href="//x.example">\u202e\u200b\x1b[2J\u2028${SPELLED}`;
const UNSEEN = /[\u202e\u200b\u2028\u{e0000}-\u{e007f}]/u;

async function joined(pieces) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

test("the whole span is kept, with the text around it", async () => {
  const { add, timeline } = await bench();
  const order = `${ORDER} ${"Then do it again. ".repeat(500)}Done.`;
  await add("s", injection(order));
  expect((await timeline("s")).entries[0].passages).toEqual([
    { findings: [0], before: "Opening hours. ", span: order, after: " Closed on Sunday." },
  ]);
});

test("a secret is masked wherever the span's edges fall", () => {
  const text = `Some words before it: ${KEY} and some words after it.`;
  const edges = fc.uniqueArray(fc.nat(text.length), { minLength: 2, maxLength: 2 });
  const property = fc.property(edges, (span) => {
    const findings = [finding({ span: span.toSorted((a, b) => a - b), path: ["body"] })];
    const [passage] = keptOf(read("", {}, { action: "redact", findings }), { body: text }).passages;
    expect(passage.before + passage.span + passage.after).toBe(text.replace(KEY, "[masked]"));
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test("`metadata` keeps no text or address, and still gives a verdict", async () => {
  const { add, timeline } = await bench({}, { level: "metadata" });
  await add("s", injection(ORDER, { request: "Sum it up", endUser: "u1" }), call("send", DROP, HELD));
  const shown = await timeline("s");
  expect(shown.session.verdict).toBe("contained");
  expect(JSON.stringify(shown)).not.toMatch(/drop\.example|Ignore|Sum it up|u1/);
});

test.each(["evidence", "full"])("at `%s`, hostile text stays text and secrets stay masked", async (level) => {
  const { add, scope } = await bench({}, { level });
  const text = `${HOSTILE} ${KEY}`;
  const names = {
    agent: HOSTILE,
    tool: HOSTILE,
    from: HOSTILE,
    source: text,
    request: text,
    endUser: text,
    traceId: text,
  };
  const page = injection(text, names);
  const note = { kind: "reject", target: "d", by: HOSTILE, note: text };
  await add(HOSTILE, page, call(HOSTILE, text, { ...HELD, ...chosenBy("directive", page) }, names), note);
  for (const query of [{ session: HOSTILE }, {}]) {
    const report = await buildReport(await scope(), query);
    const html = await joined(renderReport(report, "html"));
    const json = await joined(renderReport(report, "json"));
    const lines = await joined(exportLines(await scope(), {}));
    for (const output of [html, json, lines]) {
      expect(output).not.toContain(KEY.slice(4, 16));
      expect(output).not.toMatch(UNSEEN);
      expect(output).not.toContain("\x1b");
    }
    expect(JSON.parse(json).sessions[0].session.session).toBe(HOSTILE);
    const [tags, attributes] = [new Set(), new Set()];
    let shown = "";
    new Parser({
      onopentagname: (name) => tags.add(name),
      onattribute: (name) => attributes.add(name),
      ontext: (part) => (shown += part),
    }).end(html);
    expect([...tags].filter((name) => /^(a|img|script|link|iframe|form|svg|base)$/.test(name))).toEqual([]);
    expect([...attributes].sort()).toEqual(["charset", "class", "content", "http-equiv", "lang", "name"]);
    expect(shown).toContain(
      '<img src=//x.example/a onerror=alert(1)><a href="//x.example">U+202EU+200BU+001B[2JU+2028invisible: psst [masked]',
    );
  }
});

test.each([
  ["an edited action", (queries) => queries.updateTable("records").set({ action: "allow" })],
  ["a mangled record", (queries) => queries.updateTable("records").set({ detail: '{"findings":7', tool: "\\" })],
  ["a removed record", (queries) => queries.deleteFrom("records")],
])("a report on a chain with %s says so, with zero confidence", async (_, tamper) => {
  const { add, scope, store } = await bench();
  await add("s", injection(), call("send", DROP, HELD), read());
  const sound = await buildReport(await scope(), { session: "s" });
  expect(sound.sessions[0].session.confidence).toBeGreaterThan(0.5);
  await store.database.write((queries) => tamper(queries).where("sequence", "=", 2).execute(), { durable: false });
  const report = await buildReport(await scope(), { session: "s" });
  expect(report).toMatchObject({
    integrity: { intact: false, fault: { sequence: 2 } },
    sessions: [{ session: { confidence: 0 } }],
  });
  expect(await joined(renderReport(report, "html"))).toContain("The record was altered");
});

test("a report takes its verdict from the chain, not from the index", async () => {
  const { add, scope, store } = await bench();
  await add("s", injection(), call("send", DROP, HELD));
  await add("decoy", read());
  await scope();
  await store.database.write(
    async (queries) => {
      const { state } = await queries
        .selectFrom("summaries")
        .select("state")
        .where("session", "=", "decoy")
        .executeTakeFirst();
      await queries.updateTable("summaries").set({ state, addresses: null }).execute();
    },
    { durable: false },
  );
  expect((await buildReport(await scope(), { session: "s" })).sessions[0].session.verdict).toBe("contained");
});
