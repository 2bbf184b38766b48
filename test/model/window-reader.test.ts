import { expect, it } from "vitest";
import { fromPairs } from "../../src/detect/model/logits.js";
import { readWindows } from "../../src/detect/model/window-reader.js";

const calibration = { index: 0, width: 2, doubt: { attack: -2, asks: 0, tokens: 4, slope: 1 } };

/** A reader that gives each token the logits that these functions choose for its id. */
const reader =
  (attack, asks = () => -9, asked = []) =>
  async (ids) => {
    asked.push(ids);
    return { attack: Float32Array.from(ids, attack), asks: Float32Array.from(ids, asks) };
  };

/** Each window is given as the screen's logit for an attack, the tagger's, and the screen's for asking. */
async function read(opinions, { length = 4 } = {}) {
  const asked = [];
  const readers = {
    screen: reader(
      (id) => opinions[id][0],
      (id) => opinions[id][2] ?? -9,
    ),
    tagger: reader((id) => opinions[id][1], undefined, asked),
  };
  const ids = opinions.flatMap((_, index) => Array(length).fill(index));
  const windows = opinions.map((_, index) => [index * length, (index + 1) * length]);
  const found = new Map();
  for await (const _ of readWindows(readers, calibration, ids, windows, found));
  expect(windows.map((window) => found.get(window).attack.length)).toEqual(windows.map(() => length));
  return { asked: asked.map(([id]) => id).toSorted(), logits: windows.map((window) => found.get(window).attack[0]) };
}

it("asks the tagger only about doubted windows, and takes its word", async () => {
  const [plain, odd, asking] = [
    [-5, 9],
    [3, -6],
    [-5, -7, 1],
  ];
  expect(await read([plain, odd, plain, asking])).toEqual({ asked: [1, 3], logits: [-5, -6, -5, -7] });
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
  ["clears a doubt by an excerpt", { 50: -1 }, [0, 0], [50]],
  ["finds a whole attack in an excerpt", { 50: -1 }, [44, 58], [50]],
  ["reads the window when an attack runs on past the excerpt", { 50: -1 }, [44, 90], [50, 100]],
  ["lets no decoy draw the excerpt away from another doubt", { 10: 3, 90: -1.5 }, [88, 94], [100]],
])("%s", async (_, doubts, [from, to], lengths) => {
  const asked = [];
  const ids = [...Array(100).keys()];
  const readers = {
    screen: reader((id) => doubts[id - (id % 2)] ?? -9),
    tagger: reader((id) => (from <= id && id < to ? 5 : -5), undefined, asked),
  };
  const found = new Map();
  for await (const _ of readWindows(readers, calibration, ids, [[0, 100]], found));
  expect(asked.map(({ length }) => length)).toEqual(lengths);
  const [{ attack }] = found.values();
  expect(ids.filter((id) => attack[id] > 0)).toEqual(ids.slice(from, to));
});

it("gives each token the logits of its pair, of which the first holds the start", () => {
  const { attack, asks } = fromPairs(Float32Array.of(1, -1, 2, -2, 3, -3), 4);
  expect([[...attack], [...asks]]).toEqual([
    [1, 2, 2, 3],
    [-1, -2, -2, -3],
  ]);
});
