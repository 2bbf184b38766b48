import type { Finding } from "../../core/decision.js";
import { isObject, type Json, type Path } from "../../core/json.js";
import { maskSensitive } from "../../detect/sensitive/mask.js";
import { textAt } from "../../text/redact.js";

const EXCERPT_LENGTH = 200;
const MAX_EXCERPTS = 8;
const MAX_KEYS = 64;
/** Masking sees this much around an excerpt, so that its edge cannot split a secret into something unrecognised. */
const BEFORE = 4096;
const AFTER = 400;

/** A key can hold an address, a secret or a whole injection. Only one that looks like a field's name is kept. */
function keyName(key: string): string {
  return /^[\p{L}_$][\p{L}\p{N}_$-]{0,39}$/u.test(key) && maskSensitive(key) === key ? key : "*";
}

export function namesOnly(path: Path): Path {
  return path.map((step) => (typeof step === "string" ? keyName(step) : step));
}

export function keyNames(content: Json): string[] | undefined {
  return isObject(content) ? Object.keys(content).slice(0, MAX_KEYS).map(keyName) : undefined;
}

/** The masked text from `start` on. `label` is the key that the text stands under, which may mark it as a secret. */
export function excerpt(text: string, start = 0, label = ""): string {
  const before = label + text.slice(Math.max(0, start - BEFORE), start);
  const masked = maskSensitive(before + text.slice(start, start + EXCERPT_LENGTH + AFTER));
  const maskedBefore = before && maskSensitive(before);
  let from = 0;
  while (from < maskedBefore.length && maskedBefore[from] === masked[from]) from++;
  return masked.slice(from, from + EXCERPT_LENGTH);
}

export interface Excerpt {
  /** The index of the finding that it shows. Without one, it is the opening of the content. */
  readonly finding?: number;
  readonly text: string;
}

export function excerptsOf(content: Json, text: string, findings: readonly Finding[]): Excerpt[] {
  const excerpts: Excerpt[] = [{ text: excerpt(text) }];
  for (const [index, { path = [], span, inKey }] of findings.entries()) {
    if (excerpts.length === MAX_EXCERPTS) break;
    if (!span && path.length === 0) continue;
    const whole = textAt(content, { path, inKey });
    if (whole === "") continue;
    const key = inKey ? undefined : path.findLast((step) => typeof step === "string");
    const label = key === undefined ? "" : `${key.slice(-BEFORE)}: `;
    excerpts.push({ finding: index, text: excerpt(whole, span?.[0], label) });
  }
  return excerpts;
}
