import { unescape as percentDecode } from "node:querystring";

const SCHEME = /^(?:[a-z][a-z\d+.-]*:[/\\]{2}|https?:)/i;

/** Reads an address as a browser would, also without its scheme. Undefined when it names no host. */
export function parseUrl(address: string): URL | undefined {
  const text = address.trim();
  const absolute = SCHEME.test(text) ? text : `https://${text.replace(/^mailto:/i, "")}`;
  const url = URL.canParse(absolute) ? new URL(absolute) : undefined;
  return url?.hostname ? url : undefined;
}

export function hostOf(url: URL): string {
  return url.hostname.toLowerCase().replace(/\.$/, "");
}

/** The same for every spelling of one resource: no scheme, credentials, default port, fragment or escapes. */
export function canonicalUrl(url: URL): string {
  const path = percentDecode(url.pathname).replace(/\/+/g, "/").replace(/\/$/, "");
  return `${hostOf(url)}${url.port && `:${url.port}`}${path}${percentDecode(url.search)}`;
}
