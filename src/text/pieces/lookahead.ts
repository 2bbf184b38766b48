/** A computation that pauses whenever it needs input that has not arrived. */
export type Waiting<T> = Generator<void, T, void>;

/** The most characters that a link or a run of invisible characters may keep waiting. */
export const MAX_WAIT = 8192;

/** The characters of a stream that have not been handed on yet. */
export class Lookahead {
  #characters: string[] = [];
  #next = 0;
  #halfPair = "";
  #hasEnded = false;

  add(text: string, isLast: boolean): void {
    const whole = this.#halfPair + text;
    this.#halfPair = !isLast && /[\ud800-\udbff]/.test(whole.slice(-1)) ? whole.slice(-1) : "";
    if (this.#next * 2 > this.#characters.length) {
      this.#characters = this.#characters.slice(this.#next);
      this.#next = 0;
    }
    for (const character of this.#halfPair ? whole.slice(0, -1) : whole) this.#characters.push(character);
    this.#hasEnded = isLast;
  }

  /** The character at an offset, if it has arrived. Empty past the end of the stream. */
  peek(offset: number): string | undefined {
    return this.#characters[this.#next + offset] ?? (this.#hasEnded ? "" : undefined);
  }

  *at(offset: number): Waiting<string> {
    for (;;) {
      const character = this.peek(offset);
      if (character !== undefined) return character;
      yield;
    }
  }

  /** The first offset from `start` whose character does not match, or `limit`. */
  *skip(start: number, pattern: RegExp, limit = MAX_WAIT): Waiting<number> {
    let offset = start;
    while (offset < limit && pattern.test(this.peek(offset) ?? (yield* this.at(offset)))) offset++;
    return offset;
  }

  /** Ignores case, and waits no longer than the first difference. */
  *startsWith(word: string): Waiting<boolean> {
    for (let offset = 0; offset < word.length; offset++) {
      if ((yield* this.at(offset)).toLowerCase() !== word[offset]) return false;
    }
    return true;
  }

  slice(start: number, end: number): string {
    return this.#characters.slice(this.#next + start, this.#next + end).join("");
  }

  advance(count: number): void {
    this.#next += count;
  }
}
