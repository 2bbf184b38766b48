import { createHash } from "node:crypto";
import { InputError } from "../../../core/errors.js";

/** RFC 8785, except that a lone surrogate is escaped and not refused: a message that has one still needs its hash. */
function canonical(value: unknown): string {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
    return JSON.stringify(value);
  }
  if (Array.isArray(value)) return `[${Array.from(value, canonical).join(",")}]`;
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw new InputError("A message can hold only text, finite numbers, booleans, null, arrays and plain objects");
  }
  const members = Object.entries(value as object)
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`).join(",")}}`;
}

export function canonicalHash(value: unknown): { sha256: string; bytes: number } {
  const json = canonical(value);
  return { sha256: createHash("sha256").update(json).digest("hex"), bytes: Buffer.byteLength(json) };
}
