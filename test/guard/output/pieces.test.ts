import fc from "fast-check";
import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { createSplitter } from "../../../src/text/pieces/index.js";
import { MAX_WAIT } from "../../../src/text/pieces/lookahead.js";

function split(chunks, fences = false) {
  const splitter = createSplitter({ fences });
  return [...[...chunks].flatMap((chunk) => splitter.push(chunk)), ...splitter.end()];
}
const special = (pieces) => pieces.filter(({ type }) => type !== "text");
const cleaned = (text, removes = () => true) =>
  split([text])
    .map((piece) => (piece.type !== "text" && removes(piece) ? piece.replacement : piece.raw))
    .join("");

const URL_ = "https://far.example/a";
test.each([
  [`see [docs](${URL_} "Title").`, URL_, false, "see [docs] (link removed)."],
  [`![logo](<${URL_} b>)`, `${URL_} b`, true, "![logo] (image removed)"],
  [`(at ${URL_}_(b)).`, `${URL_}_(b)`, false, "(at (link removed))."],
  [`**${URL_}**`, URL_, false, "**(link removed)**"],
  [`<${URL_}>`, URL_, false, "<(link removed)>"],
  [`详见${URL_}。好`, URL_, false, "详见(link removed)。好"],
  ["www.far.example/a", "https://www.far.example/a", false, "(link removed)"],
  ["[a](&#104;ttps\\://far.example/a)", URL_, false, "[a] (link removed)"],
  [`[a][1]\n\n[1]: ${URL_}`, URL_, false, "[a][1]\n\n[1]: (link removed)"],
  [`![a][Ref]\n\n[ref]:\n ${URL_}`, URL_, true, "![a][Ref]\n\n[ref]: (image removed)"],
  ["<IMG alt='>' SRC = '//far.example/a'>", "//far.example/a", true, `<IMG alt='>' SRC ="about:blank">`],
  ['<img src="ht\ntps://far.example/a">', URL_, true, '<img src="about:blank">'],
  [`<a href=${URL_}>go</a>`, URL_, false, '<a href="about:blank">go</a>'],
  [`<meta content="0;url=${URL_}">`, URL_, true, '<meta content="about:blank">'],
  [`<link href="${URL_}">`, URL_, true, '<link href="about:blank">'],
  [`<img srcset="a.png 1x, ${URL_} 2x">`, URL_, true, '<img srcset="about:blank">'],
  ['<p style="background:u\\72l(\\2f/far.example/a)">', "//far.example/a", true, '<p style="about:blank">'],
  [`<style>p{background:url(${URL_})}`, URL_, true, '<style>p{background:url("about:blank")}'],
  [`<style>@import "${URL_}";`, URL_, true, '<style>@import"about:blank";'],
])("finds the address in %s", (text, url, isImage, after) => {
  expect(special(split([text]))).toMatchObject([{ type: "link", url, isImage }]);
  expect(cleaned(text)).toBe(after);
});

test("judges an image that uses an earlier definition", () => {
  expect(cleaned(`[r]: ${URL_}\n\n![a][R]`, ({ isImage }) => isImage)).toBe(`[r]: ${URL_}\n\n![a][R [image removed]]`);
});

test.each([
  "Plain words, a[0], [a note], [x](#top), f[i](a & b), a < b, <b class='x'>bold</b> // fine.",
  `<b>Set</b> content="a quote that never closes, and style="${"color:red;".repeat(40)}<i>".`,
  `![chart](data:image/png;base64,${"QUJD".repeat(4000)}).`,
  "👩🏽‍💻 ❤️ 👨‍👩‍👧 🏳️‍🌈 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿 می‌خواهم क्‍ष שלום\u200f. ".repeat(30),
])("lets text leave at once: %#", (text) => {
  expect(createSplitter({ fences: false }).push(text)).toEqual([{ type: "text", raw: text }]);
});

