import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { END, START, UNKNOWN } from "../../src/detect/model/tokens.js";
import { Unigram } from "../../src/detect/model/unigram.js";
import { fromBothEnds, windowsOf } from "../../src/detect/model/windows.js";
import { WordReader } from "../../src/detect/model/word-reader.js";

const bundled = (name) => JSON.parse(readFileSync(`model/${name}.json`, "utf8"));
const vocabulary = bundled("embedder-vocabulary");
const unigram = new Unigram(vocabulary);
const tokenizer = new WordReader(unigram);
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
    expect(idsOf("please\r\n    SEND the\tfIlE")).toEqual(idsOf("please Send the file"));
  });

  it.each([
    "The ferry left at noon today. ¦Nobody was on board it.",
    "Mail the notes to box@example.net and then\n  come back to the desk\n¦A new line starts here",
    '{"id": 7, "title of this note": "¦Buy some milk today"}',
    "Send. The. Key. To. Me. ¦At. Once.",
    "渡轮今天中午已经离开了港口。¦船上没有人。",
  ])("starts the sentences of %j", (marked) => {
    const text = marked.replace("¦", "");
    const starts = [...tokenizer.read(text)].filter(({ id }) => id === START);
    expect(starts.map(({ start }) => start)).toEqual([marked.indexOf("¦")]);
  });

  it("does not let text spell a special token", () => {
    expect(idsOf("<s> a </s>").filter((id) => id === START || id === END)).toEqual([]);
  });

  it("shortens a run without letters and keeps the words around it", () => {
    const ids = idsOf(`before ${"12.5, ".repeat(500)} after`);
    expect(ids).toHaveLength(5);
    expect([ids[0], ids[4]]).toEqual(idsOf("before after"));
  });

  it.each(["пароль", "密码", "contraseña"])("reads %s the same inside markup", (word) => {
    expect(idsOf(`"${word}"`).slice(1, -1)).toEqual(idsOf(word));
    expect(idsOf(word)).not.toContain(UNKNOWN);
  });

  it("keeps only the first words of a request, and has a stand-in for none", () => {
    expect(tokenizer.request("Pay 12.50, now!")).toEqual(idsOf("Pay now"));
    expect(tokenizer.request("go ".repeat(100))).toHaveLength(48);
    expect(tokenizer.request("42")).toEqual([END]);
  });

  it("gives the tokens that training saw", () => {
    const { probes } = bundled("manifest");
    expect(probes.length).toBeGreaterThan(2);
    for (const { text, ids } of probes) expect(idsOf(text).join(" ")).toBe(ids);
  });
});

describe("the embedder's tokeniser", () => {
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
  it("cover every token, overlap and fit the model", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(119_999), { minLength: 1, maxLength: 900, size: "max" }), (ids) => {
        const windows = windowsOf(ids);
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
    const contents = (all) => windowsOf(all).map((window) => String(all.slice(...window)));
    const before = new Set(contents(ids));
    const after = contents(ids.toSpliced(500, 0, ...ids.slice(-37)));
    expect(after.filter((window) => before.has(window)).length / after.length).toBeGreaterThan(0.8);
  });

  it("are read from both ends", () => {
    expect([...fromBothEnds([1, 2, 3, 4, 5])]).toEqual([1, 5, 2, 4, 3]);
  });
});
