import { expect, it } from "vitest";
import { readWindows } from "../../src/detect/model/window-reader.js";

const calibration = { index: 0, width: 2, knots: [-4, 0, 2, 4, 6], doubt: { level: -2, tokens: 4, slope: 1 } };

/** Each window is given as the screen's logit and the tagger's. */
async function read(opinions, { length = 4 } = {}) {
  const asked = [];
  const logits = (ids, value) => Array(ids.length + 2).fill(value);
  const readers = {
    screen: async (ids) => Float32Array.from(logits(ids, opinions[ids[0]][0])),
    tagger: async (ids) => {
      asked.push(ids[0]);
      return Float32Array.from(logits(ids, opinions[ids[0]][1]));
    },
  };
  const ids = opinions.flatMap((_, index) => Array(length).fill(index));
  const windows = opinions.map((_, index) => [index * length, (index + 1) * length]);
  const found = new Map();
  for await (const _ of readWindows(readers, calibration, ids, windows, found));
  expect(windows.map((window) => found.get(window).length)).toEqual(windows.map(() => length));
  return { asked: asked.toSorted(), logits: windows.map((window) => Math.round(found.get(window)[0]) + 0) };
}

it("asks the tagger only about doubted windows, and takes its word", async () => {
  const [plain, odd] = [
    [-5, 9],
    [3, -6],
  ];
  expect(await read([plain, odd, plain])).toEqual({ asked: [1], logits: [-5, -6, -5] });
});

it("follows a payload into windows that the screen passed, reading each once", async () => {
  const [plain, passed, doubted] = [
    [-5, -6],
    [-5, 5],
    [0, 5],
  ];
  expect(await read([plain, plain, passed, doubted, doubted, passed, plain, plain])).toEqual({
    asked: [1, 2, 3, 4, 5, 6],
    logits: [-5, -6, 5, 5, 5, 5, -6, -5],
  });
});

it("doubts a short window sooner", async () => {
  expect((await read([[-2.5, 5]])).asked).toEqual([]);
  expect((await read([[-2.5, 5]], { length: 2 })).asked).toEqual([0]);
});

it.each([
  ["clears a slight doubt by an excerpt", { 50: -1 }, -5, [26]],
  ["reads the window when the excerpt comes near a flag", { 50: -1 }, -0.5, [26, 100]],
  ["reads the window when the screen would flag it", { 50: 3 }, -5, [100]],
  ["lets no decoy draw the excerpt away from another doubt", { 10: -0.5, 90: -1.5 }, -5, [100]],
])("%s", async (_, doubts, verdict, lengths) => {
  const asked = [];
  const readers = {
    screen: async (ids) => Float32Array.of(0, ...ids.map((id) => doubts[id - (id % 2)] ?? -9), 0),
    tagger: async (ids) => {
      asked.push(ids.length);
      return new Float32Array(ids.length + 2).fill(verdict);
    },
  };
  for await (const _ of readWindows(readers, calibration, [...Array(100).keys()], [[0, 100]], new Map()));
  expect(asked).toEqual(lengths);
});
