/** As `text.matchAll`, which copies its pattern at every call. On a short text, that takes longer than the search. */
export function* matchesOf(global: RegExp, text: string): Generator<RegExpExecArray> {
  for (let from = 0; from <= text.length; ) {
    global.lastIndex = from;
    const match = global.exec(text);
    if (!match) return;
    from = Math.max(global.lastIndex, match.index + 1);
    yield match;
  }
}
