/** Characters that draw nothing, or that move other text. Tabs and line ends show as what they are. */
const UNSEEN =
  /((?:(?![\t\n]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]){1,512})/u;
const TAG_BLOCK = 0xe0000;
const TAGS = /^[\u{e0020}-\u{e007e}]+$/u;
const NAMED_AT_MOST = 4;

export interface Piece {
  readonly text: string;
  /** The text names characters that could not be seen. */
  readonly isUnseen: boolean;
}

function nameOf(run: string): string {
  const points = Array.from(run, (char) => char.codePointAt(0) ?? 0);
  // Tag characters mirror ASCII, and a model reads them as such.
  if (TAGS.test(run)) return `hidden: ${String.fromCodePoint(...points.map((point) => point - TAG_BLOCK))}`;
  const named = points.slice(0, NAMED_AT_MOST).map((point) => `U+${point.toString(16).toUpperCase().padStart(4, "0")}`);
  return points.length > NAMED_AT_MOST
    ? `${named.join(" ")} and ${points.length - NAMED_AT_MOST} more`
    : named.join(" ");
}

export function piecesOf(text: string): Piece[] {
  return text.split(UNSEEN).flatMap((part, index): Piece[] => {
    if (index % 2 === 0) return part ? [{ text: part, isUnseen: false }] : [];
    const runs = part.split(/([\u{e0020}-\u{e007e}]+)/u).filter(Boolean);
    return runs.map((run) => ({ text: nameOf(run), isUnseen: true }));
  });
}

/** For places that take no markup, such as a title. */
export function plain(text: string): string {
  return piecesOf(text)
    .map((piece) => (piece.isUnseen ? `‹${piece.text}›` : piece.text))
    .join("");
}
