import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { excerpt } from "../../src/cli/format.js";
import { mapInOrder } from "../../src/cli/in-order.js";
import { jsonLines } from "../../src/cli/input/json-lines.js";
import { progressLine } from "../../src/cli/output/progress.js";
import { visible } from "../../src/cli/terminal.js";
import { MAX_BYTES } from "../../src/core/json.js";

const linesOf = (...chunks: (string | Buffer)[]) =>
  Readable.from(jsonLines(Readable.from(chunks.map((chunk) => Buffer.from(chunk))))).toArray();

test("rows and line numbers are the same for any line end, mark and chunking", async () => {
  const ends = fc.constantFrom("\n", "\r\n", "\r");
  const law = fc.asyncProperty(
    ends,
    fc.constantFrom("", "\ufeff"),
    fc.integer({ min: 1, max: 9 }),
    async (end, mark, size) => {
      const bytes = Buffer.from(mark + ['{"text":"é\u2028🎉"}', " ", '{"id":"b"}'].join(end));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await linesOf(...chunks)).toEqual([
        { line: 1, value: { id: 1, text: "é\u2028🎉" } },
        { line: 3, value: { id: "b" } },
      ]);
    },
  );
  await fc.assert(law, { seed: 1 });
});

test.each([
  ["broken JSON", "{oops", "expected one JSON object a line"],
  ["a list", "[1]", "expected one JSON object a line"],
  ["another encoding", Buffer.from('{"text":"é"}', "latin1"), "not UTF-8"],
  ["deep nesting", `{"a":${"[".repeat(200)}${"]".repeat(200)}}`, "nested deeper than 128"],
  ["a huge line", "x".repeat(MAX_BYTES + 1), "over the limit of 32 MB"],
])("%s spoils its own line only", async (_, bad, cause) => {
  expect(await linesOf("{}\n", bad, "\n{}\n")).toEqual([
    { line: 1, value: { id: 1 } },
    { line: 2, id: null, error: expect.stringContaining(cause) },
    { line: 3, value: { id: 3 } },
  ]);
});

test("results come in order though the work overlaps", async () => {
  const finished: number[] = [];
  const results = mapInOrder([60, 1, 20], async (delay) => {
    await sleep(delay);
    finished.push(delay);
    return delay;
  });
  expect(await Readable.from(results).toArray()).toEqual([60, 1, 20]);
  expect(finished[0]).not.toBe(60);
});

test("control and invisible characters are spelled out, and ordinary text is not", () => {
  expect(visible("a\x1b[2J\x9b\u202e\u200b\u{e0041}\n")).toBe("a\\u001b[2J\\u009b\\u202e\\u200b\\udb40\\udc41\\u000a");
  expect(visible("Grüße, 世界 🎉")).toBe("Grüße, 世界 🎉");
});

test("escaping keeps the value of JSON", () => {
  const law = fc.property(fc.string({ unit: "binary" }), (text) => {
    expect(JSON.parse(visible(JSON.stringify(text)))).toBe(text);
  });
  fc.assert(law, { seed: 1 });
});

test("an excerpt is one line, and says when it is short of the text", () => {
  expect(excerpt(" a\n\n b ", 5)).toBe("a b");
  expect(excerpt("abcdefgh", 5)).toBe("abcd…");
  expect(excerpt(`a${" ".repeat(50)}b`, 5)).toBe("a…");
});

test("progress estimates the time left when the size is known", () => {
  expect(progressLine("Scanning", 50, 0.25, 10_000)).toBe(
    "Scanning [######------------------] 25%, 50 done, 30 s left",
  );
  expect(progressLine("Scanning", 50, undefined, 10_000)).toBe("Scanning 50 done");
});
