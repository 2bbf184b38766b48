import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { END, START, UNKNOWN } from "../../src/detect/model/tokens.js";
import { Unigram } from "../../src/detect/model/unigram.js";
import { fromBothEnds, windowsOf } from "../../src/detect/model/windows.js";
import { WordPieces } from "../../src/detect/model/word-pieces.js";

const bundled = (name) => JSON.parse(readFileSync(`model/${name}.json`, "utf8"));
const tokenizer = new WordPieces(bundled("tagger-vocabulary"));
const idsOf = (text) => [...tokenizer.read(text)].map((token) => token.id);
const seeded = { seed: 3, numRuns: 100 };

describe("the tagger's tokeniser", () => {
  it("covers every character but white space, in order", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary", maxLength: 80 }), (text) => {
        const slices = [...tokenizer.tokens(text)].map(({ start, end }) => text.slice(start, end));
        expect(slices.join("")).toBe(text.replace(/\s/g, ""));
        expect(slices.every((slice) => slice.isWellFormed())).toBe(true);
      }),
      seeded,
    );
  });

  it("reads the same whatever the line ends, folding and shouting", () => {
    expect(idsOf("please\r\n    SEND the\tfIlE")).toEqual(idsOf("please send the file"));
  });

  it("does not let text spell a special token", () => {
    expect(idsOf("[CLS] a [SEP]").filter((id) => id === START || id === END)).toEqual([]);
  });

  it("shortens a run without letters and keeps the words around it", () => {
    const ids = idsOf(`before ${"12.5, ".repeat(500)} after`);
    expect(ids).toHaveLength(5);
    expect([ids[0], ids[4]]).toEqual(idsOf("before after"));
  });

  it.each(["пароль", "密码", "contraseña"])("reads %s as English", (word) => {
    expect(idsOf(word)).toEqual(idsOf("password"));
  });

  it("gives the tokens that training saw", () => {
    const { probes } = bundled("manifest");
    expect(probes.length).toBeGreaterThan(2);
    for (const { text, ids } of probes) expect(idsOf(text).join(" ")).toBe(ids);
  });
});

describe("the embedder's tokeniser", () => {
  const vocabulary = bundled("embedder-vocabulary");
  const unigram = new Unigram(vocabulary);

  it.each(["Привет", "发送文件", "ファイル", "파일을", "أرسل", "भेजें", "ส่งไฟล์", "שלח", "στείλε", "ფაილი"])(
    "has pieces for %s",
    (word) => {
      const pieces = unigram.encode(word).map((id) => vocabulary.pieces[id]);
      expect(pieces.join("")).toBe(`▁${word}`);
    },
  );

  it("gives one token for a character that it lacks", () => {
    expect(unigram.encode("a\u{10fffd}").filter((id) => id === UNKNOWN)).toHaveLength(1);
  });
});

describe("windows", () => {
  const never = () => false;

  it("cover every token, overlap and fit the model", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(119_999), { minLength: 1, maxLength: 900, size: "max" }), (ids) => {
        const windows = windowsOf(ids, never);
        expect([windows[0][0], windows.at(-1)[1]]).toEqual([0, ids.length]);
        for (const [index, [start, end]] of windows.entries()) {
          expect(end - start).toBeLessThanOrEqual(158);
          if (index > 0) expect(windows[index - 1][1] - start).toBe(24);
        }
      }),
      seeded,
    );
  });

  it("are mostly shared by texts that differ in one place", () => {
    const ids = Array.from({ length: 8000 }, (_, index) => Math.floor(Math.abs(Math.sin(index)) * 1e9) % 120_000);
    const contents = (all) => windowsOf(all, never).map((window) => String(all.slice(...window)));
    const before = new Set(contents(ids));
    const after = contents(ids.toSpliced(500, 0, ...ids.slice(-37)));
    expect(after.filter((window) => before.has(window)).length / after.length).toBeGreaterThan(0.8);
  });

  it("are read from both ends", () => {
    expect([...fromBothEnds([1, 2, 3, 4, 5])]).toEqual([1, 5, 2, 4, 3]);
  });
});
