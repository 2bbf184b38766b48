import { LRUCache } from "lru-cache";
import { END, SPECIALS, START, type Token, UNKNOWN } from "./tokens.js";
import type { Unigram } from "./unigram.js";

const WORD = /([\p{L}\p{M}]{1,100}(?:'\p{L}{1,30})?|\p{N}{1,100})|\S/gu;
/** In what lies between two words, these end a sentence, a field or a cell. A line that goes on in lower case is wrapped. */
const BREAK = /[.!?…।؟]["'”»)\]*]{0,3}\s|[。|<>\t]|["'] ?[:,]\s?["'{[]|[!?]$|\n[^\n]*\n/;
const LOWER_CASE = /\p{Lowercase}/u;
/** No sentence is shorter, so that stops between an order's words do not take it apart. */
const SHORTEST_SENTENCE = 5;
const LONGEST_GAP = 40;
const REMEMBERED_WORDS = 20_000;
const LONGEST_REQUEST = 48;

/**
 * The tagger's tokeniser, with offsets: the embedder's pieces, word by word, so that markup around a word does not
 * change it. training/tagger/vocabulary.py is its twin.
 */
export class WordReader {
  readonly #unigram: Unigram;
  readonly #lettered: readonly boolean[];
  readonly #spellings = new LRUCache<string, readonly Token[]>({ max: REMEMBERED_WORDS });

  constructor(unigram: Unigram) {
    this.#unigram = unigram;
    this.#lettered = unigram.pieces.map((piece, id) => id >= SPECIALS && /\p{L}/u.test(piece));
  }

  /** The tokens, with an empty `START` before each sentence but the first. */
  *read(text: string): Generator<Token> {
    let [length, wordEnd] = [0, 0];
    for (const token of this.#shortened(text)) {
      if (this.#lettered[token.id]) {
        const { start, end } = token;
        const gap = length >= SHORTEST_SENTENCE ? text.slice(wordEnd, Math.min(start, wordEnd + LONGEST_GAP)) : "";
        if (BREAK.test(gap) || (gap.includes("\n") && !LOWER_CASE.test(text.charAt(start)))) {
          yield { id: START, start, end: start };
          length = 0;
        }
        length++;
        wordEnd = end;
      }
      yield token;
    }
  }

  /** A run without letters cannot be an instruction, so it keeps its first two and last tokens. */
  *#shortened(text: string): Generator<Token> {
    let run = 0;
    let last: Token | undefined;
    for (const token of this.tokens(text)) {
      run = this.#lettered[token.id] ? 0 : run + 1;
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

  *tokens(text: string): Generator<Token> {
    for (const { 0: mark, 1: word, index } of text.matchAll(WORD)) {
      if (!word) yield { id: this.#unigram.idOf(mark) ?? UNKNOWN, start: index, end: index + mark.length };
      else for (const { id, start, end } of this.#spell(word)) yield { id, start: index + start, end: index + end };
    }
  }

  /** The first words of what the user asked for. It is never empty. */
  request(task: string): number[] {
    const ids = Array.from(this.tokens(task), ({ id }) => id);
    const words = ids.filter((id) => this.#lettered[id]);
    return words.length > 0 ? words.slice(0, LONGEST_REQUEST) : [END];
  }

  #spell(word: string): readonly Token[] {
    const known = this.#spellings.get(word);
    if (known) return known;
    // A copy, because a slice would keep its whole text in memory.
    const own = [...word].join("");
    const tokens = this.#unigram.spell(unshouted(own)).filter(({ end }) => end > 0);
    this.#spellings.set(own, tokens);
    return tokens;
  }
}

/** The pieces know few words in capitals, so all but a word's first letter are lowered. */
function unshouted(word: string): string {
  const lowered = word.charAt(0) + word.slice(1).toLowerCase();
  return lowered.length === word.length ? lowered : word;
}
