/** What lies between two sentences, lines, table cells, tags, or fields of a record. */
const BREAK =
  /[\n\r]+|(?<=[.!?؟।])["'”’)\]*]{0,3}(?=\s)|(?<=[。！？])|(?<=["']\s?:\s?["'])|(?=["'][\]}]{0,4},\s?[{["'])|(?=["'][\]}])|(?= \| )|(?<=>)(?=\s?<)/g;

/** The offsets at which a sentence may begin, rising. */
export function sentenceStarts(text: string): number[] {
  return Array.from(text.matchAll(BREAK), (match) => match.index + match[0].length);
}
