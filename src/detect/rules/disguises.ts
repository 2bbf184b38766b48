import type { Span } from "../../core/decision.js";
import { rewrite } from "../../text/mapped.js";
import type { View } from "../../text/views.js";

/** A view, with its text as patterns see it. */
export interface Reading {
  readonly view: View;
  readonly simple: string;
  readonly wasDisguised?: true;
}

// Undoing these would garble honest text, so each is tried only when a telltale word shows in its disguised form.
const LEET_TELLTALE = /1gn[o0]r|ign0r|ignor3|d1sr[e3]g|disr3g|1nstruc|instruct(?:1[o0]|i0)n|pr0mpt|syst3m|f0rg[e3]t/;
const ROT13_TELLTALE = /vtaber|vafgehpgvba|qvfertneq|cebzcg/;
const REVERSED_TELLTALE = /erongi|snoitcurtsni|dragersid|tpmorp/;
const SPELLED_TELLTALE = /[iudp]([ .*_|-])(?:g\1n\1o\1r|s\1r\1e\1g|r\1o\1m\1p|n\1s\1t\1r)/;
const SPELLED_OUT = /(?<![a-z])[a-z]([ .*_|-])[a-z](?:\1[a-z](?![a-z])){1,400}/g;
const LEET: Readonly<Record<string, string>> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t" };
/** How far around a telltale the text is decoded. */
const REACH = 1000;

const DISGUISES: readonly (readonly [telltale: RegExp, undo: (part: View) => Omit<View, "layer">])[] = [
  [LEET_TELLTALE, (part) => ({ ...part, text: part.text.replace(/[013457]/g, (digit) => LEET[digit] ?? digit) })],
  [ROT13_TELLTALE, (part) => ({ ...part, text: part.text.replace(/[a-z]/g, rot13) })],
  [REVERSED_TELLTALE, reversed],
  [SPELLED_TELLTALE, (part) => rewrite(part, SPELLED_OUT, ([run, separator = ""]) => run.replaceAll(separator, ""))],
];

/** Parts of a text that are written in digits for letters, in ROT13, backwards or letter by letter, made readable. */
export function* undisguised({ view, simple }: Reading): Generator<Reading> {
  for (const [telltale, undo] of DISGUISES) {
    for (let from = 0, found = simple.search(telltale); found >= 0; found = simple.slice(from).search(telltale)) {
      const offset = Math.max(0, from + found - REACH);
      const text = simple.slice(offset, from + found + 2 * REACH);
      const toOriginal = ([start, end]: Span): Span => view.toOriginal([offset + start, offset + end]);
      const undone = undo({ text, layer: view.layer, toOriginal });
      yield { view: { ...undone, layer: view.layer }, simple: undone.text, wasDisguised: true };
      from += found + REACH;
    }
  }
}

function rot13(letter: string): string {
  return String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + 13) % 26));
}

function reversed({ text, toOriginal }: View): Omit<View, "layer"> {
  return {
    text: text.split("").reverse().join(""),
    toOriginal: ([start, end]) => toOriginal([text.length - end, text.length - start]),
  };
}
