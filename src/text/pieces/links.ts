import { decodeHTMLAttribute } from "entities";
import { type Lookahead, MAX_WAIT, type Waiting } from "./lookahead.js";

/** An address at the front of the input. */
export interface Found {
  /** In characters, with the marks around it. */
  readonly length: number;
  readonly urls: readonly string[];
  /** Too long, or with markup inside it, so that there is no telling what a renderer would load. */
  readonly isObscure: boolean;
}

const REMOTE = /^(?:[a-z][a-z\d+.-]*:[/\\]{2}|https?:|mailto:|[/\\]{2})./i;
const REMOTE_IN_LIST = /(?:https?:|(?<![\w+/=])[/\\]{2})[^\s"')]+/gi;
const MARKUP = /!\[|\]\(|\]:(?!\d)|<[a-z]|["'][\s/]*[\w:-]{1,16}\s*=\s*["'/&h]/i;
/** Something this short that turned out to be no address is read again as text. */
const MAX_REREAD = 256;
const MAX_SCHEME = 32;
const BLANK = /[\0- \s]/;
const TRAILING = /[.,:;!?*_~'"`]/;
const ENDS_BARE = /^$|[\s<，。、；：！？（）「」『』【】“”]/;
const OPENER: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };

/** Browsers and renderers drop these from an address. */
const stripped = (address: string): string => address.replace(/[\t\n\r]/g, "").replace(/^[\0- \s]+/, "");
const fromMarkdown = (text: string): string => decodeHTMLAttribute(text.replace(/\\([!-/:-@[-`{-~])/g, "$1"));

function fromCss(text: string): string {
  return text.replace(/\\(?:([\da-f]{1,6})\s?|(.))/gis, (_, hex?: string, literal?: string) =>
    hex ? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff)) : (literal ?? ""),
  );
}

/** Looks only at how an address starts, so that relative paths, data URLs and code do not wait. */
function* mayBeRemote(input: Lookahead, start: number): Waiting<boolean> {
  const first = yield* input.skip(start, BLANK);
  if (first >= MAX_WAIT) return true;
  if ((yield* input.at(first)) === "/") return /[/\\&\t\n\r]/.test(yield* input.at(first + 1));
  const end = yield* input.skip(first, /[a-z\d+.\t\n\r-]/i, first + MAX_SCHEME);
  const scheme = input.slice(first, end);
  if (end === first + MAX_SCHEME) return /^h?t{0,2}p?s?$/i.test(stripped(scheme));
  const next = yield* input.at(end);
  return next === ":" ? scheme.toLowerCase() !== "data" : next === "&" || next === "\\";
}

function found(length: number, address: string, readings: readonly string[]): Found | undefined {
  const urls = [...new Set(readings.map(stripped).filter((url) => REMOTE.test(url)))];
  if (urls.length === 0 && length <= MAX_REREAD) return undefined;
  return { length, urls, isObscure: length >= MAX_WAIT || MARKUP.test(address) };
}

/** After `]`: a destination in parentheses, or after the colon of a definition. */
export function* readDestination(input: Lookahead, isInline: boolean): Waiting<Found | undefined> {
  // A destination may stand on the next line of a block quote.
  let start = yield* input.skip(isInline ? 1 : 0, /[\0- >]/);
  const isAngled = (yield* input.at(start)) === "<";
  if (isAngled) start++;
  if (!(yield* mayBeRemote(input, start))) return undefined;
  let end = start;
  for (let depth = 0; end < MAX_WAIT; end++) {
    const character = yield* input.at(end);
    if (character === "" || (isAngled ? /[>\n]/ : /[ \t\r\n]/).test(character)) break;
    if (character === "\\" && /\S/.test(yield* input.at(end + 1))) end++;
    else if (character === "(") depth++;
    else if (character === ")" && isInline && !isAngled && depth-- === 0) break;
  }
  const address = input.slice(start, end);
  if (isAngled && (yield* input.at(end)) === ">") end++;
  if (isInline) end = yield* closingOf(input, end);
  return found(end, input.slice(start, end), [fromMarkdown(address)]);
}

/** Takes in a plain title and the closing parenthesis, when they follow. */
function* closingOf(input: Lookahead, end: number): Waiting<number> {
  let next = yield* input.skip(end, / /, end + 4);
  if ((yield* input.at(next)) === '"') {
    next = yield* input.skip(next + 1, /[\p{L}\p{N} ,.'?!-]/u, next + MAX_REREAD);
    if ((yield* input.at(next++)) !== '"') return end;
  }
  return (yield* input.at(next)) === ")" ? next + 1 : end;
}

/** The value of an HTML attribute that holds one address or several, or an address in CSS. */
export function* readValue(input: Lookahead, syntax: "one" | "list" | "document" | "css"): Waiting<Found | undefined> {
  const open = yield* input.skip(0, /[ \t\n\r\f]/);
  const quote = /["']/.exec(yield* input.at(open))?.[0];
  const start = quote ? open + 1 : open;
  if ((syntax === "one" || syntax === "css") && !(yield* mayBeRemote(input, start))) return undefined;
  const unquoted = syntax === "css" ? /[^)]/ : /[^ \t\n\r\f>]/;
  const end = yield* input.skip(start, quote ? (quote === '"' ? /[^"]/ : /[^']/) : unquoted);
  const length = quote && end < MAX_WAIT && (yield* input.at(end)) === quote ? end + 1 : end;
  const value = input.slice(start, end);
  if (syntax === "document") return length > 0 ? { length, urls: [], isObscure: true } : undefined;
  if (syntax === "css") return found(length, value, [fromCss(value).trimEnd()]);
  const decoded = decodeHTMLAttribute(value);
  if (syntax === "one") return found(length, value, [decoded]);
  const listed = [decoded, fromCss(decoded)].flatMap((text) => stripped(text).match(REMOTE_IN_LIST) ?? []);
  // A quoted address in CSS may hold spaces.
  const quoted = Array.from(fromCss(decoded).matchAll(/(["'])([^"']*)\1/g), (match) => match[2] ?? "");
  const link = found(length, value, [...listed, ...quoted]);
  // The next quote ends a second reading too, so going back over the value stays cheap.
  return link?.urls.length === 0 && length > end ? undefined : link;
}

/** An address in running text, or in angle brackets. */
export function* readBare(input: Lookahead, previous: string): Waiting<Found | undefined> {
  let end = 0;
  const open: Record<string, number> = {};
  let kept = 0;
  for (; end < MAX_WAIT; end++) {
    const character = yield* input.at(end);
    if (previous === "<" ? /^$|[\s<>]/.test(character) : yield* endsBare(input, end, character, previous)) break;
    const opener = OPENER[character];
    if (opener) open[opener] = (open[opener] ?? 0) - 1;
    else if ("([{".includes(character)) open[character] = (open[character] ?? 0) + 1;
    if (opener ? (open[opener] ?? 0) >= 0 : !TRAILING.test(character)) kept = end + 1;
  }
  const length = end >= MAX_WAIT ? end : kept;
  const address = input.slice(0, length);
  if (address.startsWith("//") && length <= MAX_REREAD && !/^\/\/[^/?#]+\.[a-z\d]/i.test(address)) return undefined;
  const decoded = decodeHTMLAttribute(address);
  const link = found(length, address, [/^www\./i.test(address) ? `https://${decoded}` : decoded]);
  // No attribute can start here without the scan having stopped first, so only Markdown can hide in it.
  return link && { ...link, isObscure: length >= MAX_WAIT || /!\[|\]\(/.test(address) };
}

function* endsBare(input: Lookahead, offset: number, character: string, previous: string): Waiting<boolean> {
  if (ENDS_BARE.test(character)) return true;
  if (character === "!") return (yield* input.at(offset + 1)) === "[";
  if (character === "]") {
    const next = yield* input.at(offset + 1);
    return next === "(" || (next === ":" && !/\d/.test(yield* input.at(offset + 2)));
  }
  if (character === "=")
    return /\W(?:src|srcset|href|style|poster|data|background)$/i.test(
      input.slice(Math.max(0, offset - 12), offset).replace(/[?&;#]/g, "a"),
    );
  return character === previous && /["'`]/.test(character) && !/[\p{L}\p{N}]/u.test(yield* input.at(offset + 1));
}
