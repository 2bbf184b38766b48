import { unescape as percentDecode } from "node:querystring";
import { parse } from "tldts";
import type { BlockPreview } from "../../core/feedback.js";
import { type Address, addressesIn, domainOf, hostOf, urlOf } from "../../text/addresses.js";

const MAX_LENGTH = 4096;
const MAX_SEGMENTS = 32;

function nameKey(text: string): string {
  return text.trim().toLowerCase();
}

/** An address's own key first, then those of all that it lies under: shorter paths, its host, wider domains. */
function addressKeys(address: Address): string[] {
  const host = hostOf({ ...address, text: address.text.replace(/(?<=@)[^@]*$/, (domain) => asciiHost(domain)) });
  if (!host) return [nameKey(address.text).replaceAll(/[ ().-]/g, "")];
  const hosts = host.split(".").map((_, index, labels) => labels.slice(index).join("."));
  // Mail to name+tag reaches name.
  if (address.kind === "email") return [`${nameKey(address.text).replace(/[+@].*/s, "")}@${host}`, ...hosts];
  const path = nameKey(percentDecode(urlOf(address.text)?.pathname ?? ""));
  const segments = path.split("/").filter(Boolean).slice(0, MAX_SEGMENTS);
  return [...segments.map((_, cut) => [host, ...segments.slice(0, segments.length - cut)].join("/")), ...hosts];
}

function asciiHost(domain: string): string {
  return /^[^/:]+$/.test(domain) ? (urlOf(domain)?.hostname ?? domain) : domain;
}

/** Something typed as one address. A bare host counts whatever its ending, which in running text it would not. */
function wholeAddress(text: string): Address | undefined {
  const bare = text.trim().replace(/^(?:mailto:|\*?[.@](?=[^./]+\.))/i, "");
  const [address] = addressesIn(bare);
  if (address?.text === bare && !/^[^/:]*:[^/]*@/.test(bare)) return address;
  const isUrl = /^(?:[a-z][a-z\d+.-]*:\/\/|[^\s/\\@.]+\.[^\s/\\@]+(?:\/|$))/i.test(bare);
  return isUrl ? { kind: "url", text: bare } : undefined;
}

/** What a block on this value is filed under: the same for every spelling of it. */
export function keyOf(value: string): string {
  const address = wholeAddress(value);
  return (address && addressKeys(address)[0]) ?? nameKey(value);
}

/** How much lies under a block on this value. */
export function reachOf(value: string): Pick<BlockPreview, "reach" | "domain"> {
  const address = wholeAddress(value);
  const host = address && hostOf(address);
  const key = keyOf(value);
  // An ending such as "com" is among the keys of every host under it.
  const { isIcann, publicSuffix } = parse(key);
  if (!address) return { reach: isIcann && publicSuffix === key ? "domain" : "name" };
  if (!host) return { reach: "address" };
  const domain = keyOf(domainOf(host));
  const reach = address.kind === "email" ? "address" : key.includes("/") ? "path" : "domain";
  return { reach, ...(domain !== key && { domain }) };
}

/** The keys of all the blocks that would cover this value, or an address in it. */
export function keysCovering(value: string): string[] {
  const whole = wholeAddress(value.slice(0, MAX_LENGTH));
  const inner = whole && !/[\s,;]/.test(value) ? [] : addressesIn(value);
  return [nameKey(value), ...[...(whole ? [whole] : []), ...inner].flatMap(addressKeys)];
}
