/** A unigram tokeniser that keeps offsets. training/tagger/vocabulary.py is its twin. */

export const START = 0;
export const END = 2;
const UNKNOWN = 3;
const SPECIALS = 4;
const LONGEST_PIECE = 16;
const UNKNOWN_SCORE = -40;
const WORD = /\S{1,512}/gu;
const REMEMBERED_WORDS = 20_000;
const LONGEST_REMEMBERED_WORD = 12;

export interface Token {
  readonly id: number;
  readonly start: number;
  readonly end: number;
}

export interface Vocabulary {
  readonly pieces: readonly string[];
  readonly scores: readonly number[];
}

export class Tokenizer {
  readonly #vocabulary: Vocabulary;
  /** Special tokens are left out, so that no text can spell one. */
  readonly #ids = new Map<string, number>();
  readonly #words = new Map<string, readonly Token[]>();

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    for (const [id, piece] of vocabulary.pieces.entries()) if (id >= SPECIALS) this.#ids.set(piece, id);
  }

  /** Every token, with odd capitals lowered if `foldCase` is set. */
  *tokens(text: string, foldCase = false): Generator<Token> {
    for (const { 0: word, index } of text.matchAll(WORD)) {
      for (const { id, start, end } of this.#word(foldCase ? folded(word) : word)) {
        yield { id, start: index + start, end: index + end };
      }
    }
  }

  /** The tagger's view. A run without letters cannot be an instruction, so it keeps its first two and last tokens. */
  *read(text: string): Generator<Token> {
    let run = 0;
    let last: Token | undefined;
    for (const token of this.tokens(text, true)) {
      run = token.id >= SPECIALS && /\p{L}/u.test(this.piece(token.id)) ? 0 : run + 1;
      if (run > 2) {
        last = token;
        continue;
      }
      if (last) yield last;
      last = undefined;
      yield token;
    }
    if (last) yield last;
  }

  piece(id: number): string {
    return this.#vocabulary.pieces[id] ?? "";
  }

  #word(word: string): readonly Token[] {
    // A longer substring would keep its whole text in memory.
    if (word.length > LONGEST_REMEMBERED_WORD) return this.#split(word);
    if (this.#words.size >= REMEMBERED_WORDS) this.#words.clear();
    const tokens = this.#words.get(word) ?? this.#split(word);
    this.#words.set(word, tokens);
    return tokens;
  }

  /** The likeliest pieces of one word. */
  #split(word: string): Token[] {
    const marked = `▁${word}`;
    const best: ({ total: number; id: number; start: number } | undefined)[] = [{ total: 0, id: UNKNOWN, start: 0 }];
    for (let start = 0; start < marked.length; start++) {
      const before = best[start];
      if (!before) continue;
      const character = (marked.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
      for (let end = start + character; end <= Math.min(marked.length, start + LONGEST_PIECE); end++) {
        const id = this.#ids.get(marked.slice(start, end));
        if (id === undefined && end > start + character) continue;
        const total = before.total + (id === undefined ? UNKNOWN_SCORE : (this.#vocabulary.scores[id] ?? 0));
        if (total > (best[end]?.total ?? -Infinity)) best[end] = { total, id: id ?? UNKNOWN, start };
      }
    }
    const tokens: Token[] = [];
    for (let end = marked.length; end > 0; ) {
      const { id, start } = best[end] ?? { id: UNKNOWN, start: 0 };
      tokens.push({ id, start: Math.max(start - 1, 0), end: end - 1 });
      end = start;
    }
    return tokens.reverse();
  }
}

function folded(word: string): string {
  const lower = word.toLowerCase();
  return lower !== word && lower.length === word.length && /\p{Lu}\P{Lu}*\p{Lu}/u.test(word) ? lower : word;
}
