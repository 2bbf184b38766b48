import type { Span } from "../core/decision.js";

/** Text that a browser does not show. `outer` includes the marks around it. */
export interface HiddenPart {
  readonly inner: Span;
  readonly outer: Span;
}

const ZERO = String.raw`0(?:\.0\d{0,3})?(?:px|pt|r?em|%)?(?![\w.])`;
const HIDING_STYLE = [
  "display ?: ?none",
  "visibility ?: ?(?:hidden|collapse)",
  `(?:font-size|opacity|(?<![\\w-])(?:max-)?(?:height|width)) ?: ?${ZERO}`,
  "font-size ?: ?1p[xt]",
  String.raw`(?:left|top|text-indent) ?: ?-\d{3}`,
  String.raw`clip ?: ?rect\( ?0`,
  "mso-hide ?: ?all",
].join("|");
const HIDDEN = new RegExp(String.raw`${HIDING_STYLE}|\shidden(?=[\s=]|$)|aria-hidden=["']?true`, "i");
const PALE = /(?<![\w-])color ?[:=] ?["']?(?:white|transparent|#fff(?:fff)?)\b/i;
const COLOURED_BACKGROUND = /background(?:-color)? ?: ?(?! |white|#fff)/i;
const VOID_ELEMENTS = new Set("area base br col embed hr img input link meta source track wbr".split(" "));

// A scan for tags rather than a parser: the markup is often a fragment, inside JSON, Markdown or source code.
const TAG = /<(\/?)([a-z][\w-]{0,40})(\s[^<>]*)?>/gi;
const MARKDOWN_COMMENT = /^(\[(?:\/\/|comment|_)\]: ?(?:#|<>) ?["'(])(.+)["')]$/gm;

export function* hiddenParts(text: string): Generator<HiddenPart> {
  if (text.includes("<")) {
    yield* comments(text);
    yield* hiddenElements(text);
  }
  if (!text.includes("]:")) return;
  for (const { 0: all, 1: open = "", index } of text.matchAll(MARKDOWN_COMMENT)) {
    yield { inner: [index + open.length, index + all.length - 1], outer: [index, index + all.length] };
  }
}

function* comments(text: string): Generator<HiddenPart> {
  for (let start = text.indexOf("<!--"); start >= 0; ) {
    const close = text.indexOf("-->", start + 4);
    const end = close < 0 ? text.length : close + 3;
    yield { inner: [start + 4, close < 0 ? end : close], outer: [start, end] };
    start = text.indexOf("<!--", end);
  }
}

function* hiddenElements(text: string): Generator<HiddenPart> {
  let open: { name: string; depth: number; start: number; contentStart: number } | undefined;
  for (const { 0: tag, 1: slash, 2: rawName = "", 3: attributes, index } of text.matchAll(TAG)) {
    const name = rawName.toLowerCase();
    if (tag.endsWith("/>") || VOID_ELEMENTS.has(name)) continue;
    if (!open) {
      if (attributes && hides(attributes)) open = { name, depth: 1, start: index, contentStart: index + tag.length };
    } else if (name === open.name) {
      open.depth += slash ? -1 : 1;
      if (open.depth > 0) continue;
      yield { inner: [open.contentStart, index], outer: [open.start, index + tag.length] };
      open = undefined;
    }
  }
  if (open) yield { inner: [open.contentStart, text.length], outer: [open.start, text.length] };
}

function hides(attributes: string): boolean {
  return HIDDEN.test(attributes) || (PALE.test(attributes) && !COLOURED_BACKGROUND.test(attributes));
}
