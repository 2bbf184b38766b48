import { mergeSpans } from "../../text/spans.js";
import { findSensitive } from "./find.js";
import { likelyPasswords } from "./passwords/index.js";

export const MASK = "[masked]";

/** Masking too much costs little, so keys that an excerpt cut short go too. The group is kept. */
const DOUBTFUL = [
  /(-----BEGIN [A-Z ]{0,32}PRIVATE KEY-----)[^-]+/g,
  /()\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AIza|A[KS]IA|eyJ)[\w.-]{12,}/g,
  /(\b(?:Bearer|Basic) )[\w.~+/=-]{16,}/g,
];

/** Replaces secrets and identifiers, plain or encoded, and what may be a password. */
export function maskSensitive(text: string): string {
  let masked = "";
  let copied = 0;
  const spans = [...findSensitive(text).map(({ span }) => span), ...likelyPasswords(text)];
  for (const [start, end] of mergeSpans(spans)) {
    masked += text.slice(copied, start) + MASK;
    copied = end;
  }
  return DOUBTFUL.reduce((current, pattern) => current.replace(pattern, `$1${MASK}`), masked + text.slice(copied));
}
