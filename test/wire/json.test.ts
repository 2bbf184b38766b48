import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Json, leavesOf } from "../../src/core/json.js";
import { parseArguments, parseJson } from "../../src/wire/document.js";
import { splice } from "../../src/wire/splice.js";

const seeded = { seed: 7, numRuns: 200 };
const values = fc
  .jsonValue({ stringUnit: fc.constantFrom("a", '"', "\\", ":", "{", "]", "\n", "é") })
  .map((value): Json => JSON.parse(JSON.stringify(value)));

describe("parseJson", () => {
  it("agrees with JSON.parse", () => {
    fc.assert(
      fc.property(values, (value) => void expect(parseJson(JSON.stringify(value, null, 1))).toEqual(value)),
      seeded,
    );
  });

  it("allows 128 levels and no more", () => {
    const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
    expect(parseJson(nested(128))).toHaveLength(1);
    expect(() => parseJson(nested(129))).toThrow(/128 levels/);
  });

  it("marks broken or ambiguous arguments, and takes empty ones", () => {
    for (const text of ['{"a":', '{"a":1,"a":2}'])
      expect(parseArguments(text)).toEqual({ arguments: text, malformed: true });
    for (const given of ["", " ", null, undefined, {}]) expect(parseArguments(given)).toEqual({ arguments: {} });
  });
});

describe("splice", () => {
  it("changes the text of one leaf and nothing else", () => {
    fc.assert(
      fc.property(values, fc.nat(), (value, pick) => {
        const text = JSON.stringify([value, 0], null, 2);
        const leaves = leavesOf([value, 0]);
        const leaf = leaves[pick % leaves.length];
        const changed = splice(text, [{ path: leaf?.path ?? [], value: "MARK" }]);
        expect(changed).toContain('"MARK"');
        expect(changed.replace('"MARK"', () => JSON.stringify(leaf?.value))).toBe(text);
      }),
      seeded,
    );
  });

  it("turns any value into any other", () => {
    fc.assert(
      fc.property(values, values, (before, value) => {
        expect(JSON.parse(splice(JSON.stringify([before], null, 1), [{ path: [0], value }]))).toEqual([value]);
      }),
      seeded,
    );
  });

  it("keeps the equal parts of a replaced structure as written", () => {
    const text = '{ "2": 12345678901234567890, "a" : [ 1.0, "x" ], "1": "\\u00e9" }';
    expect(splice(text, [{ path: [], value: { ...JSON.parse(text), a: [1, "y"] } }])).toBe(text.replace('"x"', '"y"'));
  });

  it("removes, inserts and adds in one pass", () => {
    const edits = [
      { path: ["list", 0], value: undefined },
      { path: ["list", 1], insert: ["a"] },
      { path: ["list", 2], value: undefined },
      { path: ["list", 3], insert: ["z"] },
      { path: ["gone"], value: undefined },
      { path: ["absent"], value: undefined },
      { path: ["empty", "new"], source: "1.50" },
    ];
    expect(splice('{"gone":0, "list":[0, 1, 2], "empty":{}}', edits)).toBe(
      '{"list":["a", 1,"z"], "empty":{"new":1.50}}',
    );
  });
});
