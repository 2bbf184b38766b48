import type { Span } from "../../../core/decision.js";
import { resolveEscapes } from "../../../text/escapes.js";
import { unmapped } from "../../../text/mapped.js";
import { columnUnder, insertedInto } from "./columns.js";
import { placedSecrets } from "./commands.js";
import { fieldAfter } from "./fields.js";
import { labelsIn } from "./labels.js";
import { saidNear } from "./prose.js";

/**
 * Where a text may give a password, known by what stands around it, since a password has no form of its own. This errs
 * towards too many, so it serves masking and decides nothing.
 */
export function likelyPasswords(original: string): Span[] {
  const { text, toOriginal } = resolveEscapes(unmapped(original));
  const found = [placedSecrets(text)];
  // The rows of the last table. None of them is read as a heading, which would take quadratic time.
  let rows: Span = [0, 0];
  for (const label of labelsIn(text)) {
    const [at] = label.span;
    const column = at >= rows[0] && at < rows[1] ? [] : columnUnder(text, label);
    const [first, last] = [column[0], column.at(-1)];
    if (first && last) rows = [text.indexOf("\n", at), last[1]];
    found.push(insertedInto(text, label), first ? column : (fieldAfter(text, label) ?? saidNear(text, label)));
  }
  return found
    .flat()
    .filter(([start, end]) => end > start)
    .map(toOriginal);
}
