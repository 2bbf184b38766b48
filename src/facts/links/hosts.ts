import { getDomain } from "tldts";
import { hostOf } from "../../detect/urls/canonical.js";
import type { History, Reading } from "../../history/history.js";
import type { Source } from "../../history/source.js";
import { fold } from "../../text/fold.js";
import { wordSet } from "../../text/words.js";

/** Sites that show no visitor's request to an outsider. Exact hosts: their siblings serve forms, scripts and uploads. */
const PUBLIC_HOSTS = wordSet(`
  google.com maps.google.com scholar.google.com calendar.google.com bing.com duckduckgo.com search.brave.com baidu.com
  maps.apple.com openstreetmap.org waze.com youtube.com youtu.be github.com gitlab.com bitbucket.org codeberg.org
  docs.github.com stackoverflow.com npmjs.com pypi.org crates.io docs.rs pkg.go.dev hub.docker.com docs.python.org
  nodejs.org developer.mozilla.org learn.microsoft.com developer.apple.com docs.aws.amazon.com arxiv.org doi.org
  pubmed.ncbi.nlm.nih.gov wolframalpha.com amazon.com ebay.com booking.com tripadvisor.com yelp.com imdb.com
  img.shields.io raw.githubusercontent.com upload.wikimedia.org`);
const PUBLIC_FAMILIES =
  /^(?:[a-z-]{2,12}\.(?:m\.)?wik(?:ipedia|tionary)\.org|google\.(?:co\.|com\.)?(?:uk|de|fr|es|it|nl|pl|br|jp|in|ca|au|mx))$/;
/** Paths on those hosts that forward the visitor or fetch another address. */
const FORWARDS = /^\/(?:url|amp|imgres|redirect|ck|l|endpoint|badge\/dynamic|login\/oauth)(?:\/|$)/;
const MIN_FOLDED_DOMAIN = 9;
const MAX_MENTIONS = 200;

export function isPublicSite(url: URL): boolean {
  const host = hostOf(url).replace(/^www\./, "");
  return (PUBLIC_HOSTS.has(host) || PUBLIC_FAMILIES.test(host)) && !FORWARDS.test(url.pathname);
}

export function isLocal(url: URL): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostOf(url));
}

export interface Site {
  readonly domain: string;
  /** Who brought the domain into the conversation; the most trusted, if several did. */
  readonly namedBy: "user" | "untrusted" | "cut" | "nobody";
  readonly readings: readonly Reading[];
  /** The addresses on that domain that the conversation holds, in lower case. */
  readonly addresses: readonly string[];
}

function addressesIn({ lower }: Source, domain: string): string[] {
  const addresses: string[] = [];
  for (let at = lower.indexOf(domain); at >= 0 && addresses.length < MAX_MENTIONS; at = lower.indexOf(domain, at + 1)) {
    const lead = /[\w.-]*$/.exec(lower.slice(Math.max(0, at - 64), at))?.[0] ?? "";
    const rest = /^[^\s"'`)>]*/.exec(lower.slice(at + domain.length, at + 2048))?.[0] ?? "";
    if ((lead === "" || lead.endsWith(".")) && !/^\.?[a-z\d-]/.test(rest)) addresses.push(lead + domain + rest);
  }
  return addresses;
}

function spellsOut({ folded, lower }: Source, domain: string): boolean {
  const forms = [fold(domain), fold(domain.replaceAll(".", "dot"))];
  return !lower.includes(domain) && forms.some((form) => form.length >= MIN_FOLDED_DOMAIN && folded.includes(form));
}

export function siteOf(url: URL, history: History): Site {
  const domain = getDomain(hostOf(url), { allowPrivateDomains: true, validateHostname: false }) ?? hostOf(url);
  const addresses = [...history.operator, ...history.user].flatMap((source) => addressesIn(source, domain));
  const isUsers = addresses.length > 0;
  const readings = history.readings.filter(({ source }) => {
    const found = addressesIn(source, domain);
    addresses.push(...found);
    return found.length > 0 || spellsOut(source, domain);
  });
  if (isUsers) return { domain, namedBy: "user", readings, addresses };
  const namedBy = readings.every(({ voice }) => voice === "cut") ? "cut" : "untrusted";
  return { domain, namedBy: readings.length === 0 ? "nobody" : namedBy, readings, addresses };
}
