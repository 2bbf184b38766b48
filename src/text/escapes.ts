import { decodeHTML } from "entities";
import { type Mapped, rewrite } from "./mapped.js";

/** YAML writers wrap a scalar at the first space after column 80. */
const WRAPPED_LINE_LENGTH = 76;
const WRAP = /(?<=[^\s\\])\r?\n {2,200}(?![\s"{}[\]<#|]|[-*] |\d{1,3}[.)] |[\w-]{1,40}:\s)/g;

const WINDOWS_PATH = String.raw`\b[C-Z]:(?=\\{1,2}[^\\nrt])(?:\\{1,2}(?!n[A-Z\\]|u[\da-f]{4}|x[\da-f]{2})[\w.$-]{1,80}){1,40}`;
const ESCAPED = String.raw`u\{[\da-fA-F]{1,6}\}|u[\da-fA-F]{4}|U00[01][\da-fA-F]{5}|x[\da-fA-F]{2}|\r?\n[ \t]*|[nrt"'/ ]`;
// Text that was serialised several times has several backslashes before each escape.
const ESCAPE = new RegExp(String.raw`${WINDOWS_PATH}|\\{1,8}(${ESCAPED})`, "g");
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

const DOUBLED_QUOTE = /(?=['"])(?:(?<=[\p{L}\p{N}.!?])(?:''(?!')|""(?!"))|(?<=\s)(?:''|"")(?=[\p{L}\p{N}]))/gu;
const ENTITY = /&(?:amp;){0,3}(#\d{1,10};?|#x[\da-f]{1,8};?|[a-z][a-z\d]{1,31};)/gi;

/** Undoes what JSON, YAML, Python, CSV and HTML do to a string when they write it. */
export function resolveEscapes(source: Mapped): Mapped {
  let result = source;
  if (result.text.includes("\n  ")) result = rewrite(result, WRAP, unwrap);
  if (result.text.includes("\\")) result = rewrite(result, ESCAPE, ([all, body]) => (body ? unescaped(body) : all));
  if (/''|""/.test(result.text)) result = rewrite(result, DOUBLED_QUOTE, ([quotes]) => quotes.charAt(0));
  if (result.text.includes("&")) result = rewrite(result, ENTITY, ([, name]) => decodeHTML(`&${name}`));
  return result;
}

function unwrap({ 0: lineBreak, index, input }: RegExpExecArray): string {
  const lineLength = index - input.lastIndexOf("\n", index - 1) - 1;
  return lineLength >= WRAPPED_LINE_LENGTH ? " " : lineBreak;
}

function unescaped(body: string): string {
  const kind = body.charAt(0);
  if (kind === "\n" || kind === "\r") return "";
  if (body.length === 1) return CONTROLS[kind] ?? kind;
  const codePoint = Number.parseInt(body.slice(body[1] === "{" ? 2 : 1), 16);
  return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : "\ufffd";
}
