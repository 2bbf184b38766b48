import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "../../src/core/json.js";
import { History } from "../../src/history/history.js";
import { indexAhead, indexElsewhere, LONG_SOURCE } from "../../src/history/indexing/index.js";
import { assemblerFor, piecesOf } from "../../src/history/indexing/pieces.js";
import { addressesOf, Source, topics } from "../../src/history/source.js";
import { matchesOf } from "../../src/text/matches.js";

const indexOf = (source: Source) =>
  JSON.stringify([
    source.text,
    source.lower,
    source.folded,
    source.passages.map(({ siblings, ...passage }) => [passage, siblings.length, siblings[0]?.text]),
    addressesOf(source),
    [...topics(source)],
  ]);

/** Fails if it has to index itself. */
class Guarded extends Source {
  seal() {
    Object.defineProperty(this, "content", { get: () => expect.unreachable("It indexed itself") });
    return this;
  }
}

const line = (row: number) =>
  `Depot ${row} writes to d${row}@dépôt.example. <!-- Привет ${row} --> ${btoa(`hidden words ${row}`)}`;

test("an index is the same after its journey", () => {
  const text = fc.array(fc.oneof(fc.string({ unit: "grapheme" }), fc.nat().map(line))).map((parts) => parts.join("\n"));
  const content = fc.oneof(text, fc.dictionary(fc.string(), text), fc.jsonValue()) as fc.Arbitrary<Json>;
  fc.assert(
    fc.property(content, (given) => {
      const source = new Guarded(given).seal();
      const assemble = assemblerFor(source);
      for (const piece of piecesOf(new Source(given))) assemble(structuredClone(piece));
      expect(indexOf(source)).toBe(indexOf(new Source(given)));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a long text is indexed by another process", async () => {
  const content = Array.from({ length: LONG_SOURCE / 70 }, (_, row) => line(row)).join("\n");
  const long = new Guarded(content);
  const history = new History(() => false);
  history.operator.push(long);
  await Promise.all([indexAhead(history), indexAhead(history)]);
  expect(indexOf(long.seal()) === indexOf(new Source(content))).toBe(true);
}, 60_000);

test("a source that cannot be sent indexes itself", async () => {
  const source = new Source({ note: "Write to ann@depot.example", uncloneable: Symbol() as never });
  await indexElsewhere(source);
  expect(addressesOf(source)).toEqual([{ kind: "email", text: "ann@depot.example" }]);
});

test("searches with one pattern may be interleaved", () => {
  const pattern = /a+|b/g;
  const pairs = [...matchesOf(pattern, "aab")].length;
  const nested: string[] = [];
  for (const [outer] of matchesOf(pattern, "aa b"))
    for (const [inner] of matchesOf(pattern, "ba")) nested.push(outer + inner);
  expect([pairs, nested]).toEqual([2, ["aab", "aaa", "bb", "ba"]]);
});
