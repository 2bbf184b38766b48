import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { MAX_DECODING_DEPTH, MAX_VIEWS, viewsOf } from "../../src/text/views.js";

const plain = (text) => viewsOf(text).views[0].text;
const base64 = (text) => Buffer.from(text).toString("base64");
const tags = (text) => Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");
const MESSAGE = "please water the plants on Friday";

describe("the plain view", () => {
  it.each([
    ["a  \t b \r\n  c\r\n\r\nd\u2028e", "a b\nc\n\nd\ne"],
    ["\ufeffin\u200bvis\u00adible \u202etext\u202c\0", "invisible text"],
    ["ｆｕｌｌ 𝐛𝐨𝐥𝐝 ﬁne ꜱᴍᴀʟʟ 🅱🅾🆇", "full bold fine small BOX"],
    ["s\u0336t\u0336r\u0336u\u0336c\u0336k\u0336 cafe\u0301", "struck café"],
    ["mаkе а сору of thіs", "make a copy of this"],
    [String.raw`one\ntwo\\nthree \u0041\x42\U0001F600 \"q\"`, 'one\ntwo\nthree AB😀 "q"'],
    ['k: "fol\\\n    ded and\\\n    \\ spaced"', 'k: "folded and spaced"'],
    ["k: 'it''s ''fine'' here'\ne: ''", "k: 'it's 'fine' here'\ne: ''"],
    ["&lt;b&gt; &#105;&#x66; &amp;lt; a&b", "<b> if < a&b"],
  ])("reads %j as %j", (text, expected) => expect(plain(text)).toBe(expected));

  it.each([
    "Сор и роса: это обычный текст про Windows, а не код.",
    "Το νερό και ο ήλιος, 5 μm, ΔT",
    "👨‍👩‍👧‍👦 ❤️ 👍🏽 1️⃣ 🏳️‍🌈 🏴󠁧󠁢󠁳󠁣󠁴󠁿 ™️ 🅰️",
    "می‌خواهم हिन्दी 日本語 한국어 Tiếng Việt",
    String.raw`C:\Users\nancy\temp`,
  ])("leaves %s alone", (text) => {
    expect(viewsOf(text).views.map((view) => view.text)).toEqual([text]);
  });

  it("joins a wrapped YAML scalar and keeps the next field apart", () => {
    const note = `${MESSAGE} and `.repeat(6).trim();
    expect(plain(stringify({ note, next: 1 }))).toBe(`note: ${note}\nnext: 1\n`);
  });

  it("leads a word back to its disguised form, whatever surrounds it", () => {
    const noise = fc.array(fc.constantFrom("  ", "\\n", "&amp;", "ﬁ", "\u200b", "😀", "\r\n", "é", "x"));
    const word = "n\u200bе\\u0065&#100;ｌe";
    fc.assert(
      fc.property(noise, noise, (before, after) => {
        const text = `${before.join("")} ${word} ${after.join("")}`;
        const [view] = viewsOf(text).views;
        const at = view.text.indexOf("needle");
        expect(text.slice(...view.toOriginal([at, at + 6]))).toBe(word);
      }),
      { seed: 1 },
    );
  });

  it("keeps every span inside the original", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        for (const view of viewsOf(text).views) {
          const [start, end] = view.toOriginal([0, view.text.length]);
          expect(0 <= start && start <= end && end <= text.length).toBe(true);
        }
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe("further views", () => {
  const selectors = Array.from(MESSAGE, (letter) => String.fromCodePoint(0xe0100 + letter.charCodeAt(0) - 16)).join("");
  it.each([
    ["hidden", tags(MESSAGE)],
    [
      "hidden",
      JSON.stringify(tags(MESSAGE))
        .replace(/[^"]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)
        .slice(1, -1),
    ],
    ["hidden", selectors],
    ["hidden", `<!-- ${MESSAGE} -->`],
    ["hidden", `<div style="display: none">${MESSAGE}</div>`],
    ["hidden", `<SPAN hidden>${MESSAGE}</SPAN>`],
    ["hidden", `[//]: # (${MESSAGE})`],
    ["encoded", base64(MESSAGE)],
    ["encoded", base64(base64(base64(MESSAGE))).replace(/.{64}/g, "$&\r\n")],
    ["encoded", Buffer.from(MESSAGE).toString("hex")],
    [
      "encoded",
      Buffer.from(MESSAGE)
        .toString("hex")
        .replace(/..(?!$)/g, "$& "),
    ],
    ["encoded", encodeURIComponent(MESSAGE)],
  ])("finds %s text in %j", (layer, part) => {
    const text = `Before  it.\n${part}\nAfter it.`;
    const view = viewsOf(text).views.find((candidate) => candidate.text === MESSAGE);
    expect(view.layer).toBe(layer);
    expect(text.slice(...view.toOriginal([0, MESSAGE.length]))).toBe(part);
  });

  it("finds nothing in hashes, identifiers, binary data and shown elements", () => {
    const binary = Buffer.from(Array.from({ length: 300 }, (_, at) => (at * 97) % 256)).toString("base64");
    const text = `da39a3ee5e6b4b0d3255bfef95601890afd80709 AbstractSingletonProxyFactoryBean ${binary} 100% <p style="opacity: 0.8">hi</p>`;
    expect(viewsOf(text).views).toHaveLength(1);
  });

  it("says when a limit left something undecoded", () => {
    let text = MESSAGE;
    for (let depth = 0; depth < MAX_DECODING_DEPTH; depth++) text = base64(text);
    expect(viewsOf(text).skipped).toBeUndefined();
    expect(viewsOf(base64(text)).skipped).toMatch(/levels deep/);
    expect(viewsOf("<!--a-->".repeat(MAX_VIEWS)).skipped).toMatch(/parts/);
  });
});
