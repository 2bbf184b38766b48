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

/** Every match in a simplified text, in order. A rule is tried only where one of its opening literals stands. */
export function* search(text: string): Generator<Hit> {
  const matchedUpTo = new Map<Compiled, number>();
  for (let start = nextCandidate(text, 0); start < text.length; start = nextCandidate(text, start + 1)) {
    let node = STARTS.next.get(text.charCodeAt(start));
    for (let at = start + 1; node; node = node.next.get(text.charCodeAt(at++))) {
      for (const compiled of node.rules) {
        const { expression, rule, family } = compiled;
        expression.lastIndex = start;
        if (start < (matchedUpTo.get(compiled) ?? 0) || !expression.test(text)) continue;
        matchedUpTo.set(compiled, expression.lastIndex);
        yield { rule, family, span: [start, expression.lastIndex] };
      }
    }
  }
}

/** The next place, outside the middle of a word, where some opening literal stands. */
function nextCandidate(text: string, from: number): number {
  let inWord = from > 0 && isLetter(text.charCodeAt(from - 1));
  for (let start = from; start < text.length; start++) {
    const code = text.charCodeAt(start);
    const wasInWord = inWord;
    inWord = isLetter(code);
    if ((wasInWord && inWord) || code === 32) continue;
    let node = STARTS.next.get(code);
    for (let at = start + 1; node; node = node.next.get(text.charCodeAt(at++))) {
      if (node.rules.size > 0) return start;
    }
  }
  return text.length;
}
