import fc from "fast-check";
import { expect, it } from "vitest";
import { applyCuts, cutsOf, REDACTION_MARKER } from "../../src/text/redact.js";

const finding = (span, rest = {}) => ({ category: "c", severity: "high", detector: "d", reason: "r", span, ...rest });
const redact = (content, findings) => applyCuts(content, cutsOf(content, findings), "#");

it("merges medium and high spans and leaves the rest", () => {
  const findings = [
    finding([4, 6], { severity: "medium" }),
    finding([2, 5]),
    finding([8, 9], { severity: "low" }),
    finding(),
  ];
  expect(cutsOf("0123456789", findings)).toEqual([{ span: [2, 6] }]);
  expect(redact("0123456789", findings)).toBe("01#6789");
});

it("never splits a surrogate pair or an escape", () => {
  expect(redact("a😀b😀c", [finding([2, 5])])).toBe("a#c");
  expect(redact(String.raw`a\u0041b\ud83d\ude00c&amp;d`, [finding([3, 14]), finding([22, 23])])).toBe("a#c#d");
});

it("keeps serialised JSON valid, wherever the spans fall", () => {
  expect(redact('{"a":"one two","b":3}', [finding([10, 16])])).toBe('{"a":"one #","b":3}');
  const value = fc.array(fc.jsonValue({ stringUnit: fc.constantFrom("a", '"', "\\", "\n", "\0", "😀", "&") }));
  fc.assert(
    fc.property(value, fc.array(fc.tuple(fc.nat(80), fc.nat(80))), (items, spans) => {
      const text = JSON.stringify(items);
      const cuts = cutsOf(
        text,
        spans.map((span) => finding(span)),
      );
      const result = applyCuts(text, cuts, REDACTION_MARKER);
      expect(JSON.parse(result)).toHaveLength(items.length);
      expect(result.isWellFormed()).toBe(true);
    }),
    { seed: 3, numRuns: 500 },
  );
});

// Stored cuts depend on these bytes. Never update the expected value.
it("gives fixed bytes for values, keys and __proto__, without touching its input", () => {
  const source = '{"list":["keep","cut this"],"__proto__":{"x":"bad"},"k1":"v1","k2":2,"n":null}';
  const content = JSON.parse(source);
  const cuts = [
    { path: ["list", 1], span: [0, 3] },
    { path: ["__proto__", "x"] },
    { path: ["k1"], span: [0, 2], inKey: true },
    { path: ["k1"], span: [1, 9] },
    { path: ["k2"], span: [0, 2], inKey: true },
    { path: ["missing", 0], span: [0, 1] },
  ];
  expect(JSON.stringify(applyCuts(content, cuts, "$&"))).toBe(
    '{"list":["keep","$& this"],"__proto__":{"x":"$&"},"$&":"v$&","$& 2":2,"n":null}',
  );
  expect(JSON.stringify(content)).toBe(source);
});
