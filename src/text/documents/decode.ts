export const UNDECODABLE = "a file that is not text, or is text in an encoding that it does not name";

const TO_KANJI = "\x1b$B";

function markedEncoding(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return undefined;
}

/** Nothing when the bytes are not valid in the charset, or the charset is unknown. */
export function decodeAs(bytes: Buffer, charset: string): string | undefined {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text in the encoding that its byte-order mark or its label names, or else UTF-8. Nothing is guessed. */
export function decodeText(bytes: Buffer, charset?: string): string | undefined {
  const marked = markedEncoding(bytes);
  // Seven-bit Japanese is valid UTF-8, in which it is no words.
  if (!marked && !/^(?:cs)?iso-?2022/i.test(charset ?? "") && bytes.includes(TO_KANJI)) return undefined;
  if (!marked) return decodeAs(bytes, charset ?? "utf-8");
  // The mark of UTF-32 begins with that of UTF-16.
  return bytes[2] === 0 && bytes[3] === 0 ? undefined : decodeAs(bytes, marked);
}

/** Many binary files are valid UTF-8, and give themselves away by their zeros. */
export function plainText(bytes: Buffer, charset?: string): string | undefined {
  const text = decodeText(bytes, charset);
  return text?.includes("\0") ? undefined : text;
}

export function charsetOf(mediaType = ""): string | undefined {
  return /;\s*charset="?([\w:.-]+)/i.exec(mediaType)?.[1];
}
