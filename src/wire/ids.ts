import { randomBytes } from "node:crypto";

/** An id for something that the provider never made. Short, because OpenAI allows a call's id 40 characters. */
export function ownId(prefix: string, digits = randomBytes(10).toString("hex")): string {
  return `${prefix}_taintline${digits}`;
}

export function isOwnId(id: unknown): id is string {
  return typeof id === "string" && /^[a-z]+_taintline[0-9a-f]{20}$/.test(id);
}
