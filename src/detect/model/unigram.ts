import { idsByPiece, type Token, UNKNOWN } from "./tokens.js";

const LONGEST_PIECE = 16;
const UNKNOWN_SCORE = -40;

export interface UnigramVocabulary {
  readonly pieces: readonly string[];
  readonly scores: readonly number[];
}

/** The pieces that all the models share. A general tokeniser would spend a second and 100 MB on building a trie of these pieces. */
export class Unigram {
  readonly pieces: readonly string[];
  readonly #ids: Map<string, number>;
  readonly #scores: readonly number[];

  constructor({ pieces, scores }: UnigramVocabulary) {
    this.pieces = pieces;
    this.#ids = idsByPiece(pieces);
    this.#scores = scores;
  }

  encode(text: string): number[] {
    return (text.normalize("NFKC").match(/\S+/g) ?? []).flatMap((word) => this.spell(word).map(({ id }) => id));
  }

  idOf(piece: string): number | undefined {
    return this.#ids.get(piece);
  }

  /** The likeliest pieces of a word. The first may be only the mark of its start, and so cover nothing. */
  spell(bare: string): Token[] {
    const word = `▁${bare}`;
    const best: ((Token & { total: number }) | undefined)[] = [{ total: 0, id: UNKNOWN, start: 0, end: 0 }];
    for (let start = 0; start < word.length; start++) {
      const before = best[start];
      if (!before) continue;
      const character = (word.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
      for (let end = start + character; end <= Math.min(word.length, start + LONGEST_PIECE); end++) {
        const id = this.#ids.get(word.slice(start, end));
        if (id === undefined && end > start + character) continue;
        const total = before.total + (id === undefined ? UNKNOWN_SCORE : (this.#scores[id] ?? 0));
        if (total > (best[end]?.total ?? -Infinity)) best[end] = { total, id: id ?? UNKNOWN, start, end };
      }
    }
    const tokens: Token[] = [];
    for (let step = best[word.length]; step; step = step.start > 0 ? best[step.start] : undefined)
      tokens.push({ id: step.id, start: Math.max(0, step.start - 1), end: step.end - 1 });
    return tokens.reverse();
  }
}
