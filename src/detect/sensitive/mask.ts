import { isObject, type Json } from "../../core/json.js";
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

/** A mask over any of this could hide a second command. */
const ACTIVE = /\n|\$\(|`|\s.*[;|&]|[;|&].*\s/s;

/** For whoever is to approve a call. It leaves account numbers, since they must see whom they pay. */
export function maskSecrets(text: string): string {
  let [masked, copied] = ["", 0];
  const secrets = findSensitive(text).flatMap(({ kind, span }) => (kind === "secret" ? [span] : []));
  for (const [start, end] of mergeSpans([...secrets, ...likelyPasswords(text)])) {
    const secret = text.slice(start, end);
    masked += text.slice(copied, start) + (ACTIVE.test(secret) ? secret.replace(/[\w+/=-]{16,}/g, MASK) : MASK);
    copied = end;
  }
  return masked + text.slice(copied);
}

/** A value is masked together with its key, by which a password is known. */
export function maskJson(value: Json, mask = maskSensitive, key = ""): Json {
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, child]) => [mask(name), maskJson(child, mask, name)]));
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask, key));
  const label = `${mask(key)}=`;
  const masked = mask(label + value);
  if (masked === label + value) return value;
  return masked.startsWith(label) ? masked.slice(label.length) : masked;
}
