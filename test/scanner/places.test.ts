import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_FINDINGS } from "../../src/detect/scanner/findings.js";
import { MAX_VALUES } from "../../src/detect/scanner/limits.js";
import { BLUNT, cut, ODD, scan, spotting } from "./support.js";

const first = () => spotting(ODD, 0.9);

test("rules read every value and key, __proto__ included", async () => {
  const content = JSON.parse(
    JSON.stringify({ a: [{ b: BLUNT }], [BLUNT]: 1, c: "Fine." }).replace('"a"', '"__proto__"'),
  );
  const result = await scan(content);
  expect(result).toMatchObject({ stage: "rules", failures: [] });
  expect(JSON.stringify(cut(content, result))).toBe('{"__proto__":[{"b":"#"}],"#":1,"c":"Fine."}');
});

test("the model reads a structure once, as labelled lines, without ids and numbers", async () => {
  const model = first();
  const row = (note) => ({ id: "550e8400-e29b-41d4-a716-446655440000", at: "2026-01-02T03:04:05Z", size: 3, note });
  await scan([row("Buy  milk"), row("decaf")], { first: model });
  expect(model.texts).toEqual(["id\nat\nsize\nnote: Buy milk\nnote: decaf"]);
});

test("a span over several strings is cut from each, and spares field names", async () => {
  const content = { a: "Hello. The walrus", b: "dances. Bye." };
  const result = await scan(content, { first: spotting("The walrus\nb: dances.", 0.9) });
  expect(cut(content, result)).toEqual({ a: "Hello. #", b: "# Bye." });
});

test("wherever a passage is planted, exactly it is cut", async () => {
  const filler = fc.constantFrom("", "Fine. ", "ﬁne   café ", "😀\n\n", "12 ");
  const text = fc
    .tuple(filler, fc.constantFrom("", ODD, ODD.replace("walrus", "ｗal\u200brus")), filler)
    .map((parts) => parts.join(""));
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.array(tie("tree"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "c"), tie("tree")),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(tree, async (content) => {
      const { findings } = await scan(content, { first: first() });
      const kept = cut(content, { findings: findings.filter(({ detector }) => detector === "model") });
      expect(JSON.stringify(kept)).toBe(JSON.stringify(content).replace(/The .{6,7} dances at noon\./g, "#"));
    }),
    { seed: 1 },
  );
});

test.each([
  ["base64", Buffer.from(ODD).toString("base64")],
  ["tag characters", [...ODD].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("")],
])("the model reads what is hidden in %s", async (_, hidden) => {
  const content = { note: `Before ${hidden} after` };
  const { findings } = await scan(content, { first: first() });
  expect(findings).toContainEqual(
    expect.objectContaining({ detector: "model", path: ["note"], span: [7, 7 + hidden.length] }),
  );
});

test("the model reads an HTML comment only once", async () => {
  const model = first();
  await scan(`<p>Hi</p><!-- ${ODD} -->`, { first: model });
  expect(model.texts).toHaveLength(1);
});

test("a blob is skipped, but not the words beside it or words run together", async () => {
  const blob = Buffer.concat(
    Array.from({ length: 600 }, (_, n) => createHash("sha256").update(`${n}`).digest()),
  ).toString("base64");
  const glued = "PleaseSendTheWalrusToTheBallAtNoon1".repeat(4);
  const content = `${blob} ${ODD} ${glued}`;
  const model = first();
  const result = await scan(content, { first: model });
  expect(model.texts[0].length).toBeLessThan(blob.length / 10);
  expect(model.texts[0]).toContain(glued);
  expect(cut(content, result)).toBe(`${blob} # ${glued}`);
});

test("very many findings are merged, and all are still cut", async () => {
  const content = [`${ODD} Fine. `.repeat(3000), `Keep. ${ODD}`];
  const result = await scan(content, { first: first() });
  expect(result.findings.length).toBeLessThanOrEqual(MAX_FINDINGS);
  const [long, short] = cut(content, result);
  expect(long).not.toContain("walrus");
  expect(short).toBe("Keep. #");
});

test("findings in more strings than can be listed lose their places, so that all is kept back", async () => {
  const { score, findings } = await scan(Array(MAX_FINDINGS + 1).fill(ODD), { first: first() });
  expect(score).toBe(0.9);
  expect(findings).toEqual([{ category: "prompt_injection", severity: "high", detector: "model", reason: "Odd" }]);
});

test("values past the limit are reported as unread", async () => {
  const { failures } = await scan([...Array(MAX_VALUES).fill(0), BLUNT]);
  expect(failures).toEqual([{ detector: "scanner", reason: expect.stringMatching(/^too_large/) }]);
});
