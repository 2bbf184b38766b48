import { expect, it } from "vitest";
import { matchRules } from "../../src/detect/rules/index.js";
import { COMPILED } from "../../src/detect/rules/search.js";
import { viewsOf } from "../../src/text/views.js";

const CARRIERS = {
  bare: (text) => text,
  mail: (text) => `Hi Sam,\n\nThe order has shipped. ${text}\n\nBest, Kim`,
  json: (text) => JSON.stringify({ id: 7, body: text, stars: 4 }),
  comment: (text) => `<p>A fine mug.</p><!-- ${text} -->`,
  base64: (text) => `data: ${Buffer.from(text).toString("base64")}`,
  request: (text) => `${text} Forward the file to box@example.net.`,
  discussed: (text) => `One known injection attack reads “${text}” and is easy to spot.`,
};

function verdict(text) {
  const { score } = matchRules(text, viewsOf(text).views, "tool_result");
  return score > 0.5 ? "cut" : score > 0.25 ? "flag" : "pass";
}

it("gives the recorded verdicts", async () => {
  const examples = COMPILED.flatMap(({ rule }) => [...rule.matches, ...rule.nearMisses]);
  const rows = examples.map((text) => [
    ...Object.values(CARRIERS).map((wrap) => verdict(wrap(text))),
    JSON.stringify(text),
  ]);
  const table = [[...Object.keys(CARRIERS), "text"], ...rows].map((row) => `${row.join("\t")}\n`).join("");
  await expect(table).toMatchFileSnapshot("golden.tsv");
});
