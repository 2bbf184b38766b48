import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { isLoopback } from "../../net/loopback.js";
import { Fault } from "../../wire/fault.js";

/** Names that no web site can point at this machine. Containers reach their host's loopback by the last two. */
function isLocalName(name: string): boolean {
  return (
    isLoopback(name) ||
    name.endsWith(".localhost") ||
    name === "host.docker.internal" ||
    name === "host.containers.internal"
  );
}

/** By DNS rebinding a web page can read our answers, but only under a name of its own. */
export function checkHost({ host = "" }: IncomingHttpHeaders, listensOn: string, hosts: readonly string[]): void {
  const name = host.toLowerCase().replace(/:\d+$/, "");
  const isAddress = !isLoopback(listensOn) && isIP(name.replace(/^\[(.*)\]$/, "$1")) !== 0;
  if (isLocalName(name) || isAddress || [listensOn, ...hosts].some((each) => each.toLowerCase() === name)) return;
  throw new Fault(
    403,
    "forbidden_host",
    "The Host header must be localhost, an address that Taintline listens on, or a name in access.hosts",
  );
}

/** Any web page can send requests to loopback, or to a private network. */
export function checkOrigin(headers: IncomingHttpHeaders): void {
  const host = headers.host?.toLowerCase() ?? "";
  const origin = headers.origin?.toLowerCase();
  const site = headers["sec-fetch-site"];
  const isForeign = origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`;
  if (isForeign || site === "cross-site" || site === "same-site") {
    throw new Fault(403, "forbidden_origin", "Taintline does not answer requests from web pages");
  }
}
