/** Keeps both ends, where a text usually says what it wants. */
export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)}\n[...]\n${text.slice(-length / 2)}`;
}
