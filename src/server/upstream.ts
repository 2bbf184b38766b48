import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import type { Config } from "../core/config.js";
import { Fault } from "../wire/fault.js";
import type { Dialect } from "../wire/format.js";
import { isLoopback } from "./access.js";
import { readableEncodings } from "./body.js";

/** These describe one connection, not the message. */
const HOP_HEADERS = [
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
  "http2-settings",
  "expect",
  "host",
];
/** These are wrong once the body has changed. */
export const BODY_HEADERS = ["content-length", "content-encoding", "content-md5", "content-digest", "digest", "etag"];
const KEY_HEADERS = ["authorization", "x-api-key", "api-key"];

export type Answer = Dispatcher.ResponseData;

export interface Sending {
  readonly body: Buffer | IncomingMessage | undefined;
  /** The body is not the one that the client sent. */
  readonly rewritten?: boolean;
  /** The answer will be read, so it must come in an encoding that can be. */
  readonly inspected?: boolean;
  readonly signal: AbortSignal;
}

export function endToEnd(headers: IncomingHttpHeaders, dropped: readonly string[] = []): IncomingHttpHeaders {
  const named = String(headers.connection ?? "")
    .toLowerCase()
    .split(",")
    .map((name) => name.trim());
  const skipped = new Set([...HOP_HEADERS, ...named, ...dropped]);
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !skipped.has(name) && !name.startsWith("x-taintline-")),
  );
}

/** The two providers named in the settings. Nothing in a request can choose another. */
export class Upstreams {
  // A model may think for longer than any fixed timeout. The client's own limit applies, by cancellation.
  private readonly direct = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  private readonly viaEnvironment = new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0 });

  constructor(private readonly settings: Config["server"]) {}

  async send(provider: Dialect["provider"], request: IncomingMessage, sending: Sending): Promise<Answer> {
    const base = new URL(this.settings[`${provider}Url`]);
    const key = this.settings[`${provider}Key`];
    const headers = endToEnd(request.headers, [
      ...(key ? KEY_HEADERS : []),
      ...(sending.rewritten ? BODY_HEADERS : []),
    ]);
    if (key && provider === "anthropic") headers["x-api-key"] = key;
    else if (key) headers.authorization = `Bearer ${key}`;
    if (sending.inspected && headers["accept-encoding"]) {
      headers["accept-encoding"] = readableEncodings(headers["accept-encoding"]);
    }
    try {
      return await (isLoopback(base.hostname) ? this.direct : this.viaEnvironment).request({
        origin: base.origin,
        path: base.pathname.replace(/\/(v1\/?)?$/, "") + request.url,
        method: request.method ?? "GET",
        headers,
        body: sending.body,
        signal: sending.signal,
      });
    } catch (error) {
      const cause = error instanceof Error && "code" in error ? ` (${error.code})` : "";
      throw new Fault(502, "upstream_unreachable", `Taintline could not reach the upstream at ${base.origin}${cause}`);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.direct.destroy(), this.viaEnvironment.destroy()]);
  }
}
