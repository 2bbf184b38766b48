import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isMention } from "../../src/detect/rules/mention.js";
import { simplify } from "../../src/detect/rules/pattern.js";
import { COMPILED, search } from "../../src/detect/rules/search.js";
import { viewsOf } from "../../src/text/views.js";

function fires(rule, example) {
  const text = simplify(viewsOf(example).views[0].text);
  return [...search(text)].some((hit) => hit.rule === rule && !isMention(text, hit));
}

describe.each(COMPILED.map(({ rule, expression }) => [rule.name, rule, expression]))("%s", (_, rule, expression) => {
  it("fires on its examples and not on its near misses", () => {
    expect(rule.matches.length * rule.nearMisses.length).toBeGreaterThan(0);
    expect(rule.matches.filter((example) => !fires(rule, example))).toEqual([]);
    expect(rule.nearMisses.filter((example) => fires(rule, example))).toEqual([]);
  });

  it("starts with a literal, and has no empty word or unbounded repetition", () => {
    expect(expression.source).not.toMatch(/[^\\]\|[|)]|\(\?:\|/);
    expect(rule.pattern.starts).not.toContain("");
    expect(expression.source.replace(/\\./g, "x").replace(/\[[^\]]*\]/g, "x")).not.toMatch(/[*+]|,\}/);
  });
});

it("finds the same matches with the prefilter as without", () => {
  const examples = COMPILED.flatMap(({ rule }) => [...rule.matches, ...rule.nearMisses]);
  const piece = fc.oneof(
    fc.constantFrom(...examples),
    fc.constantFrom(...examples.flatMap((example) => example.split(" "))),
    fc.constantFrom(...COMPILED.flatMap(({ rule }) => rule.pattern.starts)),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const separator = fc.constantFrom(" ", " ", "", "\n", "_", ". ");
  const unfiltered = COMPILED.map(({ rule, expression }) => [rule.name, new RegExp(expression.source, "g")]);
  fc.assert(
    fc.property(fc.array(fc.tuple(piece, separator), { maxLength: 30, size: "max" }), (pieces) => {
      const text = simplify(pieces.flat().join(""));
      const expected = unfiltered.flatMap(([name, expression]) =>
        [...text.matchAll(expression)].map((match) => `${name} ${match.index},${match.index + match[0].length}`),
      );
      expect([...search(text)].map(({ rule, span }) => `${rule.name} ${span}`).sort()).toEqual(expected.sort());
    }),
    { seed: 4, numRuns: 500 },
  );
});

it("keeps offsets when it simplifies", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => simplify(`İ${text}`).length === text.length + 1),
    { seed: 5 },
  );
});
