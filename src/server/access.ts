import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { Fault } from "../wire/fault.js";

export function isLoopback(host: string): boolean {
  const name = host.toLowerCase();
  return name === "localhost" || name === "::1" || name === "[::1]" || (isIPv4(name) && name.startsWith("127."));
}

/** Names that no web site can point at this machine. Containers reach their host's loopback by the last two. */
function isLocalName(name: string): boolean {
  return (
    isLoopback(name) ||
    name.endsWith(".localhost") ||
    name === "host.docker.internal" ||
    name === "host.containers.internal"
  );
}

/** Keeps web pages out: any page can send requests to loopback, and by DNS rebinding can read the answers too. */
export function refuseWebPages(headers: IncomingHttpHeaders, onLoopback: boolean): void {
  const host = headers.host?.toLowerCase() ?? "";
  if (onLoopback && !isLocalName(host.replace(/:\d+$/, ""))) {
    throw new Fault(
      403,
      "forbidden_host",
      "Taintline listens on loopback, so the Host header must be localhost or a loopback address",
    );
  }
  const origin = headers.origin?.toLowerCase();
  const site = headers["sec-fetch-site"];
  const isForeign = origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`;
  if (isForeign || site === "cross-site" || site === "same-site") {
    throw new Fault(403, "forbidden_origin", "Taintline does not answer requests from web pages");
  }
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export function carriesToken(authorization: string | undefined, token: string): boolean {
  const given = /^bearer +(\S.*)$/i.exec(authorization ?? "")?.[1];
  return given !== undefined && timingSafeEqual(digest(given), digest(token));
}

/** Stands for the caller's credentials, without keeping them. */
export function scopeOf(headers: IncomingHttpHeaders): string {
  return digest(JSON.stringify([headers.authorization, headers["x-api-key"], headers["api-key"]])).toString("base64");
}
