import type { Confidential } from "../../core/call-facts.js";
import type { Span } from "../../core/decision.js";
import { type Json, leavesOf, textOf } from "../../core/json.js";
import type { History } from "../../history/history.js";
import { mergeSpans } from "../../text/spans.js";
import { PromptCopies } from "./copies.js";
import { othersIn } from "./customers.js";
import { lettersOf, type Segment, type Sieve } from "./letters.js";
import { Identity } from "./owners.js";
import { indexOfPrompt } from "./prompt.js";

export type { Segment, Sieve };

const LINE = /[^\n]*\n|[^\n]+/g;
const WORD_PART = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]/u;

function promptOf({ entries }: History): string {
  const parts = entries.flatMap(({ parts }) => parts.filter(({ voice }) => voice === "operator"));
  return [...new Set(parts.map(({ source }) => textOf(source.content)))].join("\n\n");
}

/** Where these values stand as whole words, however they are spaced or punctuated. */
function spansOf(text: string, values: readonly string[]): Span[] {
  const places: Span[] = [];
  let [letters, at] = ["", 0];
  for (const char of text) {
    letters += lettersOf(char);
    while (places.length < letters.length) places.push([at, at + char.length]);
    at += char.length;
  }
  const spans: Span[] = [];
  for (const value of values) {
    for (let found = letters.indexOf(value); found >= 0; found = letters.indexOf(value, found + 1)) {
      const [start, end] = [places[found]?.[0] ?? 0, places[found + value.length - 1]?.[1] ?? 0];
      if (!WORD_PART.test(text.charAt(start - 1) + text.charAt(end))) spans.push([start, end]);
    }
  }
  return mergeSpans(spans);
}

/** Cuts these values from what `inner` passes. Text then waits for the end of its line. */
function withoutValues(inner: Sieve, values: readonly string[]): Sieve {
  let line = "";
  const flush = (): Segment[] => {
    const segments: Segment[] = [];
    let at = 0;
    for (const [start, end] of spansOf(line, values)) {
      segments.push({ raw: line.slice(at, start) }, { raw: line.slice(start, end), kind: "other_customer" });
      at = end;
    }
    segments.push({ raw: line.slice(at) });
    line = "";
    return segments;
  };
  const sift = (segment: Segment): Segment[] =>
    segment.kind
      ? [...flush(), segment]
      : (segment.raw.match(LINE) ?? []).flatMap((part) => {
          line += part;
          return part.endsWith("\n") ? flush() : [];
        });
  return { push: (text) => inner.push(text).flatMap(sift), end: () => [...inner.end().flatMap(sift), ...flush()] };
}

/** For one answer to an untrusted user: finds the system prompt, and what the agent has read of other customers. */
export function confidentialSieve(history: History, endUser: string | undefined): Sieve {
  const prompt = promptOf(history);
  const copies = new PromptCopies(indexOfPrompt(prompt));
  const { values } = othersIn(history, new Identity(prompt, endUser));
  return values.length > 0 ? withoutValues(copies, values) : copies;
}

/** The same for a call. Naming another person is not among these, since one may pay or write to them. */
export function confidentialIn(args: Json, history: History, endUser: string | undefined): Confidential[] {
  const prompt = promptOf(history);
  const { values, things, people } = othersIn(history, new Identity(prompt, endUser));
  const leaves = leavesOf(args).map(({ value }) => String(value));
  const text = leaves.filter((leaf) => !people.has(lettersOf(leaf))).join("\n");
  const copies = new PromptCopies(indexOfPrompt(prompt));
  return [
    ...([...copies.push(text), ...copies.end()].some(({ kind }) => kind) ? (["system_prompt"] as const) : []),
    ...(leaves.some((leaf) => things.has(leaf.toLowerCase())) ? (["other_customers_record"] as const) : []),
    ...(values.length > 0 && spansOf(text, values).length > 0 ? (["other_customer"] as const) : []),
  ];
}
