import { distance } from "fastest-levenshtein";
import { type Address, addressesIn, domainOf, hostOf, urlOf } from "../text/addresses.js";
import { fold } from "../text/fold.js";

/** Anyone can get an address at these, so sharing one proves nothing. */
const PUBLIC_MAIL =
  /^(?:g(?:oogle)?mail|outlook|hotmail|live|msn|yahoo|ymail|icloud|me|aol|proton(?:mail)?|pm|gmx|web|mail|yandex|qq|163|zoho|fastmail)\./;

function canonical(destination: string): string {
  const [address] = addressesIn(destination);
  if (address?.text !== destination.trim()) return destination.trim().toLowerCase();
  if (address.kind !== "url") return address.kind === "email" ? address.text.toLowerCase() : fold(address.text);
  return `${hostOf(address)}${urlOf(address.text)?.pathname.replace(/\/$/, "")}`;
}

export function sameDestination(a: string, b: string): boolean {
  return canonical(a) === canonical(b);
}

/** An entry is a destination, a URL with everything below it, `@domain` for its mail, or `*.domain` for its hosts. */
export function isListed(destination: string, entries: readonly string[]): boolean {
  if (entries.length === 0) return false;
  const place = canonical(destination);
  const [address] = addressesIn(destination);
  const host = address?.text === destination.trim() ? hostOf(address) : undefined;
  return entries.some((entry) => {
    const listed = entry.trim().toLowerCase();
    if (listed.startsWith("*.")) return `.${host}`.endsWith(listed.slice(1));
    if (/^\*?@.*\./.test(listed)) return address?.kind === "email" && host === listed.split("@")[1];
    return place === canonical(entry) || (address?.kind === "url" && place.startsWith(`${canonical(entry)}/`));
  });
}

/** Folds the letters that are mistaken for one another in print as well. */
function skeleton(text: string): string {
  return fold(text).replaceAll("rn", "m").replaceAll("vv", "w").replace(/[1i]/g, "l").replaceAll("0", "o");
}

function resembles(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 12) return false;
  return skeleton(a) === skeleton(b) || (a.length >= 9 && distance(a, b) <= (a.length >= 16 ? 2 : 1));
}

function imitates(address: Address, known: Address): boolean {
  const [host, knownHost] = [hostOf(address), hostOf(known)];
  if (!host || !knownHost)
    return address.kind === "account" && known.kind === "account" && resembles(fold(address.text), fold(known.text));
  const [domain, knownDomain] = [domainOf(host), domainOf(knownHost)];
  const isMail = address.kind === "email" && known.kind === "email";
  const [name = "", knownName = ""] = [address, known].map(({ text }) => text.toLowerCase().split("@")[0]);
  if (domain === knownDomain) return isMail && name !== knownName && skeleton(name) === skeleton(knownName);
  const differsInEnding = isMail && name === knownName && domain.split(".")[0] === knownDomain.split(".")[0];
  return resembles(domain, knownDomain) || host.startsWith(`${knownDomain}.`) || differsInEnding;
}

export function isLookalike(address: Address, known: readonly Address[]): boolean {
  if (known.some((each) => sameDestination(each.text, address.text))) return false;
  const host = hostOf(address);
  const isKnownSite = address.kind === "url" && known.some((each) => hostOf(each) === host);
  return !isKnownSite && known.some((each) => imitates(address, each));
}

/** Whether a mail address belongs to an organisation that the user already writes to. */
export function isColleague(address: Address, known: readonly Address[]): boolean {
  const host = hostOf(address);
  return (
    address.kind === "email" &&
    !PUBLIC_MAIL.test(host ?? "") &&
    known.some((each) => each.kind === "email" && hostOf(each) === host)
  );
}
