import { mergeSpans } from "../../text/spans.js";
import { findSensitive } from "./find.js";

export const MASK = "[masked]";

/** Masking too much costs little, so weak passwords and keys that an excerpt cut short go too. The group is kept. */
const DOUBTFUL = [
  /(-----BEGIN [A-Z ]{0,32}PRIVATE KEY-----)[^-]+/g,
  /()\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AIza|A[KS]IA|eyJ)[\w.-]{12,}/g,
  /(\b(?:Bearer|Basic) )[\w.~+/=-]{16,}/g,
  /((?:password|passwd|secret|token|api[_-]?key)\\?["']?[ \t]{0,4}[:=][ \t]{0,4}\\?["']?)[^\s"',;&\\]{4,}/gi,
  /(:\/\/[^\s:/@]{1,64}:)[^\s/@]{1,256}(?=@)/g,
];

/** Replaces secrets and identifiers, plain or encoded. */
export function maskSensitive(text: string): string {
  let masked = "";
  let copied = 0;
  for (const [start, end] of mergeSpans(findSensitive(text).map(({ span }) => span))) {
    masked += text.slice(copied, start) + MASK;
    copied = end;
  }
  return DOUBTFUL.reduce((current, pattern) => current.replace(pattern, `$1${MASK}`), masked + text.slice(copied));
}