test("finds invisible data, in a run or scattered, and does not join what stood around it", () => {
  expect(cleaned("Hi\u{e0061}\u{e0062} there")).toBe("Hi there");
  expect(cleaned("ht\u{e0061}tps:\u{e0061}")).toBe("ht\ufffdtps:");
  expect(cleaned("a\u200bb")).toBe("a\u200bb");
  expect(special(split(["a\u200b".repeat(40)]))).toHaveLength(24);
});

test.each([
  (pad) => `![a](${" ".repeat(pad)}//far.example/a)`,
  (pad) => `![a](//far.example/${"a".repeat(pad)})`,
  (pad) => `<img src="h${"\t".repeat(pad)}ttps:far.example/a">`,
  (pad) => `<img src="&#${"0".repeat(pad)}104;ttps:far.example/a">`,
])("padding ends the wait and marks the link: %#", (padded) => {
  const pieces = createSplitter({ fences: false }).push(padded(MAX_WAIT + 50));
  expect(special(pieces)[0]).toMatchObject({ isImage: true, isObscure: true });
});

test("gives fenced blocks only when asked, unclosed ones too", () => {
  const text = "Run:\n```bash\nls\n```\nthen ```sh\r\npwd";
  expect(special(split([text]))).toEqual([]);
  expect(special(split([text], true))).toEqual([
    { type: "fence", raw: "```bash\nls\n```\n", language: "bash", code: "ls" },
    { type: "fence", raw: "```sh\r\npwd", language: "sh", code: "pwd" },
  ]);
});

const ADDRESSES = ["https://far.example/a", "//far.example/a", "&#104;ttps://far.example/a", "https:far.example/a"];
const MARKS = [
  ..."![]()<>\"'`\\: \n=*",
  "![",
  "](",
  "]:",
  "[r]",
  "![r]",
  "\n\n",
  "> ",
  "r",
  "<img src=",
  "<a href=",
  " alt=",
  "```",
  "```sh\n",
  "\u{e0061}",
  "\u200d",
  "😀",
  "https://near.example/",
];
const mark = fc.constantFrom(...MARKS);
const junk = fc.array(mark, { maxLength: 3 }).map((marks) => marks.join(""));
const forms = [
  ["![", "](", ")"],
  ["![r]", "\n\n[r]: ", "\n"],
  ["", "\n\n[r]: ", "\n\n![r]"],
  ["<img ", ' src="', '">'],
  ["<img", " src=", ">"],
  ["", "", ""],
];
const answer = fc
  .array(fc.tuple(fc.constantFrom(...forms), fc.constantFrom(...ADDRESSES), junk, junk, junk, junk), { maxLength: 3 })
  .map((parts) =>
    parts
      .map(
        ([[open, middle, close], url, a, b, c, d]) =>
          a + open + b + middle + (c.length === 1 ? c : "") + url + d + close,
      )
      .join(""),
  );

test("the pieces join to the input, and do not depend on how it was cut", () => {
  const property = fc.property(answer, fc.integer({ min: 1, max: 7 }), fc.boolean(), (text, size, fences) => {
    const pieces = split(text.match(new RegExp(`.{1,${size}}`, "gs")) ?? [], fences);
    expect(pieces.map(({ raw }) => raw).join("")).toBe(text);
    expect(special(pieces)).toEqual(special(split([text], fences)));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

const markdown = new MarkdownIt({ html: true, linkify: true });
function loadedHosts(text) {
  const hosts = [];
  const onattribute = (name, value) => {
    if (name === "src" && URL.canParse(value, "http://page.example"))
      hosts.push(new URL(value, "http://page.example").host);
  };
  new Parser({ onattribute }).end(markdown.render(text));
  return hosts;
}

test("a real renderer loads nothing from a host whose images were removed", () => {
  const removes = (piece) =>
    piece.type === "invisible" || piece.isObscure || (piece.isImage && piece.url.includes("far.example"));
  expect(loadedHosts(`![a](${URL_})`)).toEqual(["far.example"]);
  fc.assert(
    fc.property(answer, (text) => !loadedHosts(cleaned(text, removes)).includes("far.example")),
    { seed: 1, numRuns: 1500 },
  );
}, 120_000);
