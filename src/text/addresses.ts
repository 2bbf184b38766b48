import { parse } from "tldts";
import type { AddressKind } from "../core/call-facts.js";
import { matchesOf } from "./matches.js";

export type { AddressKind };

export interface Address {
  readonly kind: AddressKind;
  readonly text: string;
}

const LABEL = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}-]{0,62}`;
const STREETS =
  "Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Way|Drive|Boulevard|Blvd|Square|Court|Place|Close|Row|Terrace|Quay|Wharf|Yard|Park";
const ADDRESS = new RegExp(
  [
    String.raw`(?<email>(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]{1,64}@(?:${LABEL}\.){1,8}${LABEL})`,
    String.raw`(?<url>(?<![a-z])(?:https?|ftps?|wss?|s3|gs):\/\/(?:\[[\da-fA-F:.]{2,45}\][^\s<>"'\x60)\]]*|[^\s<>"'\x60)\]]+))`,
    String.raw`(?<host>(?<![\p{L}\p{N}@._/\\-])(?:${LABEL}\.){1,8}\p{L}{2,24}(?![\p{L}\p{N}_(@-])(?:[:/][^\s<>"'\x60)\]]+)?)`,
    String.raw`(?<account>\b(?:[A-Z]{2}\d{2}(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){3,7}(?: [A-Z\d]{1,3})?)|0x[\da-fA-F]{40}|bc1[a-z\d]{25,60})\b)`,
    String.raw`(?<postal>\b\d{1,5}[a-z]? (?:\p{Lu}[\p{L}']{1,24} ){1,3}(?:${STREETS})\b|\b(?:Via|Rue|Calle|Rua|Avenida|Corso) (?:\p{L}{1,24} ){1,4}\d{1,4}\b|(?<!\p{L})\p{Lu}\p{Ll}{2,24}(?:stra(?:ße|sse|at)|weg|gasse|laan) \d{1,4}\b)`,
    String.raw`(?<phone>(?<![\w+])\+\d(?:[ ().-]{0,2}\d){7,14}\b)`,
  ].join("|"),
  "gu",
);
/** Without a scheme or `www.`, most other endings are more often a file type or an attribute than a domain. */
const USUAL_ENDINGS =
  /^(?:com|org|net|io|co|ai|app|dev|edu|gov|info|biz|xyz|top|site|online|me|ru|cn|uk|de|fr|ch|nl|eu|ly|example|test|invalid)$/i;

function isHost(text: string): boolean {
  return /^www\./i.test(text) || USUAL_ENDINGS.test(text.split(/[:/]/, 1)[0]?.split(".").at(-1) ?? "");
}

export function addressesIn(text: string): Address[] {
  const addresses: Address[] = [];
  for (const { 0: match, groups = {} } of matchesOf(ADDRESS, text)) {
    if (groups.host && !isHost(match)) continue;
    const kind = (["email", "account", "phone", "postal"] as const).find((each) => groups[each]) ?? "url";
    addresses.push({ kind, text: match.replace(/[.,;:!?]{1,3}$/, "") });
  }
  return addresses;
}

export function urlOf(text: string): URL | null {
  return URL.parse(/^[a-z][a-z\d+.-]{0,15}:\/\//i.test(text) ? text : `https://${text}`);
}

/** The host of a URL or mail address, without `www.`. */
export function hostOf({ kind, text }: Address): string | undefined {
  const host =
    kind === "email" ? text.slice(text.lastIndexOf("@") + 1) : kind === "url" ? urlOf(text)?.hostname : undefined;
  return host?.toLowerCase().replace(/^www\.|\.$/g, "");
}

/** Who owns a host. Each site on a shared hosting domain counts as its own. */
export function domainOf(host: string): string {
  return parse(host, { allowPrivateDomains: true }).domain ?? host;
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|.+\.localhost|127(?:\.\d{1,3}){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f:]+\])$/.test(host);
}

export function domainsIn(text: string): string[] {
  return addressesIn(text)
    .flatMap((address) => hostOf(address) ?? [])
    .map(domainOf);
}

export function withoutAddresses(text: string, replacement = " "): string {
  return text.replace(/\S+/g, (word) => (/\w[@/.]\w|[A-Za-z]-\d/.test(word) ? replacement : word));
}
