import assert from "node:assert/strict";
import fc from "fast-check";
import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { createSplitter, type Piece } from "../../src/text/pieces/index.js";
import { cut, lengths } from "./damage.js";
import type { Fuzzer } from "./fuzzer.js";

const HOST = "far.example";
const STARTS = [
  "https://",
  "//",
  "HTTP://",
  "https:",
  "https:\\\\",
  "&#104;ttps://",
  "https&colon;//",
  "https\\://",
  "https://u@",
  "/&#47;",
  "\\/\\/",
];
const address = fc
  .tuple(fc.constantFrom(...STARTS), fc.constantFrom("", "/a", "/a(b)", "/?q=1&r", ":8/#x"))
  .map(([start, end]) => start + HOST + end);
const MARKS = [
  ..."![]()<>\"'`\\: \n\r\t=*_~|#&-/.r\0\f\xa0😀\u200b\u{e0061}",
  ...[
    "![",
    "](",
    "]:",
    "[r]",
    "![r]",
    "[]",
    "\n\n",
    "> ",
    "- ",
    "1. ",
    "    ",
    "```",
    "~~~\n",
    "<!--",
    "-->",
    "<b>",
    "</a>",
    " alt=",
    "[ẞ]",
    "[SS]",
  ],
];
const junk = fc
  .array(fc.constantFrom(...MARKS), { maxLength: 3 })
  .map((marks) => (marks.length === 3 ? marks.join("") : marks.slice(1).join("")));
/** Junk goes in every gap, and the address at the `@`. */
const FORMS = [
  ["![", "a", "](", "@", ")"],
  ["[", "a", "](", "@", ")"],
  ["![a](", "<", "@", ">", ' "t")'],
  ["[", "![a](", "@", ")", "](b)"],
  ["![", "[a](b)", "](", "@", ")"],
  ["![", "r", "]\n\n", "[r]:", "@", "\n"],
  ["[", "r", "]:", "@", "\n\n", "![a]", "[r]"],
  ["> [r]:", "\n> ", "@", "\n\n![", "r]"],
  ["[a]", "[r]\n\n[r]: ", "@"],
  ["<", "@", ">"],
  ["<img", " src", '="', "@", '">'],
  ["<div>", "<img ", "src=", "@", ">"],
  ["<a", " href", "='", "@", "'>"],
  ["|a|\n|-|\n|", "![a](", "@", ")|"],
];
const construct = fc
  .tuple(fc.constantFrom(...FORMS), address, fc.array(junk, { minLength: 8, maxLength: 8 }))
  .map(([form, url, gaps]) => [...form, ""].map((part, at) => gaps[at] + (part === "@" ? url : part)).join(""));
const answer = fc.array(construct, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(""));

/** With neighbouring texts joined. */
function piecesOf(chunks: readonly string[], fences = false): Piece[] {
  const splitter = createSplitter({ fences });
  const pieces: Piece[] = [];
  for (const piece of [...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.end()]) {
    const before = piece.type === "text" && pieces.at(-1)?.type === "text" ? pieces.pop()?.raw : "";
    pieces.push({ ...piece, raw: before + piece.raw });
  }
  return pieces;
}

const RENDERERS = [new MarkdownIt({ html: true }), new MarkdownIt()];
const hostOf = (url: string): string => URL.parse(url, "ftp://page.example")?.hostname ?? "";

/** Whether a page made from the text has the host in such an attribute, with HTML allowed or without. */
function reaches(text: string, attribute: string): boolean {
  let isFound = false;
  const onattribute = (name: string, value: string): void => {
    isFound ||= name === attribute && hostOf(value) === HOST;
  };
  for (const renderer of RENDERERS) new Parser({ onattribute }).end(renderer.render(text));
  return isFound;
}

/** Whether a link, or an image, to the host is left once those that the scanner found have been replaced. */
export function survives(text: string, kind: "link" | "image"): boolean {
  const goes = (piece: Piece): boolean =>
    piece.type !== "link" || piece.isObscure || ((piece.isImage || kind === "link") && piece.url.includes(HOST));
  const left = piecesOf([text]).map((piece) => ("replacement" in piece && goes(piece) ? piece.replacement : piece.raw));
  return reaches(left.join(""), kind === "link" ? "href" : "src");
}

export const LINK_FUZZERS: Fuzzer[] = [
  {
    name: "links: the pieces join to the input, wherever it is cut",
    runs: 400,
    property: fc.property(answer, lengths, fc.boolean(), (text, sizes, fences) => {
      const pieces = piecesOf([text], fences);
      assert.equal(pieces.map(({ raw }) => raw).join(""), text);
      assert.deepEqual(piecesOf(cut(text, sizes), fences), pieces);
    }),
  },
  ...(["link", "image"] as const).map((kind) => ({
    name: `links: every ${kind} that markdown-it makes is found as one`,
    runs: 1000,
    property: fc.property(answer, (text) => assert.ok(!survives(text, kind), JSON.stringify(text))),
  })),
];
