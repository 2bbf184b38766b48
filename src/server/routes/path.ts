import type { IncomingMessage } from "node:http";
import { unescape as decodePercents } from "node:querystring";
import { InputError } from "../../core/errors.js";

export type RequestHead = Pick<IncomingMessage, "method" | "url" | "headers">;

/** The path as the most forgiving upstream would read it, so that no other spelling gets round a gate. */
export function canonicalPath(target: string): string {
  if (!target.startsWith("/"))
    throw new InputError("The request target must be a path. Upstreams come from the settings.");
  const once = decodePercents(target.replace(/[?#].*/s, ""));
  if (/%[0-9a-f]{2}|[?#\p{Cc}]/iu.test(once))
    throw new InputError("The path is encoded twice or holds a reserved character");
  const segments = once.split(/[/\\]/).map((segment) => segment.replace(/;.*/s, "").trim());
  if (segments.some((segment) => /^\.+$/.test(segment))) throw new InputError("The path has a `.` or `..` segment");
  return `/${segments.filter(Boolean).join("/")}`;
}

export function queryOf({ url = "" }: RequestHead): URLSearchParams {
  return new URLSearchParams(/\?.*/s.exec(url)?.[0]);
}

/** Splits `/to/NAME` from the provider's own path and query. */
export function addressOf(target = ""): { readonly upstream?: string; readonly url: string } {
  const [, upstream, rest = ""] = /^\/+to\/+([^/?#]+)(.*)$/is.exec(target) ?? [];
  return upstream === undefined
    ? { url: target }
    : { upstream: upstream.toLowerCase(), url: rest.startsWith("/") ? rest : `/${rest}` };
}
