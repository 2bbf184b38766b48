import type { Span } from "../core/decision.js";

/** A long text's part, with enough on either side to judge what stands at its edges. */
export interface Window {
  readonly whole: Span;
  /** These follow each other without gap or overlap. */
  readonly core: Span;
}

/** Both count visible characters, so that padding cannot push the words of a sentence into different windows. */
export const CORE = 131_072;
const MARGIN = 4096;
const LETTER = /[^\P{L}\p{Default_Ignorable_Code_Point}]/u;

function isVisible(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 0x80 ? code > 0x20 && code < 0x7f : LETTER.test(text.charAt(at));
}

function after(text: string, from: number, visible: number): number {
  if (text.length - from <= visible) return text.length;
  let at = from;
  for (let seen = 0; seen < visible && at < text.length; at++) if (isVisible(text, at)) seen++;
  return at;
}

/** Every edge follows a visible character, so none splits a surrogate pair. */
export function* windowsOf(text: string): Generator<Window> {
  for (let from = 0, start = 0; ; ) {
    const nextFrom = after(text, start, CORE);
    const end = after(text, nextFrom, MARGIN);
    const to = after(text, end, MARGIN);
    if (to === text.length) return yield { whole: [from, to], core: [start, to] };
    yield { whole: [from, to], core: [start, end] };
    [from, start] = [nextFrom, end];
  }
}
