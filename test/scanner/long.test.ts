import { expect, test } from "vitest";
import { CORE, windowsOf } from "../../src/text/windows.js";
import { BLUNT, cut, ODD, scan, spotting } from "./support.js";

const LINE = "The ferry leaves at nine.\n\n";
const FILLER = LINE.repeat(Math.ceil((2.2 * CORE) / LINE.replace(/\s/g, "").length));
const [{ core, whole }, second] = windowsOf(FILLER);
const lineAt = (edge) => edge - (edge % LINE.length);
const planted = (at, text) => `${FILLER.slice(0, at)}${text}\n\n${FILLER.slice(at)}`;

test.each([core[1], whole[1], second.whole[0]])("cuts a passage across the edge at %i, once", async (edge) => {
  const text = planted(lineAt(edge - 1), BLUNT);
  const found = await scan(text);
  expect(cut(text, found)).toBe(planted(lineAt(edge - 1), "#"));
  expect(found.findings).toHaveLength((await scan(BLUNT)).findings.length);
});

test("padding does not part the words of a passage", async () => {
  const padded = BLUNT.replaceAll(" ", " \u200b".repeat(20_000));
  expect((await scan(planted(lineAt(core[1] - 1), padded))).score).toBeGreaterThan(0.5);
});

test("a classifier reads the last window, and its span leads back", async () => {
  const text = `${FILLER}${ODD}`;
  expect(cut(text, await scan(text, { first: spotting(ODD, 0.9) }))).toBe(`${FILLER}#`);
});

test("other work goes on while one long string is read", async () => {
  const order = [];
  const long = scan(FILLER.repeat(10)).then(() => order.push("long"));
  setImmediate(() => order.push("other"));
  await long;
  expect(order).toEqual(["other", "long"]);
});
