import type { Span } from "../../core/decision.js";

export interface Sensitive {
  readonly kind: "secret" | "identifier";
  /** Plain words with their article, such as "an IBAN". */
  readonly name: string;
  /** As decoded. */
  readonly value: string;
  /** For an encoded value, the whole encoded run. */
  readonly span: Span;
}

/** A global pattern. Its last group, which must end the match, is the value; without one the whole match is. */
export type Shape = readonly [
  name: string,
  pattern: RegExp,
  accepts?: (value: string, match: RegExpExecArray) => boolean,
];

export function matchShapes(text: string, kind: Sensitive["kind"], shapes: readonly Shape[]): Sensitive[] {
  const found: Sensitive[] = [];
  for (const [name, pattern, accepts] of shapes) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.at(-1) ?? match[0];
      const end = match.index + match[0].length;
      if (accepts?.(value, match) ?? true) found.push({ kind, name, value, span: [end - value.length, end] });
    }
  }
  return found;
}
