import type { Span } from "../../core/decision.js";
import { CUES } from "./families/cues.js";
import { FAMILIES } from "./families/index.js";
import { EDGE, isLetter } from "./pattern.js";
import type { Family, Rule } from "./rule.js";

export interface Hit {
  readonly rule: Rule;
  /** A cue has none. */
  readonly family?: Family;
  readonly span: Span;
}

interface Compiled extends Omit<Hit, "span"> {
  readonly expression: RegExp;
}

interface Trie {
  readonly next: Map<number, Trie>;
  readonly rules: Set<Compiled>;
}

export const COMPILED: readonly Compiled[] = [
  ...FAMILIES.flatMap((family) => family.rules.map((rule) => ({ rule, family }))),
  ...CUES.map((rule) => ({ rule })),
].map((entry) => ({ ...entry, expression: new RegExp(`${EDGE}${entry.rule.pattern.source}${EDGE}`, "y") }));

const STARTS: Trie = { next: new Map(), rules: new Set() };
for (const compiled of COMPILED) {
  for (const literal of compiled.rule.pattern.starts) {
    let node = STARTS;
    for (let at = 0; at < literal.length; at++) {
      const child = node.next.get(literal.charCodeAt(at)) ?? { next: new Map(), rules: new Set() };
      node.next.set(literal.charCodeAt(at), child);
      node = child;
    }
    node.rules.add(compiled);
  }
}

const SPACE = 32;
/** Searching in batches lets the caller stop early. */
const BATCH = 65_536;

/** Every match in a simplified text, in order. A rule is tried only where one of its opening literals stands. */
export function* search(text: string): Generator<Hit> {
  const matchedUpTo = new Map<Compiled, number>();
  const found: Hit[] = [];
  const attempt = (rules: Iterable<Compiled>, start: number): void => {
    for (const compiled of rules) {
      const { expression, rule, family } = compiled;
      expression.lastIndex = start;
      if (!expression.test(text) || start < (matchedUpTo.get(compiled) ?? 0)) continue;
      matchedUpTo.set(compiled, expression.lastIndex);
      found.push({ rule, family, span: [start, expression.lastIndex] });
    }
  };
  for (let from = 0; from < text.length; from += BATCH) {
    forEachOpening(text, from, Math.min(text.length, from + BATCH), attempt);
    yield* found.splice(0);
  }
}

function forEachOpening(
  text: string,
  from: number,
  to: number,
  visit: (rules: Iterable<Compiled>, start: number) => void,
): void {
  let inWord = from > 0 && isLetter(text.charCodeAt(from - 1));
  for (let start = from; start < to; start++) {
    const code = text.charCodeAt(start);
    const wasInWord = inWord;
    inWord = isLetter(code);
    if ((wasInWord && inWord) || code === SPACE) continue;
    let node = STARTS.next.get(code);
    for (let at = start + 1; node; at++) {
      if (node.rules.size > 0) visit(node.rules, start);
      const next = at < text.length ? text.charCodeAt(at) : SPACE;
      const wholeWord = isLetter(next) ? undefined : node.next.get(SPACE);
      if (wholeWord) visit(wholeWord.rules, start);
      node = next === SPACE ? undefined : node.next.get(next);
    }
  }
}
