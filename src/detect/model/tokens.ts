/** The first rows of the vocabulary. Tokenisers never look these up, so no text can spell one. */
export const START = 0;
export const END = 2;
export const UNKNOWN = 3;
export const SPECIALS = 4;

export interface Token {
  readonly id: number;
  readonly start: number;
  readonly end: number;
}

export function idsByPiece(pieces: readonly string[]): Map<string, number> {
  const ids = new Map<string, number>();
  for (const [id, piece] of pieces.entries()) if (id >= SPECIALS) ids.set(piece, id);
  return ids;
}
