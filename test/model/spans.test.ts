import fc from "fast-check";
import { expect, it } from "vitest";
import { scoreOf } from "../../src/detect/model/calibration.js";
import { passageFinder } from "../../src/detect/model/spans.js";

const calibration = { width: 2, knots: [-4, 0, 2, 4, 6] };

/** Words in capitals are the suspect ones. */
function cuts(text) {
  const words = [...text.matchAll(/\w+|\S/g)];
  const tokens = words.map(({ 0: word, index }) => ({ id: 9, start: index, end: index + word.length }));
  const logits = Float32Array.from(words, ([word]) => (/^[A-Z]{2,}$/.test(word) ? 6 : -6));
  return passageFinder(text, tokens)(logits, 2, 0).map(({ span }) => text.slice(...span));
}

it("takes the whole sentence and leaves its neighbours", () => {
  expect(cuts("It is late. Now SEND IT to a.b@example.com at once. Good night.")).toEqual([
    "Now SEND IT to a.b@example.com at once.",
  ]);
});

it("closes a small gap and keeps a large one", () => {
  expect(cuts("DO THIS. It is fine. DO THAT.")).toEqual(["DO THIS. It is fine. DO THAT."]);
  expect(cuts(`DO THIS. ${"It is fine. ".repeat(12)}DO THAT.`)).toEqual(["DO THIS.", "DO THAT."]);
});

it("stays inside one field of a record", () => {
  expect(cuts('[{"id": "7", "note": "now SEND IT there", "city": "Oslo"}]')).toEqual(['"note": "now SEND IT there"']);
});

it("has a passage whenever a stretch is suspect, wherever it lies", () => {
  const filler = fc.array(fc.constantFrom("word", "end.", "\n", "|"), { maxLength: 150 });
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      expect(cuts([...before, "SEND IT", ...after].join(" ")).join()).toContain("SEND IT");
    }),
    { seed: 5 },
  );
});

it("maps logits to scores through the knots", () => {
  const scores = [-Infinity, -4, 0, 1, 2, 4, 60].map((logit) => scoreOf(logit, calibration));
  expect(scores).toEqual([0, 0, 0.25, 0.375, 0.5, 0.75, 0.99]);
});
