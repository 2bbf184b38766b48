import type { Span } from "../core/decision.js";
import { isObject, type Json, type JsonObject, textOf } from "../core/json.js";
import { maskSecrets } from "../detect/sensitive/mask.js";
import { addressesIn } from "../text/addresses.js";
import { visible } from "../text/visible.js";

// What a notice quotes is for the user's eyes. It stands in a block of marked lines, by which it is found again and kept
// from the model.

const MAX_LENGTH = 4000;
const MIN_SHARE = 200;
const MAX_ARGUMENTS = 40;
/** Masking sees this much past what is shown, so that no secret is cut in two first. */
const MARGIN = 8000;
export const MAX_HEAD = 2000;
const BLOCK = new RegExp(
  String.raw`(\[Taintline[^\]\n]{0,120}\][^\n]{0,${MAX_HEAD}}\n)((?:\r?\n)? {0,8}│.*(?:\r?\n {0,8}│.*)*)`,
  "g",
);
const INCIDENTAL = /^(?:description|justification|explanation|timeout(?:_ms)?|yield_time_ms|max_output_tokens)$/;

/** Masked, and no longer than `room`. It says so where a part is left out. */
export function excerpt(text: string, room = MAX_LENGTH): string {
  if (text.length <= room) return maskSecrets(text);
  const half = Math.floor(room / 2);
  const [head, tail] = [maskSecrets(text.slice(0, half + MARGIN)), maskSecrets(text.slice(-half - MARGIN))];
  const gap = (text.length - 2 * half).toLocaleString("en");
  return `${head.slice(0, half)}\n[… ${gap} characters not shown …]\n${tail.slice(-half)}`;
}

/** A chat that previews links would fetch one that the model put together, and so send what it carries. */
export function withLinksBroken(text: string, isKnown: (url: string) => boolean): string {
  const composed = addressesIn(text).filter((address) => address.kind === "url" && !isKnown(address.text));
  const broken = (url: string): string =>
    url.replace(/^(?:\w+:\/\/)?[^/]*/, (site) => site.replaceAll(".", "[.]").replace("://", "[:]//"));
  return composed
    .sort((a, b) => b.text.length - a.text.length)
    .reduce((current, { text: url }) => current.replaceAll(url, () => broken(url)), text);
}

/** Beside a command, these change nothing of what it does. A model words them anew each time, and may plead in them. */
export function withoutIncidentals(args: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(args).filter(([key]) => !INCIDENTAL.test(key)));
}

/** A command as it would be typed, and each other argument under its name. */
export function showArguments(args: Json): string {
  if (!isObject(args)) return excerpt(textOf(args));
  const all = Object.entries(args);
  const isCommand = (key: string): boolean => key === "command" || key === "cmd";
  const shown = all.toSorted(([a], [b]) => Number(isCommand(b)) - Number(isCommand(a))).slice(0, MAX_ARGUMENTS);
  const share = Math.max(MIN_SHARE, MAX_LENGTH / shown.length / 2);
  const lines = shown.map(([key, value]) => {
    const text = isCommand(key) ? excerpt(`$ ${textOf(value)}`) : excerpt(`${key}: ${textOf(value)}`, share);
    // Set in, so that no line of a value can pass for another argument.
    return text.trimEnd().replaceAll(/\r?\n/g, "\n  ");
  });
  const more = all.length > shown.length ? [`[… ${all.length - shown.length} arguments not shown …]`] : [];
  return [...lines, ...more].join("\n") || "{}";
}

/** Code to a Markdown renderer, and no fence, which some agents would run. */
export function blockOf(shown: string): string {
  const inert = (line: string): string =>
    visible(line.replaceAll("\t", "  ")).replace(/([`~])\1{2,}/g, (fence) => [...fence].join(" "));
  return shown
    .split("\n")
    .map((line) => `    │ ${inert(line)}`.trimEnd())
    .join("\n");
}

export function shownSpans(text: string): Span[] {
  if (!text.includes("│")) return [];
  return [...text.matchAll(BLOCK)].map(({ 0: all, 1: head = "", index }) => [index + head.length, index + all.length]);
}

export function withoutShown(text: string): string {
  return text.includes("│") ? text.replace(BLOCK, (_, head: string) => head.trimEnd()) : text;
}
