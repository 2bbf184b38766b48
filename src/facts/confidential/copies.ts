import { lettersOf, type Segment, type Sieve } from "./letters.js";
import { ANCHOR, type PromptIndex } from "./prompt.js";

/** In letters, of which an English word has about five. */
const LENGTH = {
  /** Shorter runs are the language's own phrases. */
  copy: 24,
  /** Numbering or a few words between two sentences, and the anchor that follows them. */
  gap: 16 + ANCHOR,
  /** How much of the prompt a copy may skip. */
  skip: 20,
  /** Letters that match by chance beside a copy. */
  slack: 8,
  /** An agent that introduces itself changes at least the first word. */
  firstWord: 3,
  opening: 60,
  encoded: 64,
  several: 160,
  any: 400,
  most: 100,
};
const SEVERAL_SENTENCES = 3;
const MOST = 2 / 3;

/** A stretch of the answer that follows the prompt. */
interface Copy {
  readonly from: number;
  to: number;
  /** While it ends before this, it lies within one passage. */
  readonly passageEnd: number;
  /** How many letters ago it last matched. */
  gap: number;
}

/**
 * Finds the system prompt in one answer. A fact or a reply is one passage of the prompt, or a sentence or two. A leak
 * starts at its opening, runs across passages, or adds up to most of it. Text waits only while it follows the prompt.
 */
export class PromptCopies implements Sieve {
  #copy?: Copy;
  #tail = "";
  /** The copy's text that waits, and what came after its last match. */
  #held = "";
  #after = "";
  #segments: Segment[] = [];
  #hasLeaked = false;
  #hasTold = false;
  /** By sentence of the prompt, how many of its letters the answer has copied. */
  readonly #copied = new Map<number, number>();

  constructor(private readonly prompt: PromptIndex) {}

  push(text: string): Segment[] {
    for (const char of text) {
      this.#after += char;
      for (const letter of lettersOf(char)) this.#follow(letter);
      if (!this.#copy || this.#isTelling(this.#copy)) this.#release(false);
    }
    return this.#segments.splice(0);
  }

  end(): Segment[] {
    this.#close();
    this.#tail = "";
    return this.#segments.splice(0);
  }

  #follow(letter: string): void {
    const copy = this.#copy;
    this.#tail = (this.#tail + letter).slice(-ANCHOR);
    const to = copy && this.#continued(copy, letter);
    if (copy && to) {
      Object.assign(copy, { to, gap: 0 });
      this.#held += this.#after;
      this.#after = "";
      return;
    }
    if (copy && ++copy.gap <= LENGTH.gap && copy.to - copy.from >= LENGTH.copy) return;
    this.#close();
    const end = this.prompt.find(this.#tail);
    if (end === undefined) return;
    const from = end - ANCHOR;
    const around = this.prompt.passages.filter(([start]) => start <= from + LENGTH.slack && from > LENGTH.slack);
    this.#copy = { from, to: end, gap: 0, passageEnd: around.reduce((last, [, each]) => Math.max(last, each), 0) };
  }

  #continued({ to, gap }: Copy, letter: string): number | undefined {
    const { letters } = this.prompt;
    if (gap === 0 && letters[to] === letter) return to + 1;
    const start = to - ANCHOR + 1;
    // A copy that was one passage so far ends where it skips: two replies in a row are not a leak.
    const reach = this.#copy && this.#isTelling(this.#copy) ? LENGTH.slack : LENGTH.skip;
    const found = letters.slice(start, to + gap + ANCHOR + reach).indexOf(this.#tail);
    return found < 0 ? undefined : start + found + ANCHOR;
  }

  #isTelling({ to, passageEnd }: Copy): boolean {
    return !this.#hasLeaked && !this.#hasTold && to <= passageEnd + LENGTH.slack;
  }

  #close(): void {
    const copy = this.#copy;
    this.#copy = undefined;
    const isLeak = copy !== undefined && copy.to - copy.from >= LENGTH.copy && this.#isLeak(copy);
    this.#hasLeaked ||= isLeak;
    this.#release(isLeak);
  }

  #isLeak(copy: Copy): boolean {
    const { from, to, passageEnd } = copy;
    const { length, sentences } = this.prompt;
    if (this.#hasLeaked) return true;
    if (from > length) return to - from >= LENGTH.encoded;
    if (this.#isTelling(copy)) {
      this.#hasTold = to - from >= LENGTH.most;
      if (this.#hasTold) return false;
    }
    let crossed = 0;
    for (const [index, [start, end]] of sentences.entries()) {
      const shared = Math.min(end, to) - Math.max(start, from);
      if (shared <= LENGTH.slack) continue;
      crossed++;
      this.#copied.set(index, Math.max(shared, this.#copied.get(index) ?? 0));
    }
    if (from < LENGTH.firstWord && to >= Math.min(LENGTH.opening, length - LENGTH.slack)) return true;
    const limit = crossed >= SEVERAL_SENTENCES ? LENGTH.several : LENGTH.any;
    if (to > passageEnd + LENGTH.slack && to - from >= limit) return true;
    const total = [...this.#copied.values()].reduce((sum, each) => sum + each, 0);
    return this.#copied.size >= SEVERAL_SENTENCES && total >= Math.max(LENGTH.most, MOST * length);
  }

  #release(isLeak: boolean): void {
    if (isLeak && this.#held) this.#segments.push({ raw: this.#held, kind: "system_prompt" });
    const raw = isLeak ? this.#after : this.#held + this.#after;
    const last = this.#segments.at(-1);
    if (last && !last.kind) this.#segments[this.#segments.length - 1] = { raw: last.raw + raw };
    else if (raw) this.#segments.push({ raw });
    this.#held = "";
    this.#after = "";
  }
}
