import { getProxyForUrl } from "proxy-from-env";
import { InputError } from "../core/errors.js";
import { isLoopback } from "./loopback.js";

/** The proxy that HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY name for this address, if any. */
export function proxyFor(url: URL): URL | undefined {
  const given = isLoopback(url.hostname) ? "" : getProxyForUrl(url.href);
  if (!given) return undefined;
  const name = `${url.protocol.slice(0, -1)}_proxy`;
  const variable = [name, name.toUpperCase(), "all_proxy", "ALL_PROXY"].find((each) => process.env[each]) ?? name;
  // As to curl, a bare host and port is a plain HTTP proxy. The library would speak TLS to it.
  const written = process.env[variable]?.trim() ?? "";
  const proxy = URL.parse(written.includes("://") ? written : `http://${written}`);
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // Its value may hold a password.
  throw new InputError(`${variable} must be an http or https URL. Mend it, or add ${url.hostname} to NO_PROXY`);
}
