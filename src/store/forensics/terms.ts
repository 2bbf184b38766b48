import { addressesIn, domainOf, hostOf } from "../../text/addresses.js";
import { toColumn } from "../database/tables.js";

/** `named` is an address inside a flagged span. `is` marks a property, such as `flagged`. */
export type TermKind = "destination" | "named" | "source" | "endUser" | "traceId" | "category" | "is";

const ADDRESS_KINDS: readonly TermKind[] = ["destination", "named", "source"];

/** One spelling for an address, however it was typed or pasted. */
export function foldAddress(text: string): string {
  const folded = text.trim().toLowerCase();
  if (/^(?:[a-z]{2}\d\d[a-z\d ]+|\+[\d ().-]+)$/.test(folded)) return folded.replaceAll(/[ ().-]/g, "");
  return folded.replace(/^(?:https?:\/\/|mailto:)?(?:www\.)?/, "").replace(/\/$/, "");
}

export function termOf(kind: TermKind, value: string): string {
  return toColumn(`${kind}:${ADDRESS_KINDS.includes(kind) ? foldAddress(value) : value.trim()}`);
}

/** An address is also found without its query, by its host and by its domain. */
export function addressTerms(kind: TermKind, text: string): string[] {
  const [address] = addressesIn(text);
  const host = address && hostOf(address);
  const wider = host ? [address.text.replace(/[?#].*/s, ""), host, domainOf(host)] : [];
  return [text, ...wider].map((value) => termOf(kind, value));
}
