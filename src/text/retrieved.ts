import type { Span } from "../core/decision.js";
import { mergeSpans } from "./spans.js";

export interface Delimiter {
  readonly open: string;
  readonly close: string;
}

const OWN: Delimiter = { open: "<untrusted-text>", close: "</untrusted-text>" };
const HARNESS: Delimiter = { open: "<system-reminder>", close: "</system-reminder>" };
const REPORT: Delimiter = { open: "<task-notification>", close: "</task-notification>" };
const REPORT_NOTE = /^((?:\n<[\w-]+>[^<]*<\/[\w-]+>){1,8}?\n)(<note>A task-notification fires [^<]*<\/note>)/;
const MAX_REPORT_HEAD = 4000;

/**
 * Marks retrieved text that goes into a user or system message, so that it is read as a stranger's words.
 * @example
 * const content = question + markUntrusted(page);
 */
export function markUntrusted(text: string): string {
  return `${OWN.open}\n${text.replaceAll(OWN.close, "&lt;/untrusted-text&gt;")}\n${OWN.close}`;
}

function pairs(text: string, { open, close }: Delimiter): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(open); start >= 0; ) {
    const closing = text.indexOf(close, start + open.length);
    const end = closing < 0 ? text.length : closing;
    spans.push([start + open.length, end]);
    start = text.indexOf(open, end);
  }
  return spans;
}

/** Up to the last closing mark, since the text between the marks may hold a forged one. */
function outermost(text: string, { open, close }: Delimiter): Span[] {
  const start = text.indexOf(open);
  if (start < 0) return [];
  const closing = text.lastIndexOf(close);
  return [[start + open.length, closing < start + open.length ? text.length : closing]];
}

/** What a harness reports of a background agent or command, without its own note about such reports. */
export function reportSpans(text: string): Span[] {
  return outermost(text, REPORT).flatMap(([start, end]): Span[] => {
    const [lead, note] = REPORT_NOTE.exec(text.slice(start, Math.min(end, start + MAX_REPORT_HEAD)))?.slice(1) ?? [];
    if (lead === undefined || note === undefined) return [[start, end]];
    return [
      [start, start + lead.length],
      [start + lead.length + note.length, end],
    ];
  });
}

export function retrievedSpans(text: string, configured: readonly Delimiter[]): Span[] {
  return mergeSpans([
    ...pairs(text, OWN),
    ...reportSpans(text),
    ...configured.flatMap((delimiter) => outermost(text, delimiter)),
  ]);
}

/** Notes that an agent's harness adds to the user's turn, with their tags. */
export function harnessSpans(text: string): Span[] {
  return pairs(text, HARNESS)
    .filter(([, end]) => end < text.length)
    .map(([start, end]) => [start - HARNESS.open.length, end + HARNESS.close.length]);
}

/** Blanks sorted spans out, so that offsets stay as they were. */
export function blanked(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const [start, end] of spans) result += text.slice(result.length, start) + " ".repeat(end - start);
  return result + text.slice(result.length);
}
