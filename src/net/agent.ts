import type { Agent } from "node:http";
import { HttpsProxyAgent } from "https-proxy-agent";
import { proxyFor } from "./proxy.js";

/** For Node's own client. Nothing when the address is reached directly. */
export function proxyAgentFor(url: URL, options: { readonly keepAlive?: boolean } = {}): Agent | undefined {
  const proxy = proxyFor(url);
  return proxy && new HttpsProxyAgent(proxy, options);
}
