import type { Span } from "../../core/decision.js";
import { CONFIDENTIAL } from "../../decide/invariants.js";
import type { Segment, Sieve } from "../../facts/confidential/index.js";
import type { Concern } from "../../history/concern.js";

const SCORE = 0.7;

/** Takes what an untrusted user may not see out of one string of an answer, after its links have been reviewed. */
export class ConfidentialFilter {
  /** Half a character, which waits for its other half. */
  #half = "";
  #given = 0;
  #sorted = 0;
  /** From these places on, the text that it is given is this much shorter than the model's. */
  readonly #shifts: [from: number, by: number][] = [];

  constructor(
    private readonly sieve: Sieve,
    /** Gets a span of the model's own text, and gives what stands in its place. */
    private readonly cut: (concern: Concern, span: Span, raw: string) => string,
  ) {}

  /** `text` stands for `length` characters of the model's. */
  push(text: string, length: number): string {
    this.#given += text.length;
    if (length !== text.length)
      this.#shifts.push([this.#given, (this.#shifts.at(-1)?.[1] ?? 0) + length - text.length]);
    const joined = this.#half + text;
    this.#half = /[\ud800-\udbff]$/.test(joined) ? joined.slice(-1) : "";
    return this.#passed(this.sieve.push(joined.slice(0, joined.length - this.#half.length)));
  }

  end(): string {
    return this.#passed([...this.sieve.push(this.#half), ...this.sieve.end()]);
  }

  #passed(segments: readonly Segment[]): string {
    const place = (at: number): number => at + (this.#shifts.findLast(([from]) => from <= at)?.[1] ?? 0);
    let passed = "";
    for (const { raw, kind } of segments) {
      const start = this.#sorted;
      this.#sorted += raw.length;
      passed += kind
        ? this.cut({ ...CONFIDENTIAL[kind], score: SCORE }, [place(start), place(this.#sorted)], raw)
        : raw;
    }
    return passed;
  }
}
