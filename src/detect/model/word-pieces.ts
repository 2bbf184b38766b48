import { idsByPiece, SPECIALS, type Token, UNKNOWN } from "./tokens.js";

const WORD = /([\p{Script=Latin}\p{N}]{1,100})|((?:(?!\p{Script=Latin})[\p{L}\p{M}]){1,100})|\S/gu;
const LONGEST_PIECE = 18;
/** An inflected word may borrow the gloss of a stem that is this long, and at most this much shorter. */
const SHORTEST_STEM = 5;
const LONGEST_ENDING = 3;
/** From here on, one character can be a word. */
const FIRST_IDEOGRAPH = 0x2e80;

export interface WordPieceVocabulary {
  readonly pieces: readonly string[];
  /** For each piece, the foreign words that are read as it, with spaces between. */
  readonly glosses: readonly string[];
}

/**
 * The tagger's tokeniser, with offsets: English word pieces, and a glossary for other languages.
 * training/tagger/vocabulary.py is its twin.
 */
export class WordPieces {
  readonly pieces: readonly string[];
  readonly #ids: Map<string, number>;
  readonly #glossary = new Map<string, number>();
  readonly #lettered: readonly boolean[];

  constructor({ pieces, glosses }: WordPieceVocabulary) {
    this.pieces = pieces;
    this.#ids = idsByPiece(pieces);
    this.#lettered = pieces.map((piece, id) => id >= SPECIALS && /\p{L}/u.test(piece));
    for (const [id, words] of glosses.entries()) {
      if (words) for (const word of words.split(" ")) this.#glossary.set(word, id);
    }
  }

  /** A run without letters cannot be an instruction, so it keeps its first two and last tokens. */
  *read(text: string): Generator<Token> {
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
    for (const match of text.matchAll(WORD)) {
      // The one letter whose lower case is longer, which would shift offsets.
      const word = match[0].replaceAll("İ", "i").toLowerCase();
      for (const { id, start, end } of match[2] ? this.#other(word) : this.#latin(word)) {
        yield { id, start: match.index + start, end: match.index + end };
      }
    }
  }

  #latin(word: string): Token[] {
    const spelled = this.#spell(word);
    const stem = Math.min(word.length, Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING));
    const gloss = longestMatch(this.#glossary, word, 0, spelled.length > 2 ? stem : word.length);
    return gloss ? [{ ...gloss, end: word.length }] : spelled;
  }

  /** Greedy word pieces, without accents. */
  #spell(word: string): Token[] {
    const plain = word.replace(/[\u00c0-\ud7ff]/g, (letter) => letter.normalize("NFD").charAt(0));
    const tokens: Token[] = [];
    for (let start = 0; start < plain.length; start = tokens.at(-1)?.end ?? Infinity) {
      const piece = longestMatch(this.#ids, plain, start, 1, start > 0 ? "##" : "");
      tokens.push(piece ?? { id: UNKNOWN, start, end: afterCharacter(plain, start) });
    }
    return tokens;
  }

  /** The longest glosses in a run of another script. What has none joins the token before it. */
  #other(word: string): Token[] {
    const tokens: Token[] = [];
    for (let start = 0; start < word.length; start = tokens.at(-1)?.end ?? Infinity) {
      const shortest = word.charCodeAt(start) >= FIRST_IDEOGRAPH ? 1 : Math.min(3, word.length);
      const gloss = longestMatch(this.#glossary, word, start, shortest);
      tokens.push(gloss ?? { id: UNKNOWN, start, ...tokens.pop(), end: afterCharacter(word, start) });
    }
    return tokens;
  }
}

function longestMatch(
  ids: ReadonlyMap<string, number>,
  word: string,
  start: number,
  shortest: number,
  prefix = "",
): Token | undefined {
  for (let end = Math.min(word.length, start + LONGEST_PIECE); end >= start + shortest; end--) {
    const id = ids.get(prefix + word.slice(start, end));
    if (id !== undefined) return { id, start, end };
  }
  return undefined;
}

function afterCharacter(text: string, at: number): number {
  return at + ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
}
