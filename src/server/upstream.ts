import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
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

/** An idle connection is dropped before most servers would drop it. One in use has no time limit. */
const POOLING = { keepAlive: true, timeout: 4000 };

export interface Answer {
  readonly statusCode: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: IncomingMessage;
}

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

/** A provider named in the settings. Nothing in a request can choose another. */
class Upstream {
  private readonly base: URL;
  private readonly client: typeof http | typeof https;
  private readonly agent: http.Agent;

  constructor(
    url: string,
    private readonly credentials: IncomingHttpHeaders | undefined,
  ) {
    this.base = new URL(url);
    this.client = this.base.protocol === "https:" ? https : http;
    const proxy = isLoopback(this.base.hostname) ? "" : getProxyForUrl(url);
    this.agent = proxy ? new HttpsProxyAgent(proxy, { keepAlive: true }) : new this.client.Agent(POOLING);
  }

  send(request: IncomingMessage, { body, rewritten, inspected, signal }: Sending): Promise<Answer> {
    const dropped = [...(this.credentials ? KEY_HEADERS : []), ...(rewritten ? BODY_HEADERS : [])];
    const headers = { ...endToEnd(request.headers, dropped), ...this.credentials };
    if (inspected && headers["accept-encoding"])
      headers["accept-encoding"] = readableEncodings(headers["accept-encoding"]);
    // Stated outright, because Node frames the body of a GET or DELETE in no way at all.
    if (Buffer.isBuffer(body) && body.length > 0) headers["content-length"] = String(body.length);
    else if (body === request && !headers["content-length"]) headers["transfer-encoding"] = "chunked";

    const path = this.base.pathname.replace(/\/(v1\/?)?$/, "") + request.url;
    const options = { method: request.method, path, headers, agent: this.agent, signal };
    return new Promise((resolve, reject) => {
      const sending = this.client.request(this.base, options, (answer) =>
        resolve({ statusCode: answer.statusCode ?? 502, headers: answer.headers, body: answer }),
      );
      sending.on("error", ({ code }: NodeJS.ErrnoException) =>
        reject(new Fault(502, "upstream_unreachable", `Taintline could not reach ${this.base.origin} (${code})`)),
      );
      if (body === request) request.pipe(sending);
      else sending.end(body);
    });
  }

  close(): void {
    this.agent.destroy();
  }
}

export type Upstreams = Readonly<Record<Dialect["provider"], Upstream>>;

export function upstreamsOf({ anthropicUrl, anthropicKey, openaiUrl, openaiKey }: Config["server"]): Upstreams {
  return {
    anthropic: new Upstream(anthropicUrl, anthropicKey ? { "x-api-key": anthropicKey } : undefined),
    openai: new Upstream(openaiUrl, openaiKey ? { authorization: `Bearer ${openaiKey}` } : undefined),
  };
}
