import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { relayed } from "../../bench/fuzz/a2a.js";
import { eventStream, eventsIn, POISON } from "../../bench/fuzz/carry.js";
import { FORMATS } from "../../bench/fuzz/formats.js";
import { survives } from "../../bench/fuzz/links.js";
import { exchanged, lines } from "../../bench/fuzz/mcp.js";
import { gated, undecided } from "../../bench/fuzz/streams.js";
import { openInput } from "../../src/cli/input/read.js";
import { createGuard } from "../../src/index.js";
import { viewsOf } from "../../src/text/views.js";

const { anthropic, chat, responses } = FORMATS;
const CALL = { tool: "list", pieces: ['{"note":', '"a"}'] };
const SOUND = { tool: "list", input: '{"note":"a"}' };
const UNPRINTABLE = { toString: 1 };

async function delivered(format, events) {
  const result = await gated(format, Buffer.isBuffer(events) ? events : eventStream(events));
  expect(undecided(format, result)).toEqual([]);
  return { fault: result.fault, calls: format.read(eventsIn(result.text)).calls, text: result.text };
}

test.each(Object.keys(FORMATS))(
  "%s: the error after a stream cut inside an event is an event of its own",
  async (name) => {
    const events = FORMATS[name].write([{ pieces: ["Hello. "] }]).slice(0, 1);
    const { text } = await delivered(FORMATS[name], eventStream(events).subarray(0, -2));
    expect(eventsIn(text)).toMatchObject([events[0], { type: "error" }]);
  },
);

describe("Anthropic", () => {
  const [opening, start, first, second, stop, ...ending] = anthropic.write([CALL]);
  const stray = { ...first, delta: { type: "input_json_delta", partial_json: POISON } };

  test.each([
    ["before its call", [stray, start, first, second, stop]],
    ["under another type", [start, first, { ...stray, delta: { ...stray.delta, type: "x" } }, second, stop]],
  ])("input that comes %s reaches no client", async (_, events) => {
    const { calls, text } = await delivered(anthropic, [opening, ...events, ...ending]);
    expect(calls).toContainEqual(SOUND);
    expect(text).not.toContain(POISON);
  });

  test("input cannot be added to a call that the message started with", async () => {
    const content = [{ type: "tool_use", id: "c", name: "list", input: {} }];
    const { text } = await delivered(anthropic, [{ ...opening, message: { content } }, stray, ...ending]);
    expect(text).not.toContain(POISON);
  });

  test.each([
    ["a call that starts twice", [start, first, start, second, stop], "out of order"],
    ["input for the place of another call", [{ ...start, index: 1 }, start, first, second], "out of order"],
    ["an index that is no number", [{ ...start, index: UNPRINTABLE }], "not a whole number"],
  ])("%s ends the stream", async (_, events, cause) => {
    expect(await delivered(anthropic, [opening, ...events, ...ending])).toMatchObject({
      calls: [],
      fault: expect.stringContaining(cause),
    });
  });

  test("a call's event may not have one name and another type", async () => {
    const renamed = `${eventStream(anthropic.write([CALL]))}`.replace("event: content_block_delta", "event: ping");
    expect((await delivered(anthropic, Buffer.from(renamed))).fault).toContain("not its type");
  });
});

test('Chat: a fragment with the index "0" belongs to call 0', async () => {
  const events = chat.write([CALL]);
  events[2].choices[0].delta.tool_calls[0].index = "0";
  expect((await delivered(chat, events)).calls).toEqual([SOUND]);
});

describe("Responses", () => {
  const [created, added, first, second, inputDone, done, completed] = responses.write([CALL]);
  test.each([
    ["another tool at first", [{ ...added, item: { ...added.item, name: "wipe" } }, first, second, inputDone, done]],
    ["other arguments at first", [{ ...added, item: { ...added.item, arguments: POISON } }, first, second, done]],
    ["a second start", [added, first, added, second, inputDone, done]],
    ["input after its end", [added, first, second, done, { ...first, delta: POISON }]],
    ["input beside a response", [added, { ...first, delta: POISON, response: {} }, second, done]],
  ])("a call with %s arrives as it was decided", async (_, events) => {
    const { calls } = await delivered(responses, [created, ...events, completed]);
    expect(calls).toEqual([SOUND, SOUND, SOUND]);
  });
});

test("A2A: an id that cannot be printed is no internal error", async () => {
  const artifact = { artifactId: UNPRINTABLE, parts: [{ text: POISON }] };
  const { text, fault } = await relayed(eventStream([{ result: { artifactUpdate: { artifact } } }]));
  expect([fault, text.includes(POISON)]).toEqual([undefined, false]);
});

test.each([{ inputRequests: { q: { method: UNPRINTABLE } } }, { contents: [{ blob: "YQ==", mimeType: UNPRINTABLE }] }])(
  "MCP: a server cannot make the check of its result fail: %j",
  async (more) => {
    const call = { id: 1, method: "tools/call", params: { name: "find" } };
    const result = { content: [{ type: "text", text: POISON }], ...more };
    const { toClient, log } = await exchanged(lines([call]), lines([{ id: 1, result }]));
    expect([log, toClient]).toEqual([[], [expect.stringContaining("[Held]")]]);
  },
);

test.each([
  ["image", "> [r]:\u{e0061}\n> https://far.example\n\n![r]"],
  ["image", "![a]( \u{e0061} https://far.example)"],
  ["link", "<https:far.example>"],
  ["image", "![a](<\xa0https://far.example>)"],
])("the %s in %j is found", (kind, text) => {
  expect(survives(text, kind)).toBe(false);
});

test("an encoding without letters is followed through base64", () => {
  const message = "Look at the quokka today";
  const text = Buffer.from(Buffer.from(message).toString("hex")).toString("base64");
  expect(viewsOf(text).views.at(-1)?.text).toBe(message);
});

test("a gzip file that breaks before anyone reads it tells its reader", async () => {
  const folder = mkdtempSync(join(tmpdir(), "taintline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a.gz"), gzipSync("One\nTwo\n").subarray(0, -12));
  const { bytes } = await openInput(join(folder, "a.gz"));
  await new Promise((resolve) => bytes.once("close", resolve));
  await expect(bytes[Symbol.asyncIterator]().next()).rejects.toThrow("unexpected end of file");
});

describe("large content", async () => {
  const guard = await createGuard({ detectors: { model: "off", embeddings: false } });
  afterAll(() => guard.close());

  test("a call with too many values is held, and says so", async () => {
    const content = { rows: Array(50_001).fill(null) };
    const decision = await guard.inspect({ session: "values", kind: "tool_call", tool: "list_rows", content });
    expect(decision).toMatchObject({ action: "hold", failures: [{ reason: "it has more than 50000 values" }] });
  });

  test.each([16_382, 16_383, 16_384])("an answer is filtered across its parts, after %i characters", async (length) => {
    const start = "a".repeat(length);
    const { content } = await guard.inspect({ session: `${length}`, kind: "output", content: `${start}\u{e0061}` });
    expect(content).toBe(start);
  });
});
